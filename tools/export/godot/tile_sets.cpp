#include "export/godot/tile_sets.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "assetrt/scene.h"
#include "export/godot/shapes.h"
#include "export/scene_properties.h"
#include "export/scenes.h"
#include "inspect/read/open_pack.h"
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

// Godot flips a tile about the middle of its cell, and cannot turn a hexagon.
bool cell_can_flip(const assetrt::TileGrid& grid, const TilePose& plain, assetrt::TileFlips flips) {
    const Vec2 shift = to_box(plain.reach).center() - cell_box(grid, {}).size() / 2;
    if (grid.orientation == Orientation::hexagonal && (flips.diagonal || flips.turn_120)) return false;
    if (flips.diagonal) return shift == Vec2{} && plain.reach.width == plain.reach.height;
    return (!flips.x || shift.x == 0) && (!flips.y || shift.y == 0);
}

// Those of a sheet's tiles that have these ids.
UniformTiles chosen_from(const UniformTiles& sheet, const std::set<std::uint32_t>& ids) {
    UniformTiles chosen{sheet.tile_size};
    for (const auto& [cell, tile] : sheet.tiles) {
        if (ids.contains(tile->id)) chosen.tiles.emplace(chosen.tiles.size(), tile);
    }
    if (!chosen.tiles.empty()) choose_grid(chosen);
    return chosen;
}

// A tile cannot be an area. So a sensor is on the last physics layer, which blocks no body that does not ask.
std::uint32_t physics_bits_of(const assetrt::TileCollision& collision) {
    return collision.sensor ? 1U << 31 : std::max(collision.category, 1U);
}

// Its number, in a list to which it is added if it is new.
template <class Layer, class Wanted>
std::size_t number_among(std::vector<Layer>& layers, const Wanted& wanted) {
    const auto index = static_cast<std::size_t>(std::ranges::find(layers, wanted) - layers.begin());
    if (index == layers.size()) layers.emplace_back(wanted);
    return index;
}

class TileSetWriter {
public:
    TileSetWriter(const Export& all, const assetrt::TileMap& tiles, SheetImages& images)
        : all_(all), tiles_(tiles), cell_(size_of_box(cell_box(tiles.grid(), {}))), images_(images) {}

    GodotTileSet made;

    void add(std::uint32_t index, const assetrt::Tileset& tileset) {
        for (const UniformTiles& sheet : sheets_of(all_.pack, tileset, cell_))
            add_sheet({index, {}, pose_of(tileset, sheet, {})}, sheet, tileset.name);
    }

    /// Adds copies of the tiles whose cells cannot flip them, drawn flipped.
    void add_flipped(std::uint32_t index, const assetrt::Tileset& tileset,
                     const FlippedTiles::mapped_type& flipped) {
        for (const UniformTiles& sheet : sheets_of(all_.pack, tileset, cell_)) {
            for (const auto& [flips, ids] : flipped) {
                if (cell_can_flip(tiles_.grid(), {tiles_.grid(), tileset, sheet.tile_size}, flips)) continue;
                if (const UniformTiles chosen = chosen_from(sheet, ids); !chosen.tiles.empty())
                    add_sheet({index, flips, pose_of(tileset, sheet, flips)}, chosen,
                              fmt::format("{} flipped", tileset.name));
            }
        }
    }

    std::string text() const {
        const GodotGrid grid = godot_grid(tiles_.grid());
        std::string fields = fmt::format(
            "tile_shape = {}\ntile_layout = {}\ntile_offset_axis = {}\ntile_size = Vector2i({}, {})\n",
            grid.shape, grid.layout, grid.vertical ? 1 : 0, grid.size.width, grid.size.height);
        for (std::size_t i = 0; i < physics_layers_.size(); ++i)
            fields += fmt::format("physics_layer_{}/collision_layer = {}\n", i, physics_layers_[i]);
        for (std::size_t i = 0; i < data_layers_.size(); ++i)
            fields += fmt::format("custom_data_layer_{0}/name = {1}\ncustom_data_layer_{0}/type = 0\n", i,
                                  godot_text(data_layers_[i]));
        return file_.resource("TileSet", fields + sources_);
    }

private:
    // Tiles of one tileset that lie alike.
    struct Posed {
        std::uint32_t index = 0;
        assetrt::TileFlips flips;
        TilePose pose;
    };

    // Godot puts the middle of a picture a whole number of pixels from that of its cell.
    TilePose pose_of(const assetrt::Tileset& tileset, const UniformTiles& sheet,
                     assetrt::TileFlips flips) const {
        TilePose pose(tiles_.grid(), tileset, sheet.tile_size, flips);
        const int taller = (pose.reach.height ^ cell_.height) & 1;
        pose.reach.width += (pose.reach.width ^ cell_.width) & 1;
        pose.reach.y -= taller;
        pose.reach.height += taller;
        return pose;
    }

    // Godot wants the frames of an animation side by side, so each has a row of another image.
    void add_sheet(const Posed& posed, const UniformTiles& sheet, std::string_view name) {
        made.overlaps = made.overlaps || posed.pose.reach != Rect{0, 0, cell_.width, cell_.height};
        std::vector<const assetrt::Tile*> animated;
        UniformTiles strips{sheet.tile_size};
        std::string fields;
        for (const auto& [cell, tile] : sheet.tiles) {
            if (tile->frames.empty()) {
                fields += describe(posed, *tile, static_cast<int>(cell) % sheet.columns,
                                   static_cast<int>(cell) / sheet.columns);
            } else {
                animated.push_back(tile);
                strips.columns = std::max(strips.columns, static_cast<int>(tile->frames.size()));
            }
        }
        add_source(pictures_of(sheet, posed.pose), name, std::exchange(fields, {}));
        strips.rows = static_cast<int>(animated.size());
        for (int row = 0; row < strips.rows; ++row) {
            for (std::uint32_t i = 0; const assetrt::TileFrame frame : animated[row]->frames)
                strips.tiles[row * strips.columns + i++] = tiles_.tilesets().tile(posed.index, frame.tile);
            fields += describe(posed, *animated[row], 0, row);
        }
        if (strips.rows > 0)
            add_source(pictures_of(strips, posed.pose), fmt::format("{} frames", name), fields);
    }

    void add_source(PictureSheet sheet, std::string_view name, const std::string& tiles) {
        const Size size = sheet.cell_size;
        const bool is_nearest = is_pixel_art(all_.pack, sheet);
        made.has_pixel_art = made.has_pixel_art || is_nearest;
        const std::string image = file_.external("Texture2D", images_.add(std::move(sheet), name).path);
        // A filter other than the scene's goes with the texture, which Godot must then draw as it is.
        const std::string texture =
            is_nearest == is_pixel_art(all_.pack)
                ? field("texture", image)
                : field("texture", file_.internal("CanvasTexture", field("diffuse_texture", image) +
                                                                       filter_field(is_nearest))) +
                      field("use_texture_padding", "false");
        const std::string fields =
            field("resource_name", godot_text(name)) + texture +
            fmt::format(
                "margins = Vector2i({0}, {0})\nseparation = Vector2i({1}, {1})\ntexture_region_size = "
                "Vector2i({2}, {3})\n",
                cell_extrusion, 2 * cell_extrusion, size.width, size.height);
        // Its number keeps it apart from an equal one.
        sources_ +=
            field(fmt::format("sources/{}", source_count_),
                  file_.internal("TileSetAtlasSource",
                                 fields + field("metadata/source", std::to_string(source_count_)) + tiles));
        ++source_count_;
    }

    // From the middle of the cell.
    std::vector<std::vector<Vec2>> outlines(const Posed& posed, const assetrt::Tile& tile) const {
        std::vector<std::vector<Vec2>> all;
        const bool senses = tile.collision.sensor || tiles_.def().collision.sensor;
        if (!tile.solid && !tile.collision.sensor && tile.properties.get<bool>("solid") == false) return all;
        for (const assetrt::TileShape& shape : tile.shapes) {
            for (const assetrt::Shape& piece : shape.pieces)
                all.push_back(outline_of(piece, assetrt::place(-to_vec2(cell_) / 2) * posed.pose.to_cell));
        }
        std::erase_if(all, [](const std::vector<Vec2>& points) { return points.size() < 3; });
        const bool is_value = posed.index == tiles_.tilesets().all().size();
        if (tile.shapes.empty() && (senses || tile.solid || (tiles_.def().solid && !is_value)))
            all.push_back(outline_of(cell_outline(tiles_.grid(), {}),
                                     assetrt::place(-cell_box(tiles_.grid(), {}).center())));
        return all;
    }

    std::string describe(const Posed& posed, const assetrt::Tile& tile, int column, int row) {
        made.places[{posed.index, tile.id, posed.flips}] = {source_count_, column, row};
        std::string fields;
        const auto add = [&](const std::string& key, std::string_view value) {
            fields += fmt::format("{}:{}/{} = {}\n", column, row, key, value);
        };
        for (std::size_t i = 0; i < tile.frames.size(); ++i)
            add(fmt::format("animation_frame_{}/duration", i), fmt::format("{}", tile.frames[i].ms / 1000));
        add("0", "0");
        if (const Vec2 origin = to_vec2(cell_) / 2 - to_box(posed.pose.reach).center(); origin != Vec2{})
            add("0/texture_origin", fmt::format("Vector2i({}, {})", origin.x, origin.y));
        const assetrt::TileCollision collision = combined(tile.collision, tiles_.def().collision);
        for (int i = 0; const std::vector<Vec2>& points : outlines(posed, tile)) {
            const std::string polygon =
                fmt::format("0/physics_layer_{}/polygon_{}",
                            number_among(physics_layers_, physics_bits_of(collision)), i++);
            add(polygon + "/points", godot_points(points));
            if (collision.one_way && !collision.sensor) add(polygon + "/one_way", "true");
        }
        if (!tile.type.empty())
            add(fmt::format("0/custom_data_{}", number_among(data_layers_, std::string_view("class"))),
                godot_text(tile.type));
        const SceneProperties properties(tile.properties, collision);
        for (const assetrt::Property& property : properties.all())
            add(fmt::format("0/custom_data_{}", number_among(data_layers_, property.name)),
                godot_value(all_.pack, property.value));
        return fields;
    }

    const Export& all_;
    const assetrt::TileMap& tiles_;
    Size cell_;
    SheetImages& images_;
    GodotResource file_{"tilesets/"};
    std::string sources_;
    int source_count_ = 0;
    std::vector<std::string> data_layers_;
    std::vector<std::uint32_t> physics_layers_{1};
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

GodotTileSet::Place GodotTileSet::place_of(const assetrt::PlacedTile& tile) const {
    if (const auto drawn = places.find({tile.tileset, tile.id, tile.flips}); drawn != places.end())
        return drawn->second;
    Place place = places.at({tile.tileset, tile.id, {}});
    place.flags =
        (tile.flips.x ? 1 << 12 : 0) | (tile.flips.y ? 1 << 13 : 0) | (tile.flips.diagonal ? 1 << 14 : 0);
    return place;
}

// The flips of all scenes are gathered first, so that they can share their sets.
GodotTileSets::GodotTileSets(Export& all, ExportFolder& folder)
    : all_(all), folder_(folder), images_(all, "tilesets") {
    for (std::uint32_t i = 0; i < all.pack.scenes().size(); ++i) {
        const assetrt::Scene scene = value_or_throw(assetrt::Scene::load(all.pack, assetrt::SceneId{i}));
        for (const assetrt::LayerId layer : scene.layers()) {
            if (scene.tiles(layer) == nullptr) continue;
            for (const assetrt::PlacedTile& tile : placed_tiles(*scene.tiles(layer))) {
                if (tile.flips != assetrt::TileFlips{})
                    flipped_[std::string(scene.tilesets().all()[tile.tileset].name)][tile.flips].insert(
                        tile.id);
            }
        }
    }
}

GodotTileSet GodotTileSets::add(std::string_view layer, const assetrt::TileMap& tiles) {
    TileSetWriter writer(all_, tiles, images_);
    const std::span<const assetrt::Tileset> tilesets = tiles.tilesets().all();
    // Only those that the layer shows, so that maps with other lists can share it.
    std::set<std::uint32_t> used;
    for (const assetrt::PlacedTile& tile : placed_tiles(tiles)) used.insert(tile.tileset);
    if (used.empty() && tiles.def().legend.empty() && !tilesets.empty()) used.insert(0);
    for (const std::uint32_t index : used) writer.add(index, tilesets[index]);
    const LegendTiles legend(layer, tiles);
    writer.add(static_cast<std::uint32_t>(tilesets.size()), legend.tileset());
    // Last, so that a new flip renumbers no other source.
    for (const std::uint32_t index : used) {
        if (const auto flipped = flipped_.find(tilesets[index].name); flipped != flipped_.end())
            writer.add_flipped(index, tilesets[index], flipped->second);
    }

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
