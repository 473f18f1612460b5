// What Tilesets and TileMap keep.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <tuple>
#include <vector>

#include "assetrt/tile_map.h"
#include "tiles/lattice.h"
#include "tiles/plane.h"

namespace assetrt {

/// One picture that a tile shows, until a time within its animation.
struct TilePicture {
    SpriteId sprite;
    Size size;
    double end_ms = 0;
};

/// What drawing and colliding need to know of a tile.
struct TileFacts {
    Size size;
    std::span<const TilePicture> pictures;  ///< At least one.
    std::span<const Shape> pieces;          ///< Of all its shapes.
    Box piece_bounds;
    bool is_passable = false;  ///< Its source says that it is not solid. Then it has no pieces.
};

/// Tilesets that were made together.
struct TileStore {
    std::vector<Tile> tiles;
    std::vector<TileFacts> facts;  ///< One for each of `tiles`.
    std::vector<TileFrame> frames;
    std::vector<TilePicture> pictures;
    std::vector<TileShape> shapes;
    std::vector<Shape> pieces;
    std::shared_ptr<const void> keep;  ///< Holds the text and properties of tilesets that were loaded.
};

struct Tilesets::State {
    std::vector<Tileset> tilesets;
    std::vector<std::shared_ptr<const TileStore>> stores;  ///< By tileset.
};

/// The size of a sprite's frame; nothing if there is no such sprite.
using SpriteSizes = std::function<std::optional<Size>(SpriteId)>;

/// A way of placing a tile, worked out once. Positions are from the top left of the cell's box.
struct TileLook {
    Transform transform;  ///< From the tile's own sprite.
    Box box;              ///< Round what it draws.
    SpriteId sprite;
    bool animated = false;
    bool fills_cell = false;  ///< It collides as the whole cell.
    TileCollision collision;  ///< The tile's and the layer's.
    PlacedTile placed;
    const Tile* tile = nullptr;
    const TileFacts* facts = nullptr;
};

/// The layer of a scene's source that something was loaded from. Snapshots store this in place of its
/// contents.
struct LayerOrigin {
    std::uint32_t id = 0;
    std::string_view name;
};

struct TileMap::State {
    Tilesets tilesets;
    TileMapDef def;
    std::shared_ptr<const std::vector<CellValue>> legend;  ///< Behind `def.legend`, in order of value.
    std::shared_ptr<const void> keep;                      ///< Holds the text of a legend that was loaded.
    Lattice lattice;
    Shape cell_shape;

    std::vector<TileLook> looks;  ///< Number n in a plane stands for looks[n - 1].
    std::map<std::tuple<std::uint32_t, std::uint32_t, TileFlips, int, float, float>, std::uint32_t> numbers;
    std::vector<Plane> planes;  ///< Back to front.
    Plane values;

    SlotRange used;   ///< Round every slot that was ever set.
    Box drawn_reach;  ///< Round what any look draws.
    Box solid_reach;  ///< Round what any look or value collides as; empty if nothing does.
    bool has_sensors = false;
    bool is_news = true;  ///< It has changed since a scene last found its contacts.
    std::optional<LayerOrigin> origin;
    Plane changed;  ///< With an origin: 1 for each slot that has been changed since.

    void note_change(GridSlot slot) {
        is_news = true;
        if (origin) changed.set(slot, 1);
    }

    /// The number of a look, which is made if it is new.
    Result<std::uint32_t> number_of(const PlacedTile& placed);
    const TileLook* look_at(Cell cell, std::size_t depth) const;
    /// Null if the legend lacks it.
    const CellValue* meaning_of(std::uint32_t value) const;
    /// Nothing if the value neither blocks nor senses.
    std::optional<TileCollision> collision_of(std::uint32_t value) const;
    void include(GridSlot slot) {
        if (used.empty()) used = {slot, slot};
        used.first = {std::min(used.first.column, slot.column), std::min(used.first.line, slot.line)};
        used.last = {std::max(used.last.column, slot.column), std::max(used.last.line, slot.line)};
    }
};

/// What a collision shape of a map belongs to.
struct ShapeOwner {
    Cell cell;
    TileCollision collision;
};

/// Which tiles a search of a map may meet. The default is all that block.
struct TileFilter {
    bool solids = true;
    bool sensors = false;
    bool one_way_from_above = false;  ///< For rays.
    std::uint32_t categories = 0xffffffff;
    std::optional<std::uint32_t> own_category;  ///< Of the object that meets them.

    bool admits(const TileCollision& tile) const {
        return (tile.sensor ? sensors : solids) &&
               (tile.category == 0 || (tile.category & categories) != 0) &&
               (!own_category || tile.collides_with == 0xffffffff ||
                (tile.collides_with & *own_category) != 0);
    }
};

/// What the rest of this library may do with its handles, and games may not.
struct TileAccess {
    /// As Tilesets::create; the result shares `keep`.
    static Result<Tilesets> create(const SpriteSizes& sizes, std::span<const Tileset> tilesets,
                                   std::shared_ptr<const void> keep);

    /// One list of several, which shares their tiles.
    static Tilesets join(std::span<const Tilesets> lists);

    /// The tile must be of the tileset at that position.
    static const TileFacts& facts(const Tilesets& tilesets, std::uint32_t position, const Tile& tile) {
        const TileStore& store = *tilesets.state_->stores[position];
        return store.facts[&tile - store.tiles.data()];
    }

    using MapState = TileMap::State;
    static MapState& state(TileMap& map) { return *map.state_; }
    static const MapState& state(const TileMap& map) { return *map.state_; }
};

/// As the members of TileMap, with a filter.
void find_tile_shapes(const TileMap& map, Box area, const TileFilter& filter, Vec2 offset,
                      std::vector<Shape>& shapes, std::vector<ShapeOwner>& owners);
std::optional<TileHit> cast_ray_at_tiles(const TileMap& map, Vec2 from, Vec2 by, const TileFilter& filter);

/// From a picture of `size` to the cell's box, when it stands in for a tile of `tile_size`.
Transform place_picture(const TileAccess::MapState& map, const PlacedTile& placed, Size tile_size, Size size);

}  // namespace assetrt
