#include <utility>
#include <vector>

#include "pack/pack_state.h"
#include "tiles/read_tiles.h"
#include "tiles/tile_state.h"

namespace assetrt {
namespace {

/// Turns each vector of the table into views, from the innermost out. A fault is noted, and reading goes on.
class TilesetsDecoder {
public:
    TilesetsDecoder(const StringTable& strings, std::span<const Property> properties, const AssetLinks& links)
        : strings_(strings), properties_(properties), links_(links) {}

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
            tiles_.push_back({tile.id(), sprite(tile.sprite()), tile.solid(), text(tile.type()),
                              properties(tile.properties()), take(frames, tile.frame_count()),
                              take(shapes, tile.shape_count()),
                              collision_at(entries_of(table.collisions()), tiles_.size())});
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

    SpriteId sprite(std::uint32_t number) {
        if (number == SpriteId::none) return {};
        const auto id = links_(AssetKind::sprite, number);
        return check(id.has_value()) ? id_as<SpriteId>(*id) : SpriteId{};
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
    const AssetLinks& links_;
    bool sound_ = true;
    std::vector<Shape> pieces_;
    std::vector<TileShape> shapes_;
    std::vector<TileFrame> frames_;
    std::vector<Tile> tiles_;
    std::vector<Tileset> tilesets_;
};

auto damaged_tilesets() { return fail(ErrorCode::damaged, "a table of tilesets is damaged"); }

Result<Tilesets> read_shared_tileset(const Pack& pack, tooling::Asset asset) {
    auto blob = read_linked_blob(PackState::of(pack), asset);
    if (!blob) return fail(std::move(blob.error()));
    const auto section = std::make_shared<SectionBytes>(std::move(blob->section));
    const auto* start = reinterpret_cast<const std::uint8_t*>(section->bytes.data());
    if (!flatbuffers::Verifier(start, section->bytes.size()).VerifyBuffer<apak::Tilesets>())
        return damaged_tilesets();
    if (const char* limit = tooling::tileset_limit_passed(section->bytes))
        return fail(ErrorCode::unsupported, std::string("a tileset is past the limit of ") + limit);
    auto tilesets =
        read_tilesets(flatbuffers::GetRoot<apak::Tilesets>(start), sprite_sizes(pack), blob->links, section);
    if (tilesets && tilesets->all().size() != 1) return damaged_tilesets();
    return tilesets;
}

}  // namespace

std::uint64_t loaded_bytes(const apak::Tilesets& table) {
    const std::uint64_t shapes = std::uint64_t{size_of(table.tilesets())} + size_of(table.tiles()) +
                                 size_of(table.shapes()) + size_of(table.pieces());
    return 256 * shapes +
           96 * (std::uint64_t{size_of(table.frames())} + columns_of(table.property_table()).entries.size());
}

const char* tooling::tileset_limit_passed(std::span<const std::byte> section) {
    if (section.size() > format::max_scene_bytes) return "512 MiB for its section";
    const bool fits =
        loaded_bytes(*flatbuffers::GetRoot<apak::Tilesets>(section.data())) <= most_loaded_bytes;
    return fits ? nullptr : "1.25 GiB for its tiles and their shapes once loaded";
}

Result<Tilesets> tooling::tileset(const Pack& pack, std::uint32_t index) {
    const Asset asset{AssetKind::tileset, index};
    const auto made =
        PackState::of(pack).made_from(asset, PackState::Purpose::tileset, [&]() -> PackState::Made {
            auto tilesets = read_shared_tileset(pack, asset);
            if (!tilesets) return fail(std::move(tilesets.error()));
            return std::make_shared<Tilesets>(std::move(*tilesets));
        });
    if (!made) return fail(made.error());
    return *static_cast<const Tilesets*>(made->get());
}

SpriteSizes sprite_sizes(const Pack& pack) {
    return [&pack](SpriteId id) { return pack.has(id) ? std::optional(pack.sprite(id).size) : std::nullopt; };
}

Result<Tilesets> read_tilesets(const apak::Tilesets* table, const SpriteSizes& sizes, const AssetLinks& links,
                               std::shared_ptr<const void> keep) {
    if (table == nullptr) return Tilesets();
    auto properties = read_properties(table->property_table(), links);
    if (!properties) return fail(properties.error());
    const auto kept = std::make_shared<std::pair<std::vector<Property>, std::shared_ptr<const void>>>(
        std::move(*properties), std::move(keep));

    const auto strings = StringTable::read(table->strings());
    const StringTable text = strings.value_or(StringTable());
    TilesetsDecoder decoder(text, kept->first, links);
    const auto views = decoder.decode(*table);
    if (!strings || !views) return damaged_tilesets();
    auto tilesets = TileAccess::create(sizes, *views, kept);
    if (!tilesets) tilesets.error().code = ErrorCode::damaged;
    return tilesets;
}

}  // namespace assetrt
