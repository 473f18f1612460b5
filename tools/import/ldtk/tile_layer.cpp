#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "import/context/level_rules.h"
#include "import/context/weight.h"
#include "import/ldtk/level_parts.h"
#include "model/limits.h"
#include "model/tile_builder.h"

namespace assetc::ldtk {
namespace {

struct SavedTile {
    JsonValue json;
    int flips = 0;
};

// From back to front.
std::vector<SavedTile> saved_tiles(JsonValue layer, bool painted) {
    std::vector<SavedTile> tiles;
    for (const JsonValue tile : layer.array(painted ? "gridTiles" : "autoLayerTiles")) {
        tiles.push_back({tile, tile.get_in("f", 0, 3).value_or(0)});
    }
    if (painted || !tiles.empty()) return tiles;

    // Before version 0.4 they were listed by rule, the frontmost first. A result is a stamp, or else one
    // tile.
    for (const JsonValue rule : layer.array("autoTiles")) {
        for (const JsonValue result : rule.array(rule.has("results") ? "results" : "tiles")) {
            const int flips = result.get_in("flips", 0, 3).value_or(0);
            if (!result.has("tiles")) tiles.push_back({result, flips});
            for (const JsonValue tile : result.array("tiles")) tiles.push_back({tile, flips});
        }
    }
    std::ranges::reverse(tiles);
    return tiles;
}

Vec2 read_point(JsonValue holder, std::string_view x, std::string_view y) {
    const auto read = [&](std::string_view key) {
        return holder.get_in<float>(key, -farthest, farthest).value_or(0);
    };
    return {read(x), read(y)};
}

class TileLayerReader {
public:
    TileLayerReader(LevelDraft& draft, JsonValue json, JsonValue def, int grid, Size cells)
        : draft_(draft),
          json_(json),
          def_(def),
          grid_(grid),
          cells_(cells),
          builder_({.cell_size = {grid, grid}}, {0, 0, cells.width, cells.height}) {
        if (!json.has("__pxTotalOffsetX")) saved_offset_ = read_point(json, "pxOffsetX", "pxOffsetY");
        if (def)
            pivot_ = {def.get_in("tilePivotX", 0.0F, 1.0F).value_or(0),
                      def.get_in("tilePivotY", 0.0F, 1.0F).value_or(0)};
    }

    void read_values() {
        if (!json_.has("intGridCsv")) return read_old_values();
        const JsonItems values = json_.array("intGridCsv");
        if (values.size() != cell_count()) {
            return report(
                json_["intGridCsv"], "wrong-length",
                fmt::format("has {} values for its {}x{} cells", values.size(), cells_.width, cells_.height));
        }
        int index = 0;
        for (const JsonValue value : values) set_value(index++, value.as<int>().value_or(0));
    }

    void read_tiles(bool painted) {
        const std::vector<SavedTile> tiles = saved_tiles(json_, painted);
        const JsonValue uid = draft_.project.tileset_uid(json_);
        const TilesetDef* def = uid ? draft_.project.tilesets.find(uid.as<int>().value_or(-1)) : nullptr;
        if (def == nullptr) {
            if (tiles.empty() || (!uid && !painted)) return;
            return report(uid ? uid : json_, "missing-tileset",
                          "has tiles, but the project lacks its tileset");
        }
        if (def->faulty) return;
        const std::uint64_t reach = def->slicing.side / grid_;
        if (reach > limits::tile_reach)
            return report(uid, "limit",
                          fmt::format("has tiles more than {} cells across", limits::tile_reach));
        // Stacking keeps a note on each cell that a tile covers, which costs as much as many cells.
        constexpr std::uint64_t cells_in_a_note = 64;
        if (reach > 1 && !afford_cells(tiles.size() * reach * reach * cells_in_a_note)) return;
        const std::uint32_t tileset = add_to_scene(*def);
        if (!tiles.empty()) draft_.project.tilesets.note_use(*def);
        for (const auto& [tile, flips] : tiles) {
            read_tile(tile, flips, *def, tileset);
            if (builder_.plane_count() > limits::stack)
                return report(tile, "limit",
                              fmt::format("has more than {} tiles on one another", limits::stack));
            if (!afford_new_chunks()) return;
        }
    }

    // In an IntGrid layer that is solid, the values are; its tiles only decorate them.
    TileLayer finish(bool has_values, bool solid, Vec2 offset) && {
        TileLayer layer = std::move(builder_).finish();
        layer.solid = solid && !has_values;
        if (has_values) layer.legend = legend();
        for (CellValue& value : layer.legend) {
            value.solid = solid;
            apply_value_rules(draft_.project.options, value);
        }
        if (has_values && draft_.project.options.draw_values && !draft_.project.tileset_uid(json_))
            show_values(layer);

        // The editor and its exports cut tiles off at the level's edges.
        const Box level = Box{{}, assetrt::to_vec2(draft_.size)} + -offset;
        if (!drawn_.empty() && merged(level, drawn_) != level) layer.clip = level;
        return layer;
    }

private:
    std::size_t cell_count() const { return static_cast<std::size_t>(cells_.width) * cells_.height; }

    std::string where() const {
        return fmt::format("layer {} of {}", quote(json_.string("__identifier")), quote(draft_.level.part));
    }

    void report(JsonValue value, const char* code, const std::string& fault) const {
        value.diagnostics().error(value.place(), code, where() + ' ' + fault);
    }

    bool afford_cells(std::uint64_t count) const {
        return draft_.project.context.afford(Quota::cells, count, json_.place());
    }

    // Cells that lie far apart, or on one another, each take a chunk.
    bool afford_new_chunks() {
        const std::uint64_t added =
            builder_.stored_cells() - std::exchange(cells_afforded_, builder_.stored_cells());
        return added == 0 || afford_cells(added);
    }

    // As the editor shows an IntGrid layer that has no tileset: each cell in its value's colour.
    void show_values(TileLayer& layer) {
        const auto tileset = static_cast<std::uint32_t>(draft_.tilesets.size());
        draft_.tilesets.push_back(nullptr);
        draft_.scene.tilesets.push_back(draft_.project.tilesets.swatches(
            std::string(json_.string("__identifier")), layer.legend, json_.place()));
        for (std::uint32_t id = 0; id < layer.legend.size(); ++id) layer.palette.push_back({tileset, id});
        CellPlane& plane = layer.planes.front() = layer.values;
        for (CellChunk& chunk : plane.chunks) {
            for (std::uint32_t& cell : chunk.cells) {
                if (cell == 0) continue;
                const auto found = std::ranges::lower_bound(layer.legend, cell, {}, &CellValue::value);
                cell = static_cast<std::uint32_t>(found - layer.legend.begin()) + 1;
            }
        }
        drawn_ = Box{{}, assetrt::to_vec2(cells_) * static_cast<float>(grid_)};
    }

    void set_value(int index, std::int64_t value) {
        if (value <= 0 || draft_.project.context.is_spent(Quota::cells)) return;
        builder_.set_value({index % cells_.width, index / cells_.width}, static_cast<std::uint32_t>(value));
        values_.insert(static_cast<std::uint32_t>(value));
        afford_new_chunks();
    }

    std::optional<int> cell_index(JsonValue holder) const {
        return holder.require_in("coordId", 0, static_cast<int>(cell_count()) - 1);
    }

    // Before version 0.8: only the cells that have a value, which counts from 0.
    void read_old_values() {
        for (const JsonValue cell : json_.array("intGrid")) {
            const auto index = cell_index(cell);
            const auto value = cell.require<int>("v");
            if (index && value) set_value(*index, std::int64_t{*value} + 1);
        }
    }

    std::vector<CellValue> legend() const {
        std::map<std::uint32_t, CellValue> known;
        for (const std::uint32_t value : values_) known[value].value = value;
        if (def_ && !draft_.project.context.is_spent(Quota::copied_bytes)) {
            std::map<int, std::string> groups;
            for (const JsonValue group : def_.array("intGridValuesGroups"))
                groups[group.get("uid", 0)] = group.string("identifier");
            std::uint32_t position = 0;
            for (const JsonValue entry : def_.array("intGridValues")) {
                const std::uint32_t value = entry.get("value", ++position);
                if (value == 0) continue;
                known[value] = {value, std::string(entry.string("identifier")),
                                groups[entry.get("groupUid", 0)], entry.color("color").value_or(Color{})};
            }
        }
        std::vector<CellValue> all;
        all.reserve(known.size());
        for (auto& entry : known) all.push_back(std::move(entry.second));
        afford_copies(draft_.project.context, all, 1, json_);
        return all;
    }

    std::uint32_t add_to_scene(const TilesetDef& def) {
        const auto position = std::ranges::find(draft_.tilesets, &def) - draft_.tilesets.begin();
        if (position == std::ssize(draft_.tilesets)) {
            draft_.tilesets.push_back(&def);
            draft_.scene.tilesets.emplace_back();
        }
        return static_cast<std::uint32_t>(position);
    }

    std::optional<Vec2> tile_position(JsonValue tile) const {
        if (tile.has("coordId")) {  // Before version 0.4.
            const auto index = cell_index(tile);
            if (!index) return std::nullopt;
            return assetrt::to_vec2({*index % cells_.width * grid_, *index / cells_.width * grid_});
        }
        const auto position = tile.has("__x") ? read_point(tile, "__x", "__y") : read_pair(tile, "px");
        return position ? std::optional(*position - saved_offset_) : std::nullopt;
    }

    void read_tile(JsonValue tile, int flips, const TilesetDef& def, std::uint32_t tileset) {
        const auto position = tile_position(tile);
        if (!position) return;
        // Its place in the picture outlasts a change of the picture's width; its id does not.
        std::optional<std::uint32_t> id;
        if (tile.has("src")) {
            const auto source = read_pair(tile, "src");
            if (!source) return;
            id = def.slicing.id_at(static_cast<int>(source->x), static_cast<int>(source->y));
        } else if (const auto saved = tile.require<std::uint32_t>(tile.has("tileId") ? "tileId"
                                                                  : tile.has("v")    ? "v"
                                                                                     : "t")) {
            id = def.renumbered(*saved);
        }
        if (!id) {
            return report(tile, "unknown-tile",
                          fmt::format("has at cell {}, {} a tile that tileset {} lacks; its picture is {}x{}",
                                      std::floor(position->x / grid_), std::floor(position->y / grid_),
                                      quote(def.json.string("identifier")), def.slicing.picture.width,
                                      def.slicing.picture.height));
        }

        const PlacedTile placed{tileset,
                                *id,
                                {.x = (flips & 1) != 0, .y = (flips & 2) != 0},
                                to_byte(tile.get_in("a", 0.0F, 1.0F).value_or(1))};
        // A tile that is not of the cell's size lies by the layer's pivot, and flips about the cell's middle.
        const Size size = def.slicing.rect_of(*id).size();
        const auto start = [&](float cell, float pivot, int length, bool flipped) {
            const auto margin = static_cast<int>(std::floor(pivot * (grid_ - def.slicing.side)));
            return static_cast<int>(cell) + (flipped ? grid_ - margin - length : margin);
        };
        const Rect pixels{start(position->x, pivot_.x, size.width, placed.flips.x),
                          start(position->y, pivot_.y, size.height, placed.flips.y), size.width, size.height};
        builder_.stack(placed, pixels);
        drawn_ = merged(drawn_, assetrt::to_box(pixels));
    }

    LevelDraft& draft_;
    JsonValue json_;
    JsonValue def_;
    int grid_;
    Size cells_;
    Vec2 pivot_;
    Vec2 saved_offset_;  // Before version 0.5, positions had the layer's offset in them.
    TileLayerBuilder builder_;
    std::set<std::uint32_t> values_;  // Those in use.
    Box drawn_;                       // Round its tiles.
    std::uint64_t cells_afforded_ = 0;
};

}  // namespace

void read_tile_layer(LevelDraft& draft, JsonValue json, JsonValue def, int grid, Layer& layer) {
    const auto count = [&](std::string_view key, int pixels) {
        return json.get_in(key, 0, farthest / grid + 1).value_or((pixels + grid - 1) / grid);
    };
    const Size cells{count("__cWid", draft.size.width), count("__cHei", draft.size.height)};
    if (std::int64_t{cells.width} * cells.height > limits::cells) {
        return json.diagnostics().error(
            json.place(), "limit",
            fmt::format("layer {} has {}x{} cells; the most is {}", quote(layer.name), cells.width,
                        cells.height, limits::cells));
    }
    TileLayerReader reader(draft, json, def, grid, cells);
    const bool has_values = layer.type == "IntGrid";
    if (has_values) reader.read_values();
    reader.read_tiles(layer.type == "Tiles");
    layer.tiles =
        std::move(reader).finish(has_values, is_solid_layer(draft.project.options, layer), layer.offset);
}

}  // namespace assetc::ldtk
