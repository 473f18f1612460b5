#pragma once

#include <cstdint>
#include <set>
#include <utility>

#include "assetrt/tile_map.h"
#include "inspect/describe/describe.h"

namespace assetc {

/// The tiles that lie in some cell, each as a tileset's position and an id.
using PlacedTileIds = std::set<std::pair<std::uint32_t, std::uint32_t>>;

/// Describes a layer's grid and cells, and adds its tiles to `placed`.
tree::Record describe_tile_map(const assetrt::TileMap& map, Depth depth, PlacedTileIds& placed);

/// Describes the tiles that the describer lists, but counts as used only those that are placed, and their
/// frames.
tree::List describe_tilesets(Describer& describer, assetrt::SceneId scene, const assetrt::Tilesets& tilesets,
                             const PlacedTileIds& placed);

}  // namespace assetc
