#include <utility>
#include <vector>

#include "tiles/read_tiles.h"
#include "tiles/tile_state.h"

namespace assetrt {
namespace {

/// Turns each vector of the table into views, from the innermost out. A fault is noted, and reading goes on.
class TilesetsDecoder {
public:
    TilesetsDecoder(const StringTable& strings, std::span<const Property> properties)
        : strings_(strings), properties_(properties) {}

    /// The views last as long as the decoder.
    std::optional<std::span<const Tileset>> decode(const apak::Tilesets& table) {
        auto points = entries_of(table.points());
        for (const apak::TilePiece& piece : entries_of(table.pieces())) {
            pieces_.push_back(decode_piece(piece.kind(), take(points, piece.point_count())));
        }
        std::span<const Shape> pieces = pieces_;
        for (const apak::TileShape& shape : entries_of(table.shapes())) {
            shapes_.push_back({take(pieces, shape.piece_count()), text(shape.name()), text(shape.type()),
                               properties(shape.properties())});
        }
        for (const apak::TileFrame& frame : entries_of(table.frames()))
            frames_.push_back({frame.tile(), frame.ms()});
        std::span<const TileShape> shapes = shapes_;
        std::span<const TileFrame> frames = frames_;
        for (const apak::Tile& tile : entries_of(table.tiles())) {
            tiles_.push_back({tile.id(),
                              {tile.sprite()},
                              tile.solid(),
                              text(tile.type()),
                              properties(tile.properties()),
                              take(frames, tile.frame_count()),
                              take(shapes, tile.shape_count())});
        }
        std::span<const Tile> tiles = tiles_;
        for (const apak::Tileset& set : entries_of(table.tilesets())) {
            tilesets_.push_back({text(set.name()), take(tiles, set.tile_count()), text(set.type()),
                                 properties(set.properties()), from_pack(set.offset()), set.fit_to_cell(),
                                 set.keep_aspect()});
        }
        if (!sound_) return std::nullopt;
        return tilesets_;
    }

private:
    bool check(bool holds) {
        sound_ = sound_ && holds;
        return holds;
    }

    template <class T>
    std::span<const T> take(std::span<const T>& rest, std::size_t count) {
        if (!check(count <= rest.size())) return {};
        return std::exchange(rest, rest.subspan(count)).first(count);
    }

    std::string_view text(std::uint32_t number) {
        return check(number < strings_.size()) ? strings_[number] : "";
    }

    Properties properties(const apak::Range& range) {
        const auto found = slice_properties(properties_, range);
        return check(found.has_value()) ? *found : Properties();
    }

    Shape decode_piece(apak::TilePieceKind kind, std::span<const apak::Vec2> points) {
        if (kind == apak::TilePieceKind::Polygon) {
            Polygon polygon;
            if (!check(points.size() <= polygon.corners.size())) return {};
            for (const apak::Vec2& point : points) polygon.corners[polygon.count++] = from_pack(point);
            return polygon;
        }
        if (!check(kind < apak::TilePieceKind::Polygon && points.size() == 2)) return {};
        if (kind == apak::TilePieceKind::Circle) return Circle{from_pack(points[0]), points[1].x()};
        return Box{from_pack(points[0]), from_pack(points[1])};
    }

    const StringTable& strings_;
    std::span<const Property> properties_;
    bool sound_ = true;
    std::vector<Shape> pieces_;
    std::vector<TileShape> shapes_;
    std::vector<TileFrame> frames_;
    std::vector<Tile> tiles_;
    std::vector<Tileset> tilesets_;
};

}  // namespace

Result<Tilesets> read_tilesets(const apak::Tilesets* table, std::span<const Sprite> sprites,
                               const AssetCounts& counts, std::shared_ptr<const void> keep) {
    if (table == nullptr) return Tilesets();
    auto properties = read_properties(table->property_table(), counts);
    if (!properties) return fail(properties.error());
    const auto kept = std::make_shared<std::pair<std::vector<Property>, std::shared_ptr<const void>>>(
        std::move(*properties), std::move(keep));

    const auto strings = StringTable::read(table->strings());
    const StringTable text = strings.value_or(StringTable());
    TilesetsDecoder decoder(text, kept->first);
    const auto views = decoder.decode(*table);
    if (!strings || !views) return fail(ErrorCode::damaged, "a table of tilesets is damaged");
    auto tilesets = TileAccess::create(sprites, *views, kept);
    if (!tilesets) tilesets.error().code = ErrorCode::damaged;
    return tilesets;
}

}  // namespace assetrt
