#pragma once

#include <string>

#include "inspect/describe/describe.h"

namespace assetc {

/// Loads a scene and describes it as it starts. Fields that have their usual value are left out.
tree::Record describe_scene(Describer& describer, assetrt::SceneId id, Depth depth);

/// What a described layer holds, such as `2 textures, 14 objects`.
std::string layer_contents(const tree::Record& layer);

}  // namespace assetc
