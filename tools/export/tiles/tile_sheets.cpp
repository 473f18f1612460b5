#include "export/tiles/tile_sheets.h"

#include <algorithm>
#include <cmath>

namespace assetc {

// Near a square, and with no cell to spare if that can be, so that the next tileset's numbers stay as they
// were.
void choose_grid(UniformTiles& sheet) {
    const int count = static_cast<int>(sheet.tiles.rbegin()->first) + 1;
    const auto side = static_cast<int>(std::ceil(std::sqrt(count)));
    sheet.columns = side;
    for (int columns = 2 * side; columns >= side; --columns) {
        if (count % columns == 0) sheet.columns = columns;
    }
    sheet.rows = (count + sheet.columns - 1) / sheet.columns;
}

std::vector<UniformTiles> sheets_of(const assetrt::Pack& pack, const assetrt::Tileset& tileset, Size cell) {
    const auto drawn =
        std::ranges::find_if(tileset.tiles, [](const assetrt::Tile& tile) { return bool{tile.sprite}; });
    const Size blank = drawn != tileset.tiles.end() ? pack.sprite(drawn->sprite).size : cell;
    std::map<std::pair<int, int>, std::vector<const assetrt::Tile*>> by_size;
    for (const assetrt::Tile& tile : tileset.tiles) {
        const Size size = tile.sprite ? pack.sprite(tile.sprite).size : blank;
        by_size[{size.width, size.height}].push_back(&tile);
    }
    const bool keeps_ids = by_size.size() == 1 && tileset.tiles.back().id < 2 * tileset.tiles.size() + 64;
    std::vector<UniformTiles> sheets;
    for (const auto& [size, tiles] : by_size) {
        UniformTiles& sheet = sheets.emplace_back(UniformTiles{{size.first, size.second}});
        for (const assetrt::Tile* tile : tiles)
            sheet.tiles.emplace(keeps_ids ? tile->id : sheet.tiles.size(), tile);
        choose_grid(sheet);
    }
    return sheets;
}

// As the runtime has it, the picture stands on the bottom left corner of the cell.
TilePose::TilePose(const assetrt::TileGrid& grid, const assetrt::Tileset& tileset, Size tile_size,
                   assetrt::TileFlips flips) {
    const Vec2 picture = to_vec2(tile_size);
    const Vec2 room = tileset.fit_to_cell ? to_vec2(grid.cell_size) : picture;
    Vec2 scale{room.x / picture.x, room.y / picture.y};
    if (tileset.keep_aspect) scale.x = scale.y = std::min(scale.x, scale.y);

    const bool turns = grid.orientation == assetrt::Orientation::hexagonal;
    const bool swaps = flips.diagonal && !turns;
    const Vec2 mirror{flips.x ? -1.0F : 1.0F, flips.y ? -1.0F : 1.0F};
    to_cell = {mirror * (swaps ? Vec2{0, scale.x} : Vec2{scale.x, 0}),
               mirror * (swaps ? Vec2{scale.y, 0} : Vec2{0, scale.y})};
    if (turns)
        to_cell =
            assetrt::place({}, {}, {1, 1}, (flips.diagonal ? 60.0F : 0) + (flips.turn_120 ? 120.0F : 0)) *
            to_cell;
    const Vec2 footprint = swaps ? Vec2{room.y, room.x} : room;
    const Vec2 middle{footprint.x / 2, cell_box(grid, {}).size().y - footprint.y / 2};
    to_cell.origin = middle + tileset.offset * scale - to_cell * (picture / 2);

    constexpr float slack = 1e-3F;
    const Box box = to_cell * Box{{}, picture};
    const auto left = static_cast<int>(std::floor(box.min.x + slack));
    const auto top = static_cast<int>(std::floor(box.min.y + slack));
    reach = {left, top, std::max(static_cast<int>(std::ceil(box.max.x - slack)) - left, 1),
             std::max(static_cast<int>(std::ceil(box.max.y - slack)) - top, 1)};
}

PictureSheet pictures_of(const UniformTiles& sheet, const TilePose& pose) {
    const Transform posed = assetrt::place(-to_box(pose.reach).min) * pose.to_cell *
                            assetrt::place({}, {}, to_vec2(sheet.tile_size));
    PictureSheet pictures{pose.reach.size(), sheet.columns, sheet.rows};
    for (const auto& [cell, tile] : sheet.tiles) {
        if (tile->sprite) pictures.pictures.push_back({cell, tile->sprite, posed});
    }
    return pictures;
}

}  // namespace assetc
