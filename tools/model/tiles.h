// Tilesets and tile layers, whichever editor they come from. Fill a layer with a TileLayerBuilder.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "assetrt/tile_grid.h"
#include "model/geometry.h"
#include "model/property.h"
#include "model/reference.h"

namespace assetc {

using assetrt::Cell;
using assetrt::Orientation;
using assetrt::PlacedTile;
using assetrt::TileFlips;
using assetrt::TileGrid;
using assetrt::TileOrder;

struct TileFrame {
    std::uint32_t tile = 0;  ///< An id that the same tileset has.
    float ms = 0;            ///< Above 0.
};

/// A polygon, which may be concave, or an open line. One point alone collides with nothing.
struct TilePath {
    std::vector<Vec2> points;
    bool closed = true;
};

/// Something to collide with, in the pixels of the tile's picture.
struct TileShape {
    std::variant<Box, Circle, TilePath> form;
    std::string name;
    std::string class_name;
    Properties properties;
};

struct Tile {
    std::uint32_t id = 0;
    Ref sprite;  ///< Not given for a tile that draws nothing.
    std::string class_name;
    Properties properties;
    std::vector<TileFrame> frames;  ///< Empty unless it is animated.
    std::vector<TileShape> shapes;
    bool solid = false;  ///< Its whole cell collides, unless it has shapes.
};

struct Tileset {
    std::string name;
    std::string class_name;
    Properties properties;
    std::vector<Tile> tiles;   ///< In order of id, which may have gaps.
    Vec2 offset;               ///< Moves every tile as it is drawn.
    bool fit_to_cell = false;  ///< Tiles are drawn at the cell's size rather than their own.
    bool keep_aspect = false;  ///< A stretched tile keeps its proportions, and is centred.
};

/// A square of cells, each a number; 0 is empty.
struct CellChunk {
    static constexpr int side = 16;

    int x = 0;  ///< In chunks.
    int y = 0;
    std::vector<std::uint32_t> cells;  ///< `side` rows of `side`, from the top.
};

/// Numbers on an endless grid: the chunks that hold any, in order of y and then x.
struct CellPlane {
    std::vector<CellChunk> chunks;
};

/// What a number of an LDtk IntGrid stands for.
struct CellValue {
    std::uint32_t value = 0;  ///< Above 0.
    std::string name;
    std::string group;
    Color color;
    bool solid = false;
};

struct TileLayer {
    TileGrid grid;
    Rect extent;                      ///< The cells of the map as its editor shows it. Tiles may lie outside.
    std::vector<PlacedTile> palette;  ///< The distinct ways in which tiles are placed.
    std::vector<CellPlane>
        planes;        ///< Back to front; several if tiles are stacked. Number n is palette[n - 1].
    CellPlane values;  ///< IntGrid values, which are not drawn.
    std::vector<CellValue> legend;  ///< What those values stand for. It need not list them all.
    bool solid = false;             ///< Every tile in it is solid.
    std::optional<Box> clip;        ///< Nothing is drawn outside it.
};

/// The tile of that id, or null.
const Tile* find_tile(const Tileset& tileset, std::uint32_t id);

/// For a layer that moves to another scene, where its tilesets follow `count` others.
void shift_tilesets(TileLayer& layer, std::uint32_t count);

/// Removes the tiles that none of `used` is, or shows as a frame. Then nothing refers to their sprites.
void drop_unused_tiles(std::vector<Tileset>& tilesets, const std::vector<PlacedTile>& used);

}  // namespace assetc
