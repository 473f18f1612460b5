#pragma once

#include <scene_generated.h>

#include <memory>

#include "tiles/read_tiles.h"

namespace assetrt {

/// Those that a scene holds, which share `keep`, and then those that it shares with other scenes.
Result<Tilesets> read_scene_tilesets(const Pack& pack, const apak::scene::Scene& scene,
                                     const AssetLinks& links, std::shared_ptr<const void> keep);

}  // namespace assetrt
