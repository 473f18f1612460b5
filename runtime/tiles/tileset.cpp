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
const char* fault_of(const Tile& tile, const Tileset& tileset, std::size_t sprite_count) {
    if (&tile != tileset.tiles.data() && (&tile - 1)->id >= tile.id) return "is out of order";
    if (tile.sprite && tile.sprite.index >= sprite_count) return "has a sprite that the pack lacks";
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

}  // namespace

/// Copies checked tilesets into vectors that were sized beforehand, so that views of them stay valid.
class TileAccess::Copier {
public:
    Copier(Tilesets::State& state, std::span<const Sprite> sprites) : state_(state), sprites_(sprites) {}

    void copy(std::span<const Tileset> tilesets) {
        reserve(tilesets);
        for (const Tileset& tileset : tilesets) {
            const std::size_t first = state_.tiles.size();
            for (const Tile& tile : tileset.tiles) copy(tile, tileset);
            state_.tilesets.emplace_back(tileset).tiles = tail_of(state_.tiles, first);
        }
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
        state_.tiles.reserve(tiles);
        state_.facts.reserve(tiles);
        state_.frames.reserve(frames);
        state_.pictures.reserve(tiles + frames);
        state_.shapes.reserve(shapes);
        state_.pieces.reserve(pieces);
    }

    Size size_of(SpriteId sprite) const { return sprite ? sprites_[sprite.index].size : Size{}; }

    void copy(const Tile& source, const Tileset& tileset) {
        Tile& tile = state_.tiles.emplace_back(source);
        TileFacts& facts = state_.facts.emplace_back(TileFacts{size_of(source.sprite)});

        const std::size_t first_frame = state_.frames.size();
        const std::size_t first_picture = state_.pictures.size();
        double end_ms = 0;
        for (const TileFrame& frame : source.frames) {
            const SpriteId sprite = tile_with_id(tileset.tiles, frame.tile)->sprite;
            end_ms += frame.ms;
            state_.frames.push_back(frame);
            state_.pictures.push_back({sprite, size_of(sprite), end_ms});
        }
        if (source.frames.empty()) state_.pictures.push_back({source.sprite, facts.size});
        tile.frames = tail_of(state_.frames, first_frame);
        facts.pictures = tail_of(state_.pictures, first_picture);

        const std::size_t first_shape = state_.shapes.size();
        const std::size_t first_piece = state_.pieces.size();
        for (const TileShape& shape : source.shapes) {
            state_.pieces.insert(state_.pieces.end(), shape.pieces.begin(), shape.pieces.end());
            state_.shapes.emplace_back(shape).pieces = std::span(state_.pieces).last(shape.pieces.size());
        }
        tile.shapes = tail_of(state_.shapes, first_shape);
        facts.is_passable = !tile.solid && tile.properties.get<bool>("solid") == false;
        if (!facts.is_passable) facts.pieces = tail_of(state_.pieces, first_piece);
        for (const Shape& piece : facts.pieces)
            facts.piece_bounds = merged(facts.piece_bounds, bounds(piece));
    }

    Tilesets::State& state_;
    std::span<const Sprite> sprites_;
};

Result<Tilesets> TileAccess::create(std::span<const Sprite> sprites, std::span<const Tileset> tilesets,
                                    std::shared_ptr<const void> keep) {
    for (const Tileset& tileset : tilesets) {
        const auto refuse = [&](const std::string& fault) {
            return fail(ErrorCode::invalid_argument,
                        "in the tileset '" + std::string(tileset.name) + "', " + fault);
        };
        if (!is_finite(tileset.offset)) return refuse("the offset is not finite");
        for (const Tile& tile : tileset.tiles) {
            const char* fault = fault_of(tile, tileset, sprites.size());
            if (fault != nullptr) return refuse("tile " + std::to_string(tile.id) + " " + fault);
        }
    }
    auto state = std::make_shared<Tilesets::State>();
    state->keep = std::move(keep);
    Copier(*state, sprites).copy(tilesets);
    return Tilesets(std::move(state));
}

Result<Tilesets> Tilesets::create(std::span<const Sprite> sprites, std::span<const Tileset> tilesets) {
    return TileAccess::create(sprites, tilesets, nullptr);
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
