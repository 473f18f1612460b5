// Each scene as Tiled's JSON, in the form that Phaser's own loader draws rightly.

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "assetrt/scene.h"
#include "assetrt/tile_map.h"
#include "export/phaser/phaser.h"
#include "export/phaser/tiled_values.h"
#include "export/scenes.h"
#include "export/tiles/planes.h"
#include "export/tiles/tile_sheets.h"
#include "inspect/describe/print.h"
#include "inspect/extract/file_names.h"
#include "inspect/read/open_pack.h"
#include "system/paths.h"

namespace assetc {
namespace {

using assetrt::Cell;
using assetrt::Orientation;

constexpr std::uint32_t mirrored_bit = 0x80000000;

bool only_stretches(const assetrt::Sizing& sizing, const assetrt::Sprite& sprite) {
    return sizing.size == to_vec2(sprite.size) ||
           (sizing.fill == assetrt::Fill::stretch && !sizing.nine_slice && !sprite.nine_slice);
}

class MapWriter {
public:
    MapWriter(const Export& all, const assetrt::Scene& scene, std::string_view path, TileSheetImages& images)
        : all_(all), scene_(scene), path_(path), images_(images) {}

    std::set<std::string_view> left_out;

    tree::Record write() {
        choose_grid();
        for (std::uint32_t i = 0; i < scene_.tilesets().all().size(); ++i) add_tileset(i);
        for (const assetrt::LayerId layer : scene_.layers()) add_layer(layer);
        const bool is_staggered =
            grid_.orientation == Orientation::staggered || grid_.orientation == Orientation::hexagonal;
        tree::Record map{
            {"type", "map"},
            {"version", "1.10"},
            {"infinite", false},
            {"orientation", is_staggered                                  ? "hexagonal"
                            : grid_.orientation == Orientation::isometric ? "isometric"
                                                                          : "orthogonal"},
            {"renderorder", word_for(grid_.order, {"right-down", "right-up", "left-down", "left-up"})},
            {"width", cells_.width},
            {"height", cells_.height},
            {"tilewidth", grid_.cell_size.width},
            {"tileheight", grid_.cell_size.height}};
        // Phaser staggers diamonds in only one way, and hexagons, which may have no side, in all four.
        if (is_staggered) {
            map.add("hexsidelength", grid_.hex_side);
            map.add("staggeraxis", grid_.stagger_columns ? "x" : "y");
            map.add("staggerindex", grid_.stagger_even ? "even" : "odd");
        }
        const assetrt::SceneSettings& settings = scene_.settings();
        if (settings.background) map.add("backgroundcolor", tiled_color(*settings.background));
        map.add_if_any("class", settings.type);
        map.add_if_any("properties", tiled_properties(all_, settings.properties));
        map.add("tilesets", std::move(tilesets_));
        map.add("layers", std::move(layers_));
        return map;
    }

private:
    // A layer with larger cells than the map's uses every few of them.
    Cell map_cell(const assetrt::TileMap& tiles, Cell cell) const {
        const Size size = tiles.grid().cell_size;
        return {cell.x * (size.width / grid_.cell_size.width),
                cell.y * (size.height / grid_.cell_size.height)};
    }

    void choose_grid() {
        std::vector<const assetrt::TileMap*> maps;
        for (const assetrt::LayerId layer : scene_.layers()) {
            if (const assetrt::TileMap* tiles = scene_.tiles(layer)) maps.push_back(tiles);
        }
        grid_ = maps.empty() ? assetrt::TileGrid{.cell_size = {16, 16}} : maps.front()->grid();
        for (const assetrt::TileMap* tiles : maps)
            grid_.cell_size = {std::gcd(grid_.cell_size.width, tiles->grid().cell_size.width),
                               std::gcd(grid_.cell_size.height, tiles->grid().cell_size.height)};
        Cell least;
        Cell end{1, 1};
        if (maps.empty())
            end = {std::max(static_cast<int>(std::min(scene_.bounds().max.x, 1e8F) + 15) / 16, 1),
                   std::max(static_cast<int>(std::min(scene_.bounds().max.y, 1e8F) + 15) / 16, 1)};
        for (const assetrt::TileMap* tiles : maps) {
            const Cell extent = map_cell(*tiles, {tiles->def().extent.right(), tiles->def().extent.bottom()});
            end = {std::max(end.x, extent.x), std::max(end.y, extent.y)};
            for (const Cell own : cells_of(*tiles)) {
                const Cell cell = map_cell(*tiles, own);
                // Even, so that the same rows are staggered.
                least = {std::min(least.x, cell.x & ~1), std::min(least.y, cell.y & ~1)};
                end = {std::max(end.x, cell.x + 1), std::max(end.y, cell.y + 1)};
            }
        }
        cells_ = {least.x, least.y, end.x - least.x, end.y - least.y};
    }

    // As Phaser's Tile.updatePixelXY has it.
    Vec2 phaser_corner(Cell cell) const {
        const Vec2 size = to_vec2(grid_.cell_size);
        const Vec2 at = to_vec2(Size{cell.x, cell.y});
        if (grid_.orientation == Orientation::orthogonal) return at * size;
        if (grid_.orientation == Orientation::isometric) return Vec2{at.x - at.y, at.x + at.y} * size / 2;
        const auto side = static_cast<float>(grid_.hex_side);
        const float shift = static_cast<float>((grid_.stagger_columns ? cell.x : cell.y) % 2) *
                            (grid_.stagger_even ? -0.5F : 0.5F);
        return grid_.stagger_columns ? Vec2{at.x * (size.x + side) / 2, (at.y + shift) * size.y}
                                     : Vec2{(at.x + shift) * size.x, at.y * (size.y + side) / 2};
    }

    tree::Record describe_tile(const UniformTiles& sheet, std::uint32_t cell, const assetrt::Tile& tile) {
        tree::Record record{{"id", cell}};
        record.add_if_any("type", tile.type);
        tree::List properties = tiled_properties(all_, tile.properties);
        const bool collides =
            tile.solid || (!tile.shapes.empty() && tile.properties.get<bool>("solid").value_or(true));
        if (collides && !tile.properties.get<bool>("collides"))
            properties.emplace_back(tiled_property("collides", "bool", true));
        record.add_if_any("properties", std::move(properties));
        if (!tile.shapes.empty()) record.add("objectgroup", tiled_shapes(all_, tile));
        tree::List frames;
        for (const assetrt::TileFrame& frame : tile.frames) {
            const auto found = std::ranges::lower_bound(sheet.tiles, frame.tile, {},
                                                        [](const auto& entry) { return entry.second->id; });
            if (found != sheet.tiles.end() && found->second->id == frame.tile)
                frames.emplace_back(tree::Record{{"tileid", found->first}, {"duration", frame.ms}});
        }
        if (frames.size() != tile.frames.size()) left_out.insert("tile frames of another size");
        record.add_if_any("animation", std::move(frames));
        return record;
    }

    // Gives its first number.
    std::uint32_t add_sheet(const UniformTiles& sheet, const assetrt::Tileset& tileset, Vec2 shift) {
        auto [key, image] = images_.add(sheet, tileset.name);
        for (auto depth = std::ranges::count(path_, '/'); depth > 0; --depth) image.insert(0, "../");
        const auto [width, height] = sheet.tile_size;
        tree::Record record{{"name", key},
                            {"image", image},
                            {"imagewidth", sheet.columns * (width + 2 * tile_extrusion)},
                            {"imageheight", sheet.rows * (height + 2 * tile_extrusion)},
                            {"tilewidth", width},
                            {"tileheight", height},
                            {"margin", tile_extrusion},
                            {"spacing", 2 * tile_extrusion},
                            {"columns", sheet.columns},
                            {"tilecount", sheet.columns * sheet.rows}};
        record.add("firstgid", next_gid_);
        // Phaser takes this away where Tiled adds it, and hangs a tile from the top of its cell.
        if (shift != Vec2{}) record.add("tileoffset", tree::Record{{"x", 0 - shift.x}, {"y", 0 - shift.y}});
        record.add_if_any("properties", tiled_properties(all_, tileset.properties));
        tree::List tiles;
        for (const auto& [cell, tile] : sheet.tiles) {
            if (tree::Record described = describe_tile(sheet, cell, *tile); described.fields.size() > 1)
                tiles.emplace_back(std::move(described));
        }
        record.add_if_any("tiles", std::move(tiles));
        tilesets_.emplace_back(std::move(record));
        return std::exchange(next_gid_, next_gid_ + static_cast<std::uint32_t>(sheet.columns * sheet.rows));
    }

    void add_tileset(std::uint32_t index) {
        const assetrt::Tileset& tileset = scene_.tilesets().all()[index];
        for (const UniformTiles& sheet : sheets_of(all_.pack, tileset, grid_.cell_size)) {
            if (tileset.fit_to_cell && sheet.tile_size != grid_.cell_size)
                left_out.insert("the fitting of tiles to their cells");
            const Vec2 shift =
                tileset.offset + to_vec2(Size{0, grid_.cell_size.height - sheet.tile_size.height});
            const std::uint32_t first = add_sheet(sheet, tileset, shift);
            for (const auto& [cell, tile] : sheet.tiles) {
                gids_[{index, tile->id}] = first + cell;
                if (tile->sprite) gids_of_sprites_.try_emplace(tile->sprite.index, first + cell);
            }
        }
    }

    Cell data_cell(const assetrt::TileMap& tiles, Cell own) const {
        return {map_cell(tiles, own).x - cells_.x, map_cell(tiles, own).y - cells_.y};
    }

    std::uint32_t gid_of(const assetrt::PlacedTile& tile) {
        if (tile.flips.diagonal && grid_.orientation == Orientation::staggered)
            left_out.insert("diagonal flips of staggered tiles");
        return gids_.at({tile.tileset, tile.id}) | (tile.flips.x ? mirrored_bit : 0) |
               (tile.flips.y ? mirrored_bit >> 1 : 0) | (tile.flips.diagonal ? mirrored_bit >> 2 : 0) |
               (tile.flips.turn_120 ? mirrored_bit >> 3 : 0);
    }

    // Phaser finds a layer by its name, so each has its own.
    tree::Record start_layer(assetrt::LayerId id, const char* type, std::uint8_t alpha,
                             tree::List more = {}) {
        const assetrt::Layer& layer = scene_.layer(id);
        const int number = ++namesakes_[{type, layer.name}];
        tree::Record record{{"id", layers_.size() + 1},
                            {"name", number == 1 ? layer.name : fmt::format("{}~{}", layer.name, number)},
                            {"type", type},
                            {"x", 0},
                            {"y", 0},
                            {"opacity", static_cast<float>(layer.tint.a * alpha) / (255 * 255)},
                            {"visible", scene_.is_shown(id)}};
        record.add_if_any("class", layer.type);
        record.add_unless("parallaxx", layer.parallax.x, 1.0F);
        record.add_unless("parallaxy", layer.parallax.y, 1.0F);
        record.add_unless("tintcolor", tiled_color({layer.tint.r, layer.tint.g, layer.tint.b, 255}),
                          "#ffffffff");
        tree::List properties = tiled_properties(all_, layer.properties);
        properties.insert(properties.end(), more.begin(), more.end());
        record.add_if_any("properties", std::move(properties));
        return record;
    }

    void add_tiles(assetrt::LayerId id, const assetrt::TileMap& tiles) {
        const assetrt::Layer& layer = scene_.layer(id);
        const LegendTiles legend(layer.name, tiles);
        std::uint32_t first_value = 0;
        for (const UniformTiles& sheet : sheets_of(all_.pack, legend.tileset(), tiles.grid().cell_size))
            first_value = add_sheet(sheet, legend.tileset(), {});
        const auto error_at = [&](Cell own, const assetrt::PlacedTile* tile) {
            const float taller = tile != nullptr ? cell_box(tiles.grid(), own).size().y -
                                                       static_cast<float>(grid_.cell_size.height)
                                                 : 0;
            return layer.offset + cell_box(tiles.grid(), own).min - phaser_corner(data_cell(tiles, own)) +
                   Vec2{0, taller};
        };
        for (const auto& [key, placed] : split_into_planes(all_.pack, tiles, error_at)) {
            constexpr std::uint64_t most_cells = 1 << 26;
            cells_written_ += std::uint64_t{1} * cells_.width * cells_.height;
            if (cells_written_ > most_cells) {
                left_out.insert("the tile layers past the limit of 67,108,864 cells");
                return;
            }
            tree::Numbers data(std::size_t{1} * cells_.width * cells_.height);
            for (const auto& [own, tile] : placed) {
                const Cell cell = data_cell(tiles, own);
                data[std::size_t{1} * cell.y * cells_.width + cell.x] =
                    key.holds_values ? first_value + tile.id : gid_of(tile);
            }
            tree::Record record = start_layer(
                id, "tilelayer", key.alpha,
                tiles.def().solid ? tree::List{tiled_property("collides", "bool", true)} : tree::List());
            record.add("width", cells_.width);
            record.add("height", cells_.height);
            record.add_unless("offsetx", key.x, 0.0F);
            record.add_unless("offsety", key.y, 0.0F);
            record.add("data", std::move(data));
            layers_.emplace_back(std::move(record));
        }
    }

    // Places a picture, and says in `properties` what to draw it from.
    void add_picture(tree::Record& object, tree::List& properties, assetrt::SpriteId id, Vec2 size,
                     const assetrt::Transform& to_world, Color tint) {
        const auto gid = gids_of_sprites_.find(id.index);
        const bool is_mirrored = add_tiled_box(object, {{}, size}, to_world, gid != gids_of_sprites_.end());
        if (gid != gids_of_sprites_.end()) object.add("gid", gid->second | (is_mirrored ? mirrored_bit : 0));
        properties.emplace_back(
            tiled_property("atlas", "string", phaser_key(all_, all_.atlases[all_.homes[id.index]])));
        properties.emplace_back(tiled_property("frame", "string", all_.name_of(all_.pack.sprite(id))));
        if (is_mirrored) properties.emplace_back(tiled_property("flipX", "bool", true));
        if (tint != assetrt::white)
            properties.emplace_back(tiled_property("tint", "color", tiled_color(tint)));
    }

    tree::Record describe_texture(const assetrt::Layer& layer, const assetrt::Texture& texture) {
        const assetrt::Sprite& sprite = all_.pack.sprite(texture.sprite);
        const Vec2 own = to_vec2(sprite.size);
        const Vec2 size = texture.sizing ? texture.sizing->size : own;
        if (texture.crop || (texture.sizing && !only_stretches(*texture.sizing, sprite)))
            left_out.insert("the cropping, repeating and nine-slicing of sized pictures");
        if (texture.blend != assetrt::BlendMode::normal) left_out.insert("blend modes");
        const Vec2 pivot = texture.pivot ? texture.pivot->offset + texture.pivot->fraction * size
                                         : sprite.pivot * Vec2{size.x / own.x, size.y / own.y};
        const Vec2 across = assetrt::unit_vector(texture.rotation);
        const assetrt::Transform turned{
            across * texture.scale.x, Vec2{-across.y, across.x} * texture.scale.y,
            layer.offset + texture.position + (texture.anchor == assetrt::Anchor::top_left ? pivot : Vec2{})};
        const assetrt::Transform flipped{
            {texture.flip_x ? -1.0F : 1.0F, 0},
            {0, texture.flip_y ? -1.0F : 1.0F},
            Vec2{texture.flip_x ? size.x : 0, texture.flip_y ? size.y : 0} - pivot};
        tree::Record object{{"id", 0}, {"name", texture.name}, {"type", ""}, {"visible", texture.visible}};
        tree::List properties;
        add_picture(object, properties, texture.sprite, size, turned * flipped, texture.tint);
        if (texture.repeat_x) properties.emplace_back(tiled_property("repeatX", "bool", true));
        if (texture.repeat_y) properties.emplace_back(tiled_property("repeatY", "bool", true));
        object.add("properties", std::move(properties));
        return object;
    }

    tree::Record describe_object(assetrt::ObjectId id) {
        const assetrt::ObjectDef def = scene_.def(id);
        const assetrt::Object& state = scene_.object(id);
        tree::Record object{
            {"id", scene_.id_of(id)}, {"name", def.name}, {"type", def.type}, {"visible", state.visible}};
        tree::List properties = tiled_properties(all_, def.properties);
        const assetrt::SpriteId sprite = scene_.frame(id).sprite;
        if (sprite) {
            add_picture(object, properties, sprite, to_vec2(all_.pack.sprite(sprite).size),
                        scene_.transform(id), state.tint);
        } else {
            add_tiled_figure(
                object,
                def.figures.empty() ? assetrt::Figure{assetrt::FigureKind::point} : def.figures.front(),
                scene_.transform(id));
        }
        const assetrt::Art art = scene_.art(id);
        if (const auto* animation = std::get_if<assetrt::AnimationId>(&art))
            properties.emplace_back(
                tiled_property("animation", "string", all_.name_of(all_.pack.animation(*animation))));
        if (state.solid && !def.properties.get<bool>("collides"))
            properties.emplace_back(tiled_property("collides", "bool", true));
        // Those of a tile object are in its tileset.
        const bool has_own_shapes =
            def.collider == assetrt::Collider::figures && !gids_of_sprites_.contains(sprite.index);
        if (sprite ? has_own_shapes : def.figures.size() > 1)
            left_out.insert("the further shapes of objects");
        if (def.sizing && !only_stretches(*def.sizing, all_.pack.sprite(sprite)))
            left_out.insert("the cropping, repeating and nine-slicing of sized pictures");
        if (state.blend != assetrt::BlendMode::normal) left_out.insert("blend modes");
        object.add_if_any("properties", std::move(properties));
        return object;
    }

    void add_objects(assetrt::LayerId id, tree::List objects) {
        tree::Record record = start_layer(id, "objectgroup", 255);
        record.add("draworder", "index");
        record.add("objects", std::move(objects));
        layers_.emplace_back(std::move(record));
    }

    void add_layer(assetrt::LayerId id) {
        const assetrt::Layer& layer = scene_.layer(id);
        const assetrt::TileMap* tiles = scene_.tiles(id);
        tree::List objects = tree::list_of(scene_.textures(id), [&](assetrt::TextureId each) {
            return describe_texture(layer, scene_.texture(each));
        });
        if (tiles != nullptr && !objects.empty()) add_objects(id, std::exchange(objects, {}));
        if (tiles != nullptr) add_tiles(id, *tiles);

        for (const assetrt::ObjectId each : in_drawing_order(scene_, id))
            objects.emplace_back(describe_object(each));
        if (tiles == nullptr || !objects.empty()) add_objects(id, std::move(objects));

        if (!scene_.emitters(id).empty()) left_out.insert("particles");
        if (!scene_.texts(id).empty()) left_out.insert("drawn text");
        if (layer.blend != assetrt::BlendMode::normal) left_out.insert("blend modes");
        if (!scene_.walk_mask(id).pixels.empty() || !scene_.depth_map(id).pixels.empty())
            left_out.insert("walk masks and depth maps");
    }

    const Export& all_;
    const assetrt::Scene& scene_;
    std::string_view path_;
    TileSheetImages& images_;
    assetrt::TileGrid grid_;
    Rect cells_;  // Of all the layers, in cells of the map.
    std::uint64_t cells_written_ = 0;
    std::uint32_t next_gid_ = 1;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> gids_;  // By tileset and id.
    std::map<std::uint32_t, std::uint32_t> gids_of_sprites_;
    std::map<std::pair<std::string, std::string>, int> namesakes_;
    tree::List tilesets_;
    tree::List layers_;
};

}  // namespace

void write_phaser_maps(Export& all, ExportFolder& folder, ExportWarnings& warnings) {
    // Not every server takes a `#` in a file's name.
    std::vector<std::string> stems;
    for (const auto& scene : all.pack.scenes())
        std::ranges::replace(stems.emplace_back(scene.name), '#', '-');
    const std::vector<std::string_view> names(stems.begin(), stems.end());
    TileSheetImages images(all);
    Omissions scenes_that_lose;
    std::uint32_t index = 0;
    for (const std::string& file : file_names_for(names, ".json", {true, on_windows})) {
        const assetrt::Scene scene = value_or_throw(assetrt::Scene::load(all.pack, assetrt::SceneId{index}));
        const std::string_view name = all.pack.scenes()[index++].name;
        const std::string path = "maps/" + file;
        MapWriter writer(all, scene, path, images);
        all.side_files.push_back(
            {AssetKind::scene, std::string(name), folder.write(path, tree::to_json(writer.write()))});
        for (const std::string_view what : writer.left_out) scenes_that_lose[what].push_back(name);
    }
    images.write(folder);
    warn_of_omissions("phaser's maps", scenes_that_lose, warnings);
}

}  // namespace assetc
