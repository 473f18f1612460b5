#include "assetrt/tileset.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "tiles/tile_state.h"

namespace assetrt {
namespace {

const Tile* tile_with_id(std::span<const Tile> tiles, std::uint32_t id) {
    if (id < tiles.size() && tiles[id].id == id) return &tiles[id];
    const auto found = std::ranges::lower_bound(tiles, id, {}, &Tile::id);
    return found != tiles.end() && found->id == id ? &*found : nullptr;
}

bool is_usable_piece(const Shape& piece) {
    if (const auto* box = std::get_if<Box>(&piece)) return is_finite(box->min) && is_finite(box->max);
    if (const auto* circle = std::get_if<Circle>(&piece)) {
        return is_finite(circle->center) && std::isfinite(circle->radius);
    }
    const auto* polygon = std::get_if<Polygon>(&piece);
    return polygon != nullptr && polygon->count >= 0 && polygon->count <= Polygon::max_corners &&
           std::ranges::all_of(polygon->points(), is_finite);
}

/// What is wrong with a tile, or null.
const char* fault_of(const Tile& tile, const Tileset& tileset, const SpriteSizes& sizes) {
    if (&tile != tileset.tiles.data() && (&tile - 1)->id >= tile.id) return "is out of order";
    if (tile.sprite && !sizes(tile.sprite)) return "has a sprite that the pack lacks";
    for (const TileFrame& frame : tile.frames) {
        if (frame.ms <= 0 || !std::isfinite(frame.ms)) return "has a frame that takes no time";
        if (tile_with_id(tileset.tiles, frame.tile) == nullptr) return "has a frame that its tileset lacks";
    }
    for (const TileShape& shape : tile.shapes) {
        if (!std::ranges::all_of(shape.pieces, is_usable_piece)) return "has a shape that cannot be used";
    }
    return nullptr;
}

template <class T>
std::span<const T> tail_of(const std::vector<T>& all, std::size_t first) {
    return std::span(all).subspan(first);
}

/// Copies checked tilesets into vectors that were sized beforehand, so that views of them stay valid.
class TileCopier {
public:
    TileCopier(TileStore& store, const SpriteSizes& sizes) : store_(store), sizes_(sizes) {}

    std::vector<Tileset> copy(std::span<const Tileset> tilesets) {
        reserve(tilesets);
        std::vector<Tileset> copies;
        for (const Tileset& tileset : tilesets) {
            const std::size_t first = store_.tiles.size();
            for (const Tile& tile : tileset.tiles) copy(tile, tileset);
            copies.emplace_back(tileset).tiles = tail_of(store_.tiles, first);
        }
        return copies;
    }

private:
    void reserve(std::span<const Tileset> tilesets) {
        std::size_t tiles = 0;
        std::size_t frames = 0;
        std::size_t shapes = 0;
        std::size_t pieces = 0;
        for (const Tileset& tileset : tilesets) {
            tiles += tileset.tiles.size();
            for (const Tile& tile : tileset.tiles) {
                frames += tile.frames.size();
                shapes += tile.shapes.size();
                for (const TileShape& shape : tile.shapes) pieces += shape.pieces.size();
            }
        }
        store_.tiles.reserve(tiles);
        store_.facts.reserve(tiles);
        store_.frames.reserve(frames);
        store_.pictures.reserve(tiles + frames);
        store_.shapes.reserve(shapes);
        store_.pieces.reserve(pieces);
    }

    Size size_of(SpriteId sprite) const { return sprite ? sizes_(sprite).value_or(Size{}) : Size{}; }

    void copy(const Tile& source, const Tileset& tileset) {
        Tile& tile = store_.tiles.emplace_back(source);
        TileFacts& facts = store_.facts.emplace_back(TileFacts{size_of(source.sprite)});

        const std::size_t first_frame = store_.frames.size();
        const std::size_t first_picture = store_.pictures.size();
        double end_ms = 0;
        for (const TileFrame& frame : source.frames) {
            const SpriteId sprite = tile_with_id(tileset.tiles, frame.tile)->sprite;
            end_ms += frame.ms;
            store_.frames.push_back(frame);
            store_.pictures.push_back({sprite, size_of(sprite), end_ms});
        }
        if (source.frames.empty()) store_.pictures.push_back({source.sprite, facts.size});
        tile.frames = tail_of(store_.frames, first_frame);
        facts.pictures = tail_of(store_.pictures, first_picture);

        const std::size_t first_shape = store_.shapes.size();
        const std::size_t first_piece = store_.pieces.size();
        for (const TileShape& shape : source.shapes) {
            store_.pieces.insert(store_.pieces.end(), shape.pieces.begin(), shape.pieces.end());
            store_.shapes.emplace_back(shape).pieces = std::span(store_.pieces).last(shape.pieces.size());
        }
        tile.shapes = tail_of(store_.shapes, first_shape);
        facts.is_passable =
            !tile.solid && !tile.collision.sensor && tile.properties.get<bool>("solid") == false;
        if (!facts.is_passable) facts.pieces = tail_of(store_.pieces, first_piece);
        for (const Shape& piece : facts.pieces)
            facts.piece_bounds = merged(facts.piece_bounds, bounds(piece));
    }

    TileStore& store_;
    const SpriteSizes& sizes_;
};

}  // namespace

Result<Tilesets> TileAccess::create(const SpriteSizes& sizes, std::span<const Tileset> tilesets,
                                    std::shared_ptr<const void> keep) {
    for (const Tileset& tileset : tilesets) {
        const auto refuse = [&](const std::string& fault) {
            return fail(ErrorCode::invalid_argument,
                        "in the tileset '" + std::string(tileset.name) + "', " + fault);
        };
        if (!is_finite(tileset.offset)) return refuse("the offset is not finite");
        for (const Tile& tile : tileset.tiles) {
            const char* fault = fault_of(tile, tileset, sizes);
            if (fault != nullptr) return refuse("tile " + std::to_string(tile.id) + " " + fault);
        }
    }
    const auto store = std::make_shared<TileStore>();
    store->keep = std::move(keep);
    auto state = std::make_shared<Tilesets::State>();
    state->tilesets = TileCopier(*store, sizes).copy(tilesets);
    state->stores.resize(tilesets.size(), store);
    return Tilesets(std::move(state));
}

Tilesets TileAccess::join(std::span<const Tilesets> lists) {
    auto state = std::make_shared<Tilesets::State>();
    for (const Tilesets& list : lists) {
        for (std::size_t i = 0; i < list.all().size(); ++i) {
            state->tilesets.push_back(list.state_->tilesets[i]);
            state->stores.push_back(list.state_->stores[i]);
        }
    }
    return Tilesets(std::move(state));
}

Result<Tilesets> Tilesets::create(std::span<const Sprite> sprites, std::span<const Tileset> tilesets) {
    const auto sizes = [&](SpriteId id) {
        return id.index < sprites.size() ? std::optional(sprites[id.index].size) : std::nullopt;
    };
    return TileAccess::create(sizes, tilesets, nullptr);
}

std::span<const Tileset> Tilesets::all() const {
    return state_ ? state_->tilesets : std::span<const Tileset>();
}

std::optional<std::uint32_t> Tilesets::find(std::string_view name) const {
    const auto tilesets = all();
    const auto found = std::ranges::find(tilesets, name, &Tileset::name);
    if (found == tilesets.end()) return std::nullopt;
    return static_cast<std::uint32_t>(found - tilesets.begin());
}

const Tile* Tilesets::tile(std::uint32_t tileset, std::uint32_t id) const {
    return tileset < all().size() ? tile_with_id(all()[tileset].tiles, id) : nullptr;
}

}  // namespace assetrt
