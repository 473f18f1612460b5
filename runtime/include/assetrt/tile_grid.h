// Where the cells of a tile layer lie. Points are in the layer's own pixels.
#pragma once

#include <compare>
#include <cstdint>

#include "assetrt/geometry.h"

namespace assetrt {

/// A column and a row. Either may be negative.
struct Cell {
    /// Columns and rows stay within this of 0.
    static constexpr int limit = 1 << 24;

    int x = 0;
    int y = 0;

    bool operator==(const Cell&) const = default;
};

/// The shape of cells, and how they fit together.
enum class Orientation : std::uint8_t {
    orthogonal,
    isometric,  ///< Diamonds: columns run down to the right, rows down to the left.
    staggered,  ///< Diamonds, with every other row or column shifted by half a cell.
    hexagonal,  ///< Hexagons, shifted likewise.
};

/// The way along a row, then from row to row, in which an orthogonal layer draws. The others draw from the
/// top.
enum class TileOrder : std::uint8_t { right_down, right_up, left_down, left_up };

/// How a tile lies in its cell. The diagonal flip, which swaps x and y, comes first. On a hexagonal grid the
/// mirrors come first, and then `diagonal` turns the tile by 60 degrees and `turn_120` by 120.
struct TileFlips {
    bool x = false;
    bool y = false;
    bool diagonal = false;
    bool turn_120 = false;

    auto operator<=>(const TileFlips&) const = default;
};

/// A tile as it lies in a cell. Its picture stands on the bottom left corner of the cell's box, plus
/// `offset`.
struct PlacedTile {
    std::uint32_t tileset = 0;  ///< A position among the scene's tilesets.
    std::uint32_t id = 0;       ///< One that the tileset has.
    TileFlips flips;
    std::uint8_t alpha = 255;
    Vec2 offset;

    bool operator==(const PlacedTile&) const = default;
};

/// How a tile, an IntGrid value or a whole layer of tiles meets objects.
struct TileCollision {
    bool one_way = false;  ///< If it is solid, it blocks only what comes from above.
    bool sensor = false;   ///< It blocks nothing. Its shapes, or else its whole cell, report contacts.
    /// With 0 it meets an object whatever that collides with. Otherwise it is as an object's category.
    std::uint32_t category = 0;
    /// Unless all its bits are set, an object needs one of these categories to meet it.
    std::uint32_t collides_with = 0xffffffff;

    bool operator==(const TileCollision&) const = default;
};

/// A tile's collision in its layer. The tile's category wins, and the rest of both applies.
constexpr TileCollision combined(const TileCollision& tile, const TileCollision& layer) {
    return {tile.one_way || layer.one_way, tile.sensor || layer.sensor,
            tile.category != 0 ? tile.category : layer.category, tile.collides_with & layer.collides_with};
}

/// The shape and spacing of cells.
struct TileGrid {
    Orientation orientation = Orientation::orthogonal;
    Size cell_size;  ///< Of the box round a cell.
    Vec2 origin;     ///< The top left of the box round cell 0, 0, before any stagger shifts it.
    TileOrder order = TileOrder::right_down;
    bool stagger_columns = false;  ///< Columns are shifted down, rather than rows to the right.
    bool stagger_even = false;     ///< The even ones are shifted, rather than the odd.
    int hex_side = 0;              ///< The length of a hexagon's two level or upright sides.

    bool operator==(const TileGrid&) const = default;
};

/// The box round a cell.
Box cell_box(const TileGrid& grid, Cell cell);

/// The cell's rectangle, diamond or hexagon.
Polygon cell_outline(const TileGrid& grid, Cell cell);

/// The cell that holds a point.
Cell cell_at(const TileGrid& grid, Vec2 point);

}  // namespace assetrt
