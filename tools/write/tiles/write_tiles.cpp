#include "write/tiles/write_tiles.h"

#include <algorithm>
#include <bit>

#include "assetrt/split.h"
#include "write/write_values.h"

namespace assetc {
namespace {

template <class T>
std::uint32_t count_of(const std::vector<T>& all) {
    return static_cast<std::uint32_t>(all.size());
}

apak::TileCollision stored_collision(const TileCollision& c) {
    return {c.category, c.collides_with, c.one_way, c.sensor};
}

// They are left out if all are ordinary.
template <class T>
auto write_collisions(flatbuffers::FlatBufferBuilder& builder, const std::vector<T>& owners) {
    std::vector<apak::TileCollision> all;
    if (std::ranges::any_of(owners, [](const T& each) { return each.collision != TileCollision{}; })) {
        for (const T& each : owners) all.push_back(stored_collision(each.collision));
    }
    return write_structs(builder, all);
}

class TilesetsWriter {
public:
    void add(const Tileset& tileset) {
        for (const Tile& tile : tileset.tiles) add(tile);
        const std::uint32_t name = strings_.intern(tileset.name);
        const std::uint32_t type = strings_.intern(tileset.class_name);
        tilesets_.emplace_back(name, type, properties_.add(tileset.properties), count_of(tileset.tiles),
                               to_pack(tileset.offset), tileset.fit_to_cell, tileset.keep_aspect);
    }

    flatbuffers::Offset<apak::Tilesets> write(flatbuffers::FlatBufferBuilder& builder,
                                              const Tileset& tileset) const {
        const apak::Vec2 alignment = to_pack(tileset.object_alignment.value_or(Vec2{}));
        const auto collisions = write_collisions(builder, tileset.tiles);
        const auto strings = strings_.write(builder);
        const auto properties = properties_.write(builder);
        const auto tilesets = write_structs(builder, tilesets_);
        const auto tiles = write_structs(builder, tiles_);
        const auto frames = write_structs(builder, frames_);
        const auto shapes = write_structs(builder, shapes_);
        const auto pieces = write_structs(builder, pieces_);
        const auto points = write_structs(builder, points_);
        return apak::CreateTilesets(builder, strings, properties, tilesets, tiles, frames, shapes, pieces,
                                    points, tileset.object_alignment ? &alignment : nullptr, collisions);
    }

private:
    void add(const Tile& tile) {
        for (const TileFrame& frame : tile.frames) frames_.emplace_back(frame.tile, frame.ms);
        for (const TileShape& shape : tile.shapes) {
            const std::uint32_t first = count_of(pieces_);
            std::visit([this](const auto& form) { add_pieces(form); }, shape.form);
            const std::uint32_t name = strings_.intern(shape.name);
            const std::uint32_t type = strings_.intern(shape.class_name);
            shapes_.emplace_back(name, type, properties_.add(shape.properties), count_of(pieces_) - first);
        }
        tiles_.emplace_back(tile.id, tile.sprite.target, strings_.intern(tile.class_name),
                            properties_.add(tile.properties), count_of(tile.frames), count_of(tile.shapes),
                            tile.solid);
    }

    void add_piece(apak::TilePieceKind kind, std::span<const Vec2> points) {
        pieces_.emplace_back(kind, static_cast<std::uint8_t>(points.size()));
        for (const Vec2 point : points) points_.push_back(to_pack(point));
    }

    void add_pieces(Box box) { add_piece(apak::TilePieceKind::Box, std::array{box.min, box.max}); }

    void add_pieces(Circle circle) {
        add_piece(apak::TilePieceKind::Circle, std::array{circle.center, Vec2{circle.radius, 0}});
    }

    void add_pieces(const TilePath& path) {
        if (path.points.size() == 1) return add_pieces(Box{path.points[0], path.points[0]});
        const auto polygons =
            path.closed ? assetrt::split_polygon(path.points) : assetrt::split_polyline(path.points);
        for (const Polygon& polygon : polygons) add_piece(apak::TilePieceKind::Polygon, polygon.points());
    }

    StringsWriter strings_;
    PropertiesWriter properties_;
    std::vector<apak::Tileset> tilesets_;
    std::vector<apak::Tile> tiles_;
    std::vector<apak::TileFrame> frames_;
    std::vector<apak::TileShape> shapes_;
    std::vector<apak::TilePiece> pieces_;
    std::vector<apak::Vec2> points_;
};

template <std::size_t Width>
void store_numbers(const CellPlane& plane, std::uint8_t* bytes) {
    for (const CellChunk& chunk : plane.chunks) {
        for (const std::uint32_t number : chunk.cells) {
            for (std::size_t i = 0; i < Width; ++i) *bytes++ = static_cast<std::uint8_t>(number >> (8 * i));
        }
    }
}

flatbuffers::Offset<apak::CellPlane> write_plane(flatbuffers::FlatBufferBuilder& builder,
                                                 const CellPlane& plane) {
    std::vector<apak::Cell> places;
    std::uint32_t bits = 0;
    for (const CellChunk& chunk : plane.chunks) {
        places.emplace_back(chunk.x, chunk.y);
        for (const std::uint32_t number : chunk.cells) bits |= number;
    }
    const std::uint8_t width = bits <= 0xff ? 1 : bits <= 0xffff ? 2 : 4;
    std::uint8_t* bytes = nullptr;
    const auto cells =
        builder.CreateUninitializedVector(places.size() * CellChunk::side * CellChunk::side * width, &bytes);
    (width == 1 ? store_numbers<1> : width == 2 ? store_numbers<2> : store_numbers<4>)(plane, bytes);
    return apak::CreateCellPlane(builder, write_structs(builder, places), width, cells);
}

}  // namespace

std::vector<std::uint8_t> write_tileset(const Tileset& tileset) {
    TilesetsWriter writer;
    writer.add(tileset);
    flatbuffers::FlatBufferBuilder builder;
    builder.Finish(writer.write(builder, tileset));
    return finished_bytes(builder);
}

flatbuffers::Offset<apak::TileLayer> write_tile_layer(flatbuffers::FlatBufferBuilder& builder,
                                                      const TileLayer& layer) {
    std::vector<apak::PlacedTile> placed;
    placed.reserve(layer.palette.size());
    for (const auto& [tileset, id, flips, alpha, offset] : layer.palette) {
        placed.emplace_back(tileset, id, to_pack(offset), flips.x, flips.y, flips.diagonal, flips.turn_120,
                            alpha);
    }
    StringsWriter text;
    std::vector<apak::CellValue> meanings;
    for (const CellValue& value : layer.legend) {
        const std::uint32_t name = text.intern(value.name);
        meanings.emplace_back(value.value, name, text.intern(value.group),
                              std::bit_cast<std::uint32_t>(value.color), value.solid);
    }
    std::vector<flatbuffers::Offset<apak::CellPlane>> written;
    written.reserve(layer.planes.size());
    for (const CellPlane& plane : layer.planes) written.push_back(write_plane(builder, plane));

    const auto planes = builder.CreateVector(written);
    const auto values = layer.values.chunks.empty() ? 0 : write_plane(builder, layer.values);
    const auto palette = write_structs(builder, placed);
    const auto strings = text.write(builder);
    const auto legend = write_structs(builder, meanings);
    const auto legend_collisions = write_collisions(builder, layer.legend);
    const apak::TileCollision collision = stored_collision(layer.collision);
    const TileGrid& grid = layer.grid;
    const apak::Vec2 origin = to_pack(grid.origin);
    const apak::Cell corner(layer.extent.x, layer.extent.y);
    const apak::Cell size(layer.extent.width, layer.extent.height);
    const apak::Box clip = to_pack(layer.clip.value_or(Box{}));
    return apak::CreateTileLayer(
        builder, static_cast<apak::Orientation>(grid.orientation), static_cast<apak::TileOrder>(grid.order),
        grid.cell_size.width, grid.cell_size.height, &origin, grid.stagger_columns, grid.stagger_even,
        grid.hex_side, &corner, &size, layer.solid, palette, planes, values, strings, legend,
        layer.clip ? &clip : nullptr, layer.collision != TileCollision{} ? &collision : nullptr,
        legend_collisions);
}

}  // namespace assetc
