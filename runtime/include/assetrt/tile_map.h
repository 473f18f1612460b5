// A layer of tiles on an endless grid. Only the parts that hold something take memory, and drawing or
// colliding costs what the box asked about holds. Points are in the layer's own pixels.
//
//     const assetrt::Cell cell = assetrt::cell_at(map.grid(), point);
//     if (map.is_solid(cell)) map.clear(cell);
//     map.draw(list, view, seconds);
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "assetrt/color.h"
#include "assetrt/error.h"
#include "assetrt/shape.h"
#include "assetrt/tile_grid.h"
#include "assetrt/tileset.h"

namespace assetrt {

class DrawList;

/// What a number of an LDtk IntGrid stands for.
struct CellValue {
    std::uint32_t value = 0;  ///< Above 0.
    bool solid = false;
    std::string_view name;
    std::string_view group;
    Color color;
    TileCollision collision;
};

/// What a new TileMap is like.
struct TileMapDef {
    TileGrid grid;
    Rect extent;         ///< The cells of the map as its editor shows it. Tiles may lie outside.
    bool solid = false;  ///< Every tile in it is solid.
    std::span<const CellValue> legend;  ///< It is copied, but its text is not, and must outlive the map.
    std::optional<Box> clip;            ///< Nothing is drawn outside it. Collision ignores it.
    TileCollision collision;            ///< It is `combined` with that of each tile and value.
};

/// Where a ray meets the tiles.
struct TileHit {
    Hit hit;
    Cell cell;
};

/// Cells of tiles and of values. A copy has cells of its own. A change allocates only when it first uses a
/// part of the grid, or a tile in that way; nothing else does, once the caller's vectors have grown.
class TileMap {
public:
    /// An empty map, which shares the tilesets. It fails if the grid cannot be used.
    static Result<TileMap> create(Tilesets tilesets, const TileMapDef& def);

    TileMap(const TileMap& other);
    TileMap(TileMap&& other) noexcept;
    TileMap& operator=(TileMap other) noexcept;
    ~TileMap();

    /// What it was made with. The views last as long as the map.
    const TileMapDef& def() const;
    const TileGrid& grid() const { return def().grid; }
    const Tilesets& tilesets() const;

    /// A box round all that it draws or collides with. Clearing cells does not shrink it.
    Box bounds() const;

    /// The front tile of a cell, or the one `depth` behind it where tiles are stacked.
    std::optional<PlacedTile> get(Cell cell, std::size_t depth = 0) const;

    /// That tile's class, properties and the rest; null if there is none. It lives as long as the tilesets.
    const Tile* tile(Cell cell, std::size_t depth = 0) const;

    /// Makes this the cell's only tile.
    Result<> set(Cell cell, const PlacedTile& tile);

    /// Adds a tile in front of those that the cell has.
    Result<> stack(Cell cell, const PlacedTile& tile);

    /// Takes away the cell's tiles and its value.
    void clear(Cell cell);

    /// The cell's IntGrid value, which is not drawn; 0 if it has none.
    std::uint32_t value(Cell cell) const;
    /// Changes it, and leaves the cell's tiles.
    Result<> set_value(Cell cell, std::uint32_t value);

    /// Whether anything in the cell blocks: a solid value or tile, or a tile with shapes, but no sensor.
    bool is_solid(Cell cell) const;

    /// Appends the cells that hold a tile or a value and whose boxes overlap `area`, in rows from the top.
    void find_cells(Box area, std::vector<Cell>& cells) const;

    /// Appends the tiles that show in `view`, back to front, as they are `seconds` into their animations.
    /// Their quads are moved by `offset`.
    void draw(DrawList& list, Box view, double seconds = 0, Vec2 offset = {}, Color tint = white) const;

    /// Appends the shapes that block and whose bounds overlap `area`, moved by `offset`, and the cell of
    /// each.
    void find_shapes(Box area, std::vector<Shape>& shapes, std::vector<Cell>& cells, Vec2 offset = {}) const;

    /// Where the line from `from` to `from + by` first enters a shape that blocks.
    std::optional<TileHit> cast_ray(Vec2 from, Vec2 by) const;

private:
    friend struct TileAccess;
    struct State;

    explicit TileMap(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace assetrt
