#pragma once

#include "inspect/describe/describe.h"

namespace assetc {

/// Loads a scene and describes it as it starts. Fields that have their usual value are left out.
tree::Record describe_scene(Describer& describer, assetrt::SceneId id, Depth depth);

}  // namespace assetc
