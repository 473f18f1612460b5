// Small Tiled maps, as text.
#pragma once

#include <fmt/format.h>

#include <string>

#include "assetrt/scene.h"
#include "assetrt/tile_map.h"

namespace assetc::test {

/// A tileset of 4x4 tiles that is called `land`. `attributes` go in its element.
inline std::string land_tileset(const std::string& attributes = "", const std::string& tiles = "",
                                const std::string& image = "land.png") {
    return fmt::format(
        "<tileset {} name='land' tilewidth='4' tileheight='4'><image source='{}'/>{}</tileset>", attributes,
        image, tiles);
}

/// A map of one cell, which shows a tile of its only tileset.
inline std::string one_cell_map(const std::string& tileset, int tile, const std::string& more = "") {
    return fmt::format(
        "<map orientation='orthogonal' width='1' height='1' tilewidth='4' tileheight='4'>{}"
        "<layer name='Ground' width='1' height='1'><data encoding='csv'>{}</data></layer>{}</map>",
        tileset, tile + 1, more);
}

inline const std::string external_land = "<tileset firstgid='1' source='land.tsx'/>";
inline const std::string embedded_land = land_tileset("firstgid='1'");

/// The tile in that cell.
inline const assetrt::Tile& only_tile(const assetrt::Scene& scene) {
    return *scene.tiles(scene.find_layer("Ground"))->tile({0, 0});
}

}  // namespace assetc::test
