#include "inspect/describe/describe_tiles.h"

#include <map>
#include <tuple>

namespace assetc {
namespace {

struct PlacedTileOrder {
    static auto key(const assetrt::PlacedTile& t) {
        return std::tie(t.tileset, t.id, t.flips.x, t.flips.y, t.flips.diagonal, t.flips.turn_120, t.alpha,
                        t.offset.x, t.offset.y);
    }
    bool operator()(const assetrt::PlacedTile& a, const assetrt::PlacedTile& b) const {
        return key(a) < key(b);
    }
};

// The distinct ways in which tiles are placed, and the number of each. Being sorted, the numbers stay as they
// are when cells are merely moved about.
using TilePalette = std::map<assetrt::PlacedTile, std::uint32_t, PlacedTileOrder>;

// Gathers numbers, given in rows from the top, into runs of cells that lie side by side.
class CellRuns {
public:
    void add(assetrt::Cell cell, std::uint32_t number) {
        if (runs_.empty() || cell != next_) runs_.emplace_back(cell, tree::Numbers());
        runs_.back().second.push_back(number);
        next_ = {cell.x + 1, cell.y};
    }

    void move_into(tree::List& list, std::string_view key, std::size_t depth = 0) {
        for (auto& [start, numbers] : runs_) {
            tree::Record run{{"x", start.x}, {"y", start.y}};
            run.add_unless("depth", depth, 0);
            run.add(key, std::move(numbers));
            list.emplace_back(std::move(run));
        }
    }

private:
    std::vector<std::pair<assetrt::Cell, tree::Numbers>> runs_;
    assetrt::Cell next_;
};

void add_cells(tree::Record& record, const assetrt::TileMap& map, std::span<const assetrt::Cell> cells,
               const TilePalette& palette) {
    std::vector<CellRuns> planes;
    CellRuns values;
    for (const assetrt::Cell cell : cells) {
        for (std::size_t depth = 0; const auto tile = map.get(cell, depth); ++depth) {
            if (depth == planes.size()) planes.emplace_back();
            planes[depth].add(cell, palette.at(*tile));
        }
        if (const std::uint32_t value = map.value(cell)) values.add(cell, value);
    }
    tree::List runs;
    for (std::size_t depth = planes.size(); depth-- > 0;) planes[depth].move_into(runs, "tiles", depth);
    values.move_into(runs, "values");
    record.add("runs", std::move(runs));
}

tree::Record describe_placed_tile(const assetrt::Tilesets& tilesets, const assetrt::PlacedTile& tile) {
    tree::Record record{{"tileset", tile.tileset}, {"tile", tile.id}};
    record.add_if_any("tileset_name", tilesets.all()[tile.tileset].name);
    record.add_if_any("flip_x", tile.flips.x);
    record.add_if_any("flip_y", tile.flips.y);
    record.add_if_any("flip_diagonal", tile.flips.diagonal);
    record.add_if_any("turn_120", tile.flips.turn_120);
    record.add_unless("alpha", tile.alpha, 255);
    record.add_unless("offset", tile.offset, Vec2{});
    return record;
}

void add_tile_collision(tree::Record& record, const assetrt::TileCollision& collision) {
    const assetrt::TileCollision usual;
    record.add_if_any("one_way", collision.one_way);
    record.add_if_any("sensor", collision.sensor);
    record.add_unless("category", collision.category, usual.category);
    record.add_unless("collides_with", collision.collides_with, usual.collides_with);
}

tree::Record describe_cell_value(const assetrt::CellValue& value) {
    tree::Record record{{"value", value.value},
                        {"name", value.name},
                        {"group", value.group},
                        {"color", value.color},
                        {"solid", value.solid}};
    add_tile_collision(record, value.collision);
    return record;
}

tree::Record describe_grid(const assetrt::TileMapDef& def) {
    const assetrt::TileGrid& grid = def.grid;
    tree::Record record{
        {"orientation", word_for(grid.orientation, {"orthogonal", "isometric", "staggered", "hexagonal"})},
        {"cell_size", grid.cell_size},
        {"extent", def.extent}};
    record.add_unless("origin", grid.origin, Vec2{});
    record.add_unless("order", word_for(grid.order, {"right_down", "right_up", "left_down", "left_up"}),
                      "right_down");
    record.add_if_any("stagger_columns", grid.stagger_columns);
    record.add_if_any("stagger_even", grid.stagger_even);
    record.add_unless("hex_side", grid.hex_side, 0);
    record.add_if_any("solid", def.solid);
    add_tile_collision(record, def.collision);
    if (def.clip) record.add("clip", *def.clip);
    record.add_if_any("legend", tree::list_of(def.legend, describe_cell_value));
    return record;
}

tree::Record describe_piece(const assetrt::Shape& piece) {
    tree::Record record;
    if (const auto* box = std::get_if<Box>(&piece)) record.add("box", *box);
    if (const auto* circle = std::get_if<Circle>(&piece)) record.add("circle", describe_circle(*circle));
    if (const auto* polygon = std::get_if<Polygon>(&piece))
        record.add("polygon", tree::list_of(polygon->points()));
    return record;
}

tree::Record describe_tile(Describer& describer, const assetrt::Tile& tile) {
    tree::Record record{{"id", tile.id}, {"sprite", describer.use(tile.sprite)}};
    record.add_if_any("type", tile.type);
    record.add_if_any("solid", tile.solid);
    add_tile_collision(record, tile.collision);
    record.add_if_any("properties", describer.properties(tile.properties));
    record.add_if_any("frames", tree::list_of(tile.frames, [](assetrt::TileFrame frame) {
                          return tree::Record{{"tile", frame.tile}, {"ms", frame.ms}};
                      }));
    record.add_if_any("shapes", tree::list_of(tile.shapes, [&](const assetrt::TileShape& shape) {
                          tree::Record described;
                          described.add_if_any("name", shape.name);
                          described.add_if_any("type", shape.type);
                          described.add_if_any("properties", describer.properties(shape.properties));
                          described.add("pieces", tree::list_of(shape.pieces, describe_piece));
                          return described;
                      }));
    return record;
}

}  // namespace

tree::Record describe_tile_map(const assetrt::TileMap& map, Depth depth, PlacedTileIds& placed) {
    constexpr float beyond = 1e15F;  // Past any cell of any grid.
    std::vector<assetrt::Cell> cells;
    map.find_cells({{-beyond, -beyond}, {beyond, beyond}}, cells);
    TilePalette palette;
    for (const assetrt::Cell cell : cells) {
        for (std::size_t behind = 0; const auto tile = map.get(cell, behind); ++behind)
            palette.try_emplace(*tile);
    }
    tree::List ways;
    for (auto& [tile, number] : palette) {
        number = static_cast<std::uint32_t>(ways.size());
        ways.emplace_back(describe_placed_tile(map.tilesets(), tile));
        placed.emplace(tile.tileset, tile.id);
    }

    tree::Record record = describe_grid(map.def());
    record.add("cells", cells.size());
    if (depth == Depth::full) {
        record.add("palette", std::move(ways));
        add_cells(record, map, cells, palette);
    }
    return record;
}

tree::List describe_tilesets(Describer& describer, assetrt::SceneId scene, const assetrt::Tilesets& tilesets,
                             const PlacedTileIds& placed) {
    PlacedTileIds shown = placed;
    for (const auto& [tileset, id] : placed) {
        for (const assetrt::TileFrame frame : tilesets.tile(tileset, id)->frames)
            shown.emplace(tileset, frame.tile);
    }
    Describer unused(describer.pack());
    tree::List list;
    for (const assetrt::Tileset& tileset : tilesets.all()) {
        const auto position = static_cast<std::uint32_t>(list.size());
        tree::Record record{{"name", tileset.name}};
        record.add_if_any("type", tileset.type);
        record.add_unless("offset", tileset.offset, Vec2{});
        record.add_if_any("fit_to_cell", tileset.fit_to_cell);
        record.add_if_any("keep_aspect", tileset.keep_aspect);
        record.add_if_any("properties", describer.properties(tileset.properties));
        tree::List tiles;
        if (describer.lists_all_tiles(scene.index, tileset.tiles.data())) {
            for (const assetrt::Tile& tile : tileset.tiles)
                tiles.emplace_back(
                    describe_tile(shown.contains({position, tile.id}) ? describer : unused, tile));
        } else {
            for (auto each = shown.lower_bound({position, 0}); each != shown.end() && each->first == position;
                 ++each)
                tiles.emplace_back(describe_tile(describer, *tilesets.tile(position, each->second)));
        }
        record.add("tiles", std::move(tiles));
        list.emplace_back(std::move(record));
    }
    return list;
}

}  // namespace assetc
