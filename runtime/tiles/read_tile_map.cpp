#include <array>
#include <bit>
#include <cstring>
#include <limits>
#include <string>
#include <vector>

#include "tiles/read_tiles.h"
#include "tiles/tile_state.h"

namespace assetrt {
namespace {

constexpr int stored_side = 16;
constexpr std::size_t stored_cells = std::size_t{stored_side} * stored_side;

template <class Number>
bool fill_plane(TileAccess::MapState& map, Plane& plane, std::span<const apak::Cell> chunks,
                const std::uint8_t* bytes, std::uint32_t most) {
    constexpr int farthest = Cell::limit / stored_side;
    const bool in_place = map.lattice.slots_are_cells();
    Plane::Filler filler(plane);
    for (const apak::Cell& chunk : chunks) {
        std::array<Number, stored_cells> numbers;
        std::memcpy(numbers.data(), bytes, sizeof numbers);
        Number highest = 0;
        for (const Number number : numbers) highest = std::max(highest, number);
        if (highest > most || std::min(chunk.x(), chunk.y()) < -farthest ||
            std::max(chunk.x(), chunk.y()) > farthest)
            return false;
        const GridSlot first{chunk.x() * stored_side, chunk.y() * stored_side};
        if (in_place) plane.borrow(first, bytes, sizeof(Number));
        bytes += sizeof numbers;
        if (in_place && first.column >= map.used.first.column && first.line >= map.used.first.line &&
            first.column + stored_side - 1 <= map.used.last.column &&
            first.line + stored_side - 1 <= map.used.last.line)
            continue;
        for (int i = 0; i < std::ssize(numbers); ++i) {
            if (numbers[i] == 0) continue;
            const GridSlot slot =
                map.lattice.slot_of({first.column + i % stored_side, first.line + i / stored_side});
            if (!in_place) filler.set(slot, numbers[i]);
            map.include(slot);
        }
    }
    return true;
}

/// False if the table is damaged, or holds a number above `most`.
bool read_plane(const apak::CellPlane* table, TileAccess::MapState& map, Plane& plane, std::uint32_t most) {
    if (table == nullptr) return true;
    const auto chunks = entries_of(table->chunks());
    const auto bytes = entries_of(table->cells());
    if (bytes.size() != chunks.size() * stored_cells * table->bytes_per_cell()) return false;
    switch (table->bytes_per_cell()) {
    case 1: return fill_plane<std::uint8_t>(map, plane, chunks, bytes.data(), most);
    case 2: return fill_plane<std::uint16_t>(map, plane, chunks, bytes.data(), most);
    case 4: return fill_plane<std::uint32_t>(map, plane, chunks, bytes.data(), most);
    default: return false;
    }
}

bool read_cells(const apak::TileLayer& table, TileAccess::MapState& map) {
    for (const apak::PlacedTile& tile : entries_of(table.palette())) {
        const TileFlips flips{tile.flip_x(), tile.flip_y(), tile.diagonal(), tile.turn_120()};
        const std::size_t expected = map.looks.size() + 1;
        const auto number =
            map.number_of({tile.tileset(), tile.id(), flips, tile.alpha(), from_pack(tile.offset())});
        if (!number || *number != expected) return false;
    }
    if (table.planes() != nullptr) {
        const auto most = static_cast<std::uint32_t>(map.looks.size());
        for (const apak::CellPlane* plane : *table.planes()) {
            if (!read_plane(plane, map, map.planes.emplace_back(), most)) return false;
        }
    }
    return read_plane(table.values(), map, map.values, std::numeric_limits<std::uint32_t>::max());
}

std::optional<std::vector<CellValue>> read_legend(const apak::TileLayer& table) {
    const auto strings = StringTable::read(table.strings());
    if (!strings) return std::nullopt;
    std::vector<CellValue> legend;
    for (const apak::CellValue& entry : entries_of(table.legend())) {
        if (entry.name() >= strings->size() || entry.group() >= strings->size()) return std::nullopt;
        legend.push_back({entry.value(), entry.solid(), (*strings)[entry.name()], (*strings)[entry.group()],
                          std::bit_cast<Color>(entry.color()),
                          collision_at(entries_of(table.legend_collisions()), legend.size())});
    }
    return legend;
}

}  // namespace

Result<TileMap> read_tile_map(const apak::TileLayer& table, const Tilesets& tilesets,
                              std::shared_ptr<const void> keep) {
    const auto damaged = [] { return fail(ErrorCode::damaged, "a tile layer is damaged"); };
    const auto legend = read_legend(table);
    const apak::Cell* corner = table.extent_corner();
    const apak::Cell* size = table.extent_size();
    if (!legend || table.origin() == nullptr || corner == nullptr || size == nullptr) return damaged();
    const auto sane = [](int start, int count) {
        return count >= 0 && std::int64_t{start} + count <= Cell::limit * 2;
    };
    if (!sane(corner->x(), size->x()) || !sane(corner->y(), size->y())) return damaged();

    const TileGrid grid{static_cast<Orientation>(table.orientation()),
                        {table.cell_width(), table.cell_height()},
                        from_pack(*table.origin()),
                        static_cast<TileOrder>(table.order()),
                        table.stagger_columns(),
                        table.stagger_even(),
                        table.hex_side()};
    // A later pack's tileset may have fewer tiles than the layer was drawn with.
    for (const apak::PlacedTile& tile : entries_of(table.palette())) {
        if (tile.tileset() >= tilesets.all().size() || tilesets.tile(tile.tileset(), tile.id()) != nullptr)
            continue;
        return fail(ErrorCode::not_found, "the tileset '" + std::string(tilesets.all()[tile.tileset()].name) +
                                              "' has no tile " + std::to_string(tile.id()));
    }
    const auto clip = table.clip() != nullptr ? std::optional(from_pack(*table.clip())) : std::nullopt;
    const TileCollision collision =
        table.collision() != nullptr ? from_pack(*table.collision()) : TileCollision{};
    auto map = TileMap::create(
        tilesets,
        {grid, {corner->x(), corner->y(), size->x(), size->y()}, table.solid(), *legend, clip, collision});
    if (!map || !read_cells(table, TileAccess::state(*map))) return damaged();
    TileAccess::state(*map).keep = std::move(keep);
    return map;
}

}  // namespace assetrt
