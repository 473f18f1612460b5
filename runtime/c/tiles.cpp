// The tile maps of layers.

#include <algorithm>

#include "assetrt/tile_map.h"
#include "c/convert.h"

namespace assetrt::c {
namespace {

TileMap* enter_tiles(Call& call, assetrt_layer layer) {
    const LayerId id = call.enter(layer);
    if (!call.ok()) return nullptr;
    TileMap* const map = call.scene().tiles(id);
    if (map == nullptr)
        call.fail(ASSETRT_ERROR_NOT_FOUND, {"the layer '", call.scene().layer(id).name, "' has no tile map"});
    return map;
}

assetrt_tile_collision collision_to_c(const TileCollision& from) {
    return {from.one_way, from.sensor, from.category, from.collides_with};
}

assetrt_placed_tile placed_to_c(const PlacedTile& tile) {
    const TileFlips& flips = tile.flips;
    return {tile.tileset,   tile.id,        flips.x,    flips.y,
            flips.diagonal, flips.turn_120, tile.alpha, to_c(tile.offset)};
}

PlacedTile placed_from_c(const assetrt_placed_tile* given) {
    const assetrt_placed_tile tile = or_default(given, assetrt_default_placed_tile);
    const TileFlips flips{tile.flip_x, tile.flip_y, tile.flip_diagonal, tile.turn_120};
    return {tile.tileset, tile.id, flips, tile.alpha, from_c(tile.offset)};
}

std::span<assetrt_tile> stack_to_c(const TileMap& map, Cell cell, Arena& arena) {
    std::size_t count = 0;
    while (map.tile(cell, count) != nullptr) ++count;
    const auto stack = arena.array<assetrt_tile>(count);
    for (std::size_t depth = 0; depth < count; ++depth) {
        const Tile& tile = *map.tile(cell, depth);
        stack[depth] = {placed_to_c(*map.get(cell, depth)), to_c(tile.sprite), to_c(tile.type),
                        collision_to_c(tile.collision)};
        set_array(stack[depth].properties, stack[depth].property_count, to_c(tile.properties, arena));
    }
    return stack;
}

}  // namespace
}  // namespace assetrt::c

using namespace assetrt;
using namespace assetrt::c;

assetrt_placed_tile assetrt_default_placed_tile(void) { return placed_to_c({}); }

assetrt_tile_map assetrt_default_tile_map(void) { return {.collision = collision_to_c({})}; }

assetrt_status assetrt_layer_tile_map(assetrt_layer layer, assetrt_tile_map* map) {
    Call call;
    const TileMap* tiles = enter_tiles(call, layer);
    return call.give(map, [&] {
        const TileGrid& grid = tiles->grid();
        return assetrt_tile_map{.orientation = static_cast<assetrt_orientation>(grid.orientation),
                                .cell_size = to_c(grid.cell_size),
                                .origin = to_c(grid.origin),
                                .stagger_columns = grid.stagger_columns,
                                .stagger_even = grid.stagger_even,
                                .hex_side = grid.hex_side,
                                .extent = to_c(tiles->def().extent),
                                .solid = tiles->def().solid,
                                .collision = collision_to_c(tiles->def().collision)};
    });
}

assetrt_status assetrt_layer_create_tile_map(assetrt_layer layer, const assetrt_tile_map* map) {
    Call call;
    const LayerId id = call.enter(layer);
    const assetrt_tile_map from = or_default(map, assetrt_default_tile_map);
    const TileGrid grid{
        .orientation = call.choice(from.orientation, Orientation::hexagonal, "map's orientation"),
        .cell_size = from_c(from.cell_size),
        .origin = from_c(from.origin),
        .stagger_columns = from.stagger_columns,
        .stagger_even = from.stagger_even,
        .hex_side = from.hex_side};
    const TileCollision collision{from.collision.one_way, from.collision.sensor, from.collision.category,
                                  from.collision.collides_with};
    return call.run([&] {
        Scene& scene = call.scene();
        call.take(
            TileMap::create(
                scene.tilesets(),
                {.grid = grid, .extent = from_c(from.extent), .solid = from.solid, .collision = collision})
                .and_then([&](TileMap&& tiles) { return scene.set_tiles(id, std::move(tiles)); }));
    });
}

assetrt_status assetrt_layer_cell_at(assetrt_layer layer, assetrt_vec2 point, assetrt_cell* cell) {
    Call call;
    const TileMap* map = enter_tiles(call, layer);
    return call.give(cell, [&] { return to_c(cell_at(map->grid(), from_c(point))); });
}

assetrt_status assetrt_layer_find_cells(assetrt_layer layer, assetrt_box area, const assetrt_cell** cells,
                                        uint32_t* count) {
    Call call;
    const TileMap* map = enter_tiles(call, layer);
    return call.give(cells, count, [&](Arena& arena) {
        thread_local std::vector<Cell> found;
        found.clear();
        map->find_cells(from_c(area), found);
        return arena.map(found, [](Cell cell) { return to_c(cell); });
    });
}

assetrt_status assetrt_layer_get_cell(assetrt_layer layer, assetrt_cell cell, assetrt_cell_info* info) {
    Call call;
    const TileMap* map = enter_tiles(call, layer);
    return call.give(info, [&](Arena& arena) {
        const Cell at = from_c(cell);
        assetrt_cell_info out{to_c(cell_box(map->grid(), at)), map->is_solid(at), map->value(at)};
        const auto legend = map->def().legend;
        if (const auto entry = std::ranges::find(legend, out.value, &CellValue::value); entry != legend.end())
            out.value_name = to_c(entry->name);
        set_array(out.tiles, out.tile_count, stack_to_c(*map, at, arena));
        return out;
    });
}

assetrt_status assetrt_layer_set_tile(assetrt_layer layer, assetrt_cell cell,
                                      const assetrt_placed_tile* tile) {
    Call call;
    TileMap* map = enter_tiles(call, layer);
    return call.run([&] { call.take(map->set(from_c(cell), placed_from_c(tile))); });
}

assetrt_status assetrt_layer_stack_tile(assetrt_layer layer, assetrt_cell cell,
                                        const assetrt_placed_tile* tile) {
    Call call;
    TileMap* map = enter_tiles(call, layer);
    return call.run([&] { call.take(map->stack(from_c(cell), placed_from_c(tile))); });
}

assetrt_status assetrt_layer_set_cell_value(assetrt_layer layer, assetrt_cell cell, uint32_t value) {
    Call call;
    TileMap* map = enter_tiles(call, layer);
    return call.run([&] { call.take(map->set_value(from_c(cell), value)); });
}

assetrt_status assetrt_layer_clear_cell(assetrt_layer layer, assetrt_cell cell) {
    Call call;
    TileMap* map = enter_tiles(call, layer);
    return call.run([&] { map->clear(from_c(cell)); });
}
