#pragma once

#include "assetrt/object.h"
#include "inspect/describe/describe.h"

namespace assetc {

/// Loads a scene and describes it as it starts. Fields that have their usual value are left out.
tree::Record describe_scene(Describer& describer, assetrt::SceneId id, Depth depth);

/// `kind`, and its `box` or `points`.
tree::Record describe_figure(const assetrt::Figure& figure);

}  // namespace assetc
