// Tiles, and what a game may ask of them.
//
//     const assetrt::Tile* tile = map.tile(assetrt::cell_at(map.grid(), feet));
//     if (tile != nullptr && tile->type == "lava") hurt(tile->properties.get<double>("damage").value_or(1));
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>

#include "assetrt/error.h"
#include "assetrt/shape.h"
#include "assetrt/sprite.h"
#include "assetrt/tile_grid.h"

namespace assetrt {

/// One step of an animated tile.
struct TileFrame {
    std::uint32_t tile = 0;  ///< The id of the tile, in the same tileset, whose sprite shows.
    float ms = 0;            ///< How long it shows, in milliseconds; above 0.
};

/// A collision shape that was drawn on a tile.
struct TileShape {
    /// Boxes, circles and convex polygons, in the pixels of the tile's sprite.
    std::span<const Shape> pieces;
    std::string_view name;
    std::string_view type;
    Properties properties;
};

/// One tile of a tileset.
struct Tile {
    std::uint32_t id = 0;
    SpriteId sprite;        ///< None for a tile that draws nothing, which has its cell's size.
    bool solid = false;     ///< Its whole cell collides, unless it has shapes.
    std::string_view type;  ///< The class, in an editor.
    /// With `solid` false among them, neither its shapes nor a solid layer make it block.
    Properties properties;
    std::span<const TileFrame> frames;  ///< Empty unless it is animated.
    std::span<const TileShape> shapes;
    TileCollision collision;
};

/// Tiles that belong together.
struct Tileset {
    std::string_view name;
    std::span<const Tile> tiles;  ///< In order of id, which may have gaps.
    std::string_view type;
    Properties properties;
    Vec2 offset;               ///< Moves every tile, and its shapes.
    bool fit_to_cell = false;  ///< Tiles are drawn at the cell's size rather than their own.
    bool keep_aspect = false;  ///< A stretched tile keeps its proportions, and is centred.
};

/// The tilesets of a scene, which never change. It is a shared handle: copies are cheap, and views stay valid
/// while any copy lives.
class Tilesets {
public:
    /// No tilesets.
    Tilesets() = default;

    /// Checks and copies tilesets whose ids name `sprites`, which are a pack's. Their text and properties are
    /// not copied, and must outlive the result.
    static Result<Tilesets> create(std::span<const Sprite> sprites, std::span<const Tileset> tilesets);

    /// In the order that PlacedTile::tileset counts.
    std::span<const Tileset> all() const;

    /// The position of the first tileset of that name.
    std::optional<std::uint32_t> find(std::string_view name) const;

    /// The tile of that id in the tileset at that position, or null.
    const Tile* tile(std::uint32_t tileset, std::uint32_t id) const;

private:
    friend struct TileAccess;
    struct State;

    explicit Tilesets(std::shared_ptr<const State> state) : state_(std::move(state)) {}

    std::shared_ptr<const State> state_;
};

}  // namespace assetrt
