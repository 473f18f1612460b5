// What the report needs to name the object under the pointer.
#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <vector>

#include "assetrt/scene.h"
#include "inspect/describe/value.h"

namespace assetc {

/// For each quad that the view shows, the `number` of the object that draws it, or 0. It spoils the tints.
std::vector<std::uint32_t> quad_owners(assetrt::Scene& scene, const assetrt::View& view);

/// A layer's objects, or those that touch a box or are `drawn`, as `SceneObject` in page/types.d.ts. They
/// are numbered from 1.
tree::List describe_objects(const assetrt::Scene& scene, assetrt::LayerId layer, std::optional<Box> within,
                            const std::set<std::uint32_t>& drawn);

}  // namespace assetc
