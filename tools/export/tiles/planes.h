// Other engines have one offset and one opacity for a layer, and one tile in a cell. So a layer may become
// several planes.
#pragma once

#include <functional>
#include <map>

#include "assetrt/pack.h"
#include "assetrt/tile_map.h"
#include "model/geometry.h"

namespace assetc {

/// In order from the back.
struct PlaneKey {
    bool holds_values = false;
    std::size_t height = 0;  ///< Of the tile in its cell's stack.
    float x = 0;
    float y = 0;
    std::uint8_t alpha = 255;

    auto operator<=>(const PlaneKey&) const = default;
};

/// In a plane of values, a tile's id is a position in the legend.
using Planes = std::map<PlaneKey, std::vector<std::pair<assetrt::Cell, assetrt::PlacedTile>>>;

std::vector<assetrt::Cell> cells_of(const assetrt::TileMap& tiles);

/// Those of every cell.
std::vector<assetrt::PlacedTile> placed_tiles(const assetrt::TileMap& tiles);

/// `error_at` says how far a cell's tile, or with null its value, must move from where the engine would put
/// it.
Planes split_into_planes(const assetrt::Pack& pack, const assetrt::TileMap& tiles,
                         const std::function<Vec2(assetrt::Cell, const assetrt::PlacedTile*)>& error_at);

/// An IntGrid's values, as tiles that show nothing.
class LegendTiles {
public:
    LegendTiles(std::string_view layer, const assetrt::TileMap& tiles);
    LegendTiles(const LegendTiles&) = delete;
    LegendTiles& operator=(const LegendTiles&) = delete;

    assetrt::Tileset tileset() const { return {name_, tiles_}; }

private:
    std::string name_;
    std::vector<std::array<assetrt::Property, 2>> properties_;
    std::vector<assetrt::Tile> tiles_;
};

/// By sprite: whether it is a tile that only tile layers draw, and so needs no frame in an atlas.
std::vector<bool> tiles_only_in_maps(const assetrt::Pack& pack);

}  // namespace assetc
