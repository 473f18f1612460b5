#include "export/godot/tile_sets.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "export/godot/shapes.h"
#include "model/names.h"

namespace assetc {
namespace {

using assetrt::Orientation;

// A grid in the terms of a TileSet.
struct GodotGrid {
    int shape = 0;   // Square, isometric, half-offset square, hexagon.
    int layout = 0;  // Stacked, stacked with an offset, ... diamond down.
    bool vertical = false;
    Size size;
};

// Godot's hexagons have one proportion. Others become diamonds, which can have any step.
GodotGrid godot_grid(const assetrt::TileGrid& grid) {
    if (grid.orientation == Orientation::orthogonal) return {.size = grid.cell_size};
    if (grid.orientation == Orientation::isometric) return {1, 5, false, grid.cell_size};
    const Vec2 step = cell_box(grid, {2, 2}).min - cell_box(grid, {}).min;
    const auto along = static_cast<int>(grid.stagger_columns ? step.y : step.x) / 2;
    const auto two_rows = static_cast<int>(grid.stagger_columns ? step.x : step.y);
    const bool is_hexagon = grid.hex_side > 0 && two_rows % 3 == 0;
    const int across = is_hexagon ? two_rows * 2 / 3 : two_rows;
    return {is_hexagon ? 3 : 1, grid.stagger_even ? 1 : 0, grid.stagger_columns,
            grid.stagger_columns ? Size{across, along} : Size{along, across}};
}

// A staggered cell of odd size has a box that is a pixel smaller.
Size size_of_box(Box box) { return {static_cast<int>(box.size().x), static_cast<int>(box.size().y)}; }

class TileSetWriter {
public:
    TileSetWriter(const Export& all, const assetrt::TileMap& tiles, TileSheetImages& images,
                  std::set<std::string_view>& left_out)
        : all_(all),
          tiles_(tiles),
          cell_(size_of_box(cell_box(tiles.grid(), {}))),
          images_(images),
          left_out_(left_out) {}

    GodotTileSet made;

    void add(std::uint32_t index, const assetrt::Tileset& tileset) {
        for (const UniformTiles& sheet : sheets_of(all_.pack, tileset, cell_)) {
            if (tileset.fit_to_cell && sheet.tile_size != cell_)
                left_out_.insert("the fitting of tiles to their cells");
            made.overlaps = made.overlaps || sheet.tile_size != cell_ || tileset.offset != Vec2{};
            // Godot wants the frames of an animation side by side, so each has a row of another image.
            std::vector<const assetrt::Tile*> animated;
            UniformTiles strips{sheet.tile_size};
            std::string fields;
            for (const auto& [cell, tile] : sheet.tiles) {
                const auto fits = [&](assetrt::TileFrame frame) {
                    const assetrt::SpriteId sprite = tiles_.tilesets().tile(index, frame.tile)->sprite;
                    return !sprite || all_.pack.sprite(sprite).size == sheet.tile_size;
                };
                if (!std::ranges::all_of(tile->frames, fits)) left_out_.insert("tile frames of another size");
                if (tile->frames.empty() || !std::ranges::all_of(tile->frames, fits)) {
                    fields += describe(index, tileset, *tile, sheet.tile_size,
                                       static_cast<int>(cell) % sheet.columns,
                                       static_cast<int>(cell) / sheet.columns, false);
                } else {
                    animated.push_back(tile);
                    strips.columns = std::max(strips.columns, static_cast<int>(tile->frames.size()));
                }
            }
            add_source(sheet, tileset.name, std::exchange(fields, {}));
            strips.rows = static_cast<int>(animated.size());
            for (int row = 0; row < strips.rows; ++row) {
                for (std::uint32_t i = 0; const assetrt::TileFrame frame : animated[row]->frames)
                    strips.tiles[row * strips.columns + i++] = tiles_.tilesets().tile(index, frame.tile);
                fields += describe(index, tileset, *animated[row], sheet.tile_size, 0, row, true);
            }
            if (strips.rows > 0) add_source(strips, fmt::format("{} frames", tileset.name), fields);
        }
    }

    std::string text() const {
        const GodotGrid grid = godot_grid(tiles_.grid());
        std::string fields = fmt::format(
            "tile_shape = {}\ntile_layout = {}\ntile_offset_axis = {}\ntile_size = Vector2i({}, {})\n",
            grid.shape, grid.layout, grid.vertical ? 1 : 0, grid.size.width, grid.size.height);
        fields += field("physics_layer_0/collision_layer", "1");
        for (std::size_t i = 0; i < data_layers_.size(); ++i)
            fields += fmt::format("custom_data_layer_{0}/name = {1}\ncustom_data_layer_{0}/type = 0\n", i,
                                  godot_text(data_layers_[i]));
        return file_.resource("TileSet", fields + sources_);
    }

private:
    void add_source(const UniformTiles& sheet, std::string_view name, const std::string& tiles) {
        const std::string fields =
            field("resource_name", godot_text(name)) +
            field("texture", file_.external("Texture2D", images_.add(sheet, name).path)) +
            fmt::format(
                "margins = Vector2i({0}, {0})\nseparation = Vector2i({1}, {1})\ntexture_region_size = "
                "Vector2i({2}, {3})\n",
                tile_extrusion, 2 * tile_extrusion, sheet.tile_size.width, sheet.tile_size.height);
        // Its number keeps it apart from an equal one.
        sources_ +=
            field(fmt::format("sources/{}", source_count_),
                  file_.internal("TileSetAtlasSource",
                                 fields + field("metadata/source", std::to_string(source_count_)) + tiles));
        ++source_count_;
    }

    std::size_t data_layer(std::string_view name) {
        const auto index =
            static_cast<std::size_t>(std::ranges::find(data_layers_, name) - data_layers_.begin());
        if (index == data_layers_.size()) data_layers_.emplace_back(name);
        return index;
    }

    // From the middle of the cell. `corner` is where the tile's picture starts.
    std::vector<std::vector<Vec2>> outlines(const assetrt::Tile& tile, Vec2 corner, bool is_value) const {
        std::vector<std::vector<Vec2>> all;
        if (!tile.properties.get<bool>("solid").value_or(true)) return all;
        for (const assetrt::TileShape& shape : tile.shapes) {
            for (const assetrt::Shape& piece : shape.pieces)
                all.push_back(outline_of(piece, assetrt::place(corner)));
        }
        std::erase_if(all, [](const std::vector<Vec2>& points) { return points.size() < 3; });
        if (tile.shapes.empty() && (tile.solid || (tiles_.def().solid && !is_value)))
            all.push_back(outline_of(cell_outline(tiles_.grid(), {}),
                                     assetrt::place(Vec2{} - cell_box(tiles_.grid(), {}).center())));
        return all;
    }

    std::string describe(std::uint32_t index, const assetrt::Tileset& tileset, const assetrt::Tile& tile,
                         Size size, int column, int row, bool is_animated) {
        // Godot puts the middle of the picture on that of the cell.
        const Vec2 shift =
            tileset.offset + to_vec2(Size{size.width - cell_.width, cell_.height - size.height}) / 2;
        const Vec2 whole{std::floor(shift.x), std::floor(shift.y)};
        made.places[{index, tile.id}] = {source_count_, column, row, shift, whole};
        std::string fields;
        const auto add = [&](const std::string& key, std::string_view value) {
            fields += fmt::format("{}:{}/{} = {}\n", column, row, key, value);
        };
        for (std::size_t i = 0; is_animated && i < tile.frames.size(); ++i)
            add(fmt::format("animation_frame_{}/duration", i), fmt::format("{}", tile.frames[i].ms / 1000));
        add("0", "0");
        if (whole != Vec2{})
            add("0/texture_origin", fmt::format("Vector2i({}, {})", 0 - whole.x, 0 - whole.y));
        for (int i = 0; const std::vector<Vec2>& points :
                        outlines(tile, whole - to_vec2(size) / 2, index == tiles_.tilesets().all().size()))
            add(fmt::format("0/physics_layer_0/polygon_{}/points", i++), godot_points(points));
        if (!tile.type.empty())
            add(fmt::format("0/custom_data_{}", data_layer("class")), godot_text(tile.type));
        for (const assetrt::Property& property : tile.properties)
            add(fmt::format("0/custom_data_{}", data_layer(property.name)),
                godot_value(all_.pack, property.value));
        return fields;
    }

    const Export& all_;
    const assetrt::TileMap& tiles_;
    Size cell_;
    TileSheetImages& images_;
    std::set<std::string_view>& left_out_;
    GodotResource file_{"tilesets/"};
    std::string sources_;
    int source_count_ = 0;
    std::vector<std::string> data_layers_;
};

}  // namespace

// As TileSet::map_to_local has it.
Vec2 godot_cell_error(const assetrt::TileGrid& grid, assetrt::Cell cell) {
    const GodotGrid godot = godot_grid(grid);
    Vec2 at = to_vec2(godot.vertical ? Size{cell.y, cell.x} : Size{cell.x, cell.y});
    if (godot.layout == 5) {
        at = {(at.x - at.y) / 2, at.x + at.y};
    } else if (godot.shape != 0 && ((godot.vertical ? cell.x : cell.y) & 1) != godot.layout) {
        at.x += 0.5F;
    }
    at.y *= godot.shape == 0 ? 1 : godot.shape == 1 ? 0.5F : 0.75F;
    if (godot.vertical) std::swap(at.x, at.y);
    return cell_box(grid, cell).center() - (at + Vec2{0.5F, 0.5F}) * to_vec2(godot.size);
}

GodotTileSet GodotTileSets::add(std::string_view layer, const assetrt::TileMap& tiles,
                                std::set<std::string_view>& left_out) {
    TileSetWriter writer(all_, tiles, images_, left_out);
    const std::span<const assetrt::Tileset> tilesets = tiles.tilesets().all();
    // Only those that the layer shows, so that maps with other lists can share it.
    std::set<std::uint32_t> used;
    for (const assetrt::Cell cell : cells_of(tiles)) {
        for (std::size_t depth = 0; const auto tile = tiles.get(cell, depth); ++depth)
            used.insert(tile->tileset);
    }
    if (used.empty() && tiles.def().legend.empty() && !tilesets.empty()) used.insert(0);
    for (const std::uint32_t index : used) writer.add(index, tilesets[index]);
    const LegendTiles legend(layer, tiles);
    writer.add(static_cast<std::uint32_t>(tilesets.size()), legend.tileset());

    const std::string text = writer.text();
    std::string& path = paths_[hash_text(text)];
    if (path.empty()) {
        const std::string stem = plain_stem(used.empty() ? layer : tilesets[*used.begin()].name) +
                                 (tiles.def().solid ? "-solid" : "");
        const int number = ++namesakes_[fold_case(stem)];
        path = folder_.write(
            fmt::format("tilesets/{}{}.tres", stem, number > 1 ? fmt::format("~{}", number) : ""), text);
    }
    writer.made.path = path;
    writer.made.overlaps = writer.made.overlaps || tiles.grid().orientation != Orientation::orthogonal;
    return std::move(writer.made);
}

}  // namespace assetc
