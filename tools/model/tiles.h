// Tilesets and tile layers, whichever editor they come from. Fill a layer with a TileLayerBuilder.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "assetrt/tile_grid.h"
#include "model/geometry.h"
#include "model/hash.h"
#include "model/property.h"
#include "model/reference.h"
#include "model/sprite.h"

namespace assetc {

using assetrt::Cell;
using assetrt::Orientation;
using assetrt::PlacedTile;
using assetrt::TileCollision;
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
    TileCollision collision;
};

/// A picture that is cut into a grid of tiles. It stands for them until all sources are imported, so a map
/// costs nothing for each tile.
struct TileSheet {
    /// How the sprites are named.
    enum class Naming : std::uint8_t {
        by_prefix,     ///< `prefix`, and the id.
        by_rectangle,  ///< As any rectangle of the picture.
        by_tileset,    ///< The tileset's name, `/` and the id. If others cut the sheet alike, that is only an
                       ///< alias, and the name is by rectangle.
    };

    std::string picture;  ///< If it is empty, the tiles draw nothing.
    std::optional<Color> color_key;
    PictureView view = PictureView::own;
    Size size;  ///< Of the picture. A tile that reaches past it is cut short.
    Size tile;
    int margin = 0;
    int spacing = 0;
    int columns = 0;
    std::uint32_t count = 0;
    Naming naming = Naming::by_rectangle;
    std::string prefix;

    Rect rect_of(std::uint32_t id) const;
};

struct Tileset {
    std::string name;
    std::string class_name;
    Properties properties;
    /// In order of id, which may have gaps. With a sheet, only those that are more than a part of it.
    std::vector<Tile> tiles;
    Vec2 offset;               ///< Moves every tile as it is drawn.
    bool fit_to_cell = false;  ///< Tiles are drawn at the cell's size rather than their own.
    bool keep_aspect = false;  ///< A stretched tile keeps its proportions, and is centred.
    std::optional<Vec2>
        object_alignment;  ///< The point of a tile object that its position places, as a share.
    std::optional<TileSheet> sheet;
};

/// A tileset with references of its own, so that one copy can serve every source that defines it alike.
struct SharedTileset {
    Tileset tileset;
    std::vector<Reference> references;
};

/// A tileset as one source defines it.
struct NamedTileset {
    std::string name;  ///< As an asset.
    Hash hash;         ///< Of all that `shared` means.
    SharedTileset shared;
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
    TileCollision collision;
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
    TileCollision collision;
};

/// The tile of that id among `tiles`, or null.
const Tile* find_tile(const Tileset& tileset, std::uint32_t id);

/// Whether it has that tile, there or in its sheet.
bool has_tile(const Tileset& tileset, std::uint32_t id);

/// Lists every tile of the sheet in `tiles`, and takes the sheet away. `cut` gives the sprite of an id.
void expand_sheet(Tileset& tileset, const std::function<Ref(std::uint32_t)>& cut);

/// The part of a tileset that some cells show, with the frames of those tiles. It has no sheet.
Tileset used_part(const Tileset& tileset, std::vector<std::uint32_t> ids,
                  const std::function<Ref(std::uint32_t)>& cut);

/// The name of a rectangle of a picture: `image#x,y,width,height`, with any colour key after that.
std::string rectangle_name(std::string_view picture, Rect rect, std::optional<Color> color_key);

/// For a layer that moves to another scene, where its tilesets follow `count` others.
void shift_tilesets(TileLayer& layer, std::uint32_t count);

}  // namespace assetc
