// Other engines' tilesets are grids of equal cells, so a tileset may become several.
#pragma once

#include <map>

#include "assetrt/tile_grid.h"
#include "assetrt/tileset.h"
#include "export/tiles/picture_sheets.h"

namespace assetc {

/// The tiles of one size from a tileset.
struct UniformTiles {
    Size tile_size;
    /// By their cells, which are their ids if those are dense.
    std::map<std::uint32_t, const assetrt::Tile*> tiles;
    int columns = 1;
    int rows = 1;
};

/// A tile that draws nothing has the size of a `cell`, unless the others agree on one.
std::vector<UniformTiles> sheets_of(const assetrt::Pack& pack, const assetrt::Tileset& tileset, Size cell);

/// Sets the columns and rows that hold its tiles.
void choose_grid(UniformTiles& sheet);

/// How a tile of some size lies in any cell of a grid.
struct TilePose {
    TilePose(const assetrt::TileGrid& grid, const assetrt::Tileset& tileset, Size tile_size,
             assetrt::TileFlips flips = {});

    Transform to_cell;  ///< From the tile's pixels to the cell's, whose top left is 0, 0.
    Rect reach;         ///< The cell's pixels that the picture touches, which may lie outside it.
};

/// The tiles' pictures as they lie, each cut to the pose's reach.
PictureSheet pictures_of(const UniformTiles& sheet, const TilePose& pose);

}  // namespace assetc
