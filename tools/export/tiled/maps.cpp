#include "export/tiled/maps.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <set>

#include "assetrt/scene.h"
#include "assetrt/tile_map.h"
#include "export/scene_properties.h"
#include "export/tiled/objects.h"
#include "export/tiled/values.h"
#include "export/tiles/planes.h"
#include "export/tiles/tile_sheets.h"
#include "inspect/describe/describer.h"
#include "inspect/describe/print.h"
#include "inspect/extract/file_names.h"
#include "inspect/read/open_pack.h"
#include "system/paths.h"

namespace assetc {
namespace {

using assetrt::Cell;
using assetrt::Orientation;

class MapWriter {
public:
    MapWriter(const Export& all, const MapDialect& dialect, const assetrt::Scene& scene,
              std::string_view path, SheetImages& images)
        : left_out(left_out_everywhere(scene)),
          all_(all),
          dialect_(dialect),
          scene_(scene),
          path_(path),
          images_(images),
          objects_(all, dialect, scene, left_out) {}

    LeftOut left_out;
    std::map<std::string, std::string> renamed_tilesets;  // Their own names, by their new ones.

    tree::Record write() {
        choose_cells();
        if (grid_.orientation == Orientation::isometric) choose_axes();
        for (std::uint32_t i = 0; i < scene_.tilesets().all().size(); ++i) add_tileset(i);
        for (const assetrt::LayerId layer : scene_.layers()) add_layer(layer);
        const bool is_staggered =
            grid_.orientation == Orientation::staggered || grid_.orientation == Orientation::hexagonal;
        // Phaser staggers diamonds in only one way, and hexagons, which may have no side, in all four.
        const Orientation orientation =
            is_staggered && dialect_.is_phaser ? Orientation::hexagonal : grid_.orientation;
        tree::Record map{
            {"type", "map"},
            {"version", "1.10"},
            {"infinite", false},
            {"orientation", word_for(orientation, {"orthogonal", "isometric", "staggered", "hexagonal"})},
            {"renderorder", word_for(grid_.order, {"right-down", "right-up", "left-down", "left-up"})},
            {"width", cells_.width},
            {"height", cells_.height},
            {"tilewidth", grid_.cell_size.width},
            {"tileheight", grid_.cell_size.height}};
        if (is_staggered) {
            map.add("hexsidelength", grid_.hex_side);
            map.add("staggeraxis", grid_.stagger_columns ? "x" : "y");
            map.add("staggerindex", grid_.stagger_even ? "even" : "odd");
        }
        const assetrt::SceneSettings& settings = scene_.settings();
        if (settings.background) map.add("backgroundcolor", tiled_color(*settings.background));
        map.add_unless("parallaxoriginx", settings.parallax_origin.x, 0.0F);
        map.add_unless("parallaxoriginy", settings.parallax_origin.y, 0.0F);
        map.add_if_any("class", settings.type);
        map.add_if_any("properties", tiled_properties(all_, SceneProperties(settings).all()));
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

    void note_shown(const assetrt::TileMap& tiles) {
        for (const assetrt::PlacedTile& placed : placed_tiles(tiles)) {
            const assetrt::Tile* tile = tiles.tilesets().tile(placed.tileset, placed.id);
            shown_.insert(tile->sprite);
            for (const assetrt::TileFrame frame : tile->frames)
                shown_.insert(tiles.tilesets().tile(placed.tileset, frame.tile)->sprite);
        }
    }

    void choose_cells() {
        std::vector<const assetrt::TileMap*> maps;
        for (const assetrt::LayerId layer : scene_.layers()) {
            if (const assetrt::TileMap* tiles = scene_.tiles(layer)) maps.push_back(tiles);
        }
        for (const assetrt::TileMap* tiles : dialect_.tiles_are_frames ? maps : decltype(maps)())
            note_shown(*tiles);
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

    // Engines measure objects from the top corner of their own first cell, so the whole map moves to that.
    void choose_axes() {
        const int half = grid_.cell_size.width / 2;
        const std::int64_t middle = std::int64_t{cells_.height} * grid_.cell_size.width / 2;
        const Vec2 tileds{static_cast<float>(middle), 0};
        Vec2 top = grid_.origin + to_vec2(Size{half, 0});
        // Rounding moves the layers of a grid whose cells are of an odd size, but not its objects.
        if (length(top - tileds) < 2) top = tileds;
        objects_.axes = {grid_.cell_size, top};
        shift_ = (dialect_.is_phaser ? to_vec2(Size{half, 0}) : tileds) - top;
    }

    // Where the engine puts a cell's box.
    Vec2 engine_corner(Cell cell) const {
        if (dialect_.is_phaser) return phaser_corner(cell);
        assetrt::TileGrid grid = grid_;
        const bool is_diamond = grid.orientation == Orientation::isometric;
        grid.origin = to_vec2(Size{is_diamond ? (cells_.height - 1) * grid.cell_size.width : 0, 0}) / 2;
        return cell_box(grid, cell).min;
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
        if (tile.sprite && shown_.contains(tile.sprite))
            record.add("image", all_.name_of(all_.pack.sprite(tile.sprite)));
        record.add_if_any("type", tile.type);
        tree::List properties =
            tiled_properties(all_, SceneProperties(tile.properties, tile.collision).all());
        const bool collides =
            tile.solid || (!tile.shapes.empty() && tile.properties.get<bool>("solid").value_or(true));
        if (collides && !tile.collision.sensor && !tile.properties.get<bool>("collides"))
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

    // Engines find a layer or a tileset by its name, so each has its own.
    std::string name_among(const char* type, std::string_view name) {
        const int number = ++namesakes_[{type, std::string(name)}];
        return number == 1 ? std::string(name) : fmt::format("{}~{}", name, number);
    }

    // With its path from the map.
    SheetImages::Named add_image(PictureSheet sheet, std::string_view name) {
        SheetImages::Named image = images_.add(std::move(sheet), name);
        for (auto depth = std::ranges::count(path_, '/'); depth > 0; --depth) image.path.insert(0, "../");
        return image;
    }

    tree::Record start_tileset(const UniformTiles& sheet, std::string_view name) {
        const auto [width, height] = sheet.tile_size;
        if (dialect_.tiles_are_frames)
            return {{"name", name}, {"tilewidth", width}, {"tileheight", height}, {"columns", 0}};
        const TilePose plain({.cell_size = sheet.tile_size}, {}, sheet.tile_size);
        const PictureSheet pictures = pictures_of(sheet, plain);
        const auto [key, image] = add_image(pictures, name);
        // To Phaser a tileset's name is also the key of its texture, which is one among those of all maps.
        const std::string own = name_among("tileset", name);
        if (dialect_.is_phaser && own == name && key != name && !name.empty() && !pictures.pictures.empty())
            renamed_tilesets.emplace(key, name);
        return {{"name", dialect_.is_phaser ? key : own},
                {"image", image},
                {"imagewidth", sheet.columns * (width + 2 * cell_extrusion)},
                {"imageheight", sheet.rows * (height + 2 * cell_extrusion)},
                {"tilewidth", width},
                {"tileheight", height},
                {"margin", cell_extrusion},
                {"spacing", 2 * cell_extrusion},
                {"columns", sheet.columns}};
    }

    // Gives its first number.
    std::uint32_t add_sheet(const UniformTiles& sheet, const assetrt::Tileset& tileset, Vec2 shift) {
        tree::Record record = start_tileset(sheet, tileset.name);
        record.add("tilecount", sheet.columns * sheet.rows);
        record.add("firstgid", next_gid_);
        if (shift != Vec2{}) record.add("tileoffset", tree::Record{{"x", shift.x + 0}, {"y", shift.y + 0}});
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
            // Phaser takes the offset away where Tiled adds it.
            const Vec2 overhang = to_vec2(Size{0, sheet.tile_size.height - grid_.cell_size.height});
            const std::uint32_t first =
                add_sheet(sheet, tileset, dialect_.is_phaser ? overhang - tileset.offset : tileset.offset);
            for (const auto& [cell, tile] : sheet.tiles) {
                gids_[{index, tile->id}] = first + cell;
                if (tile->sprite) objects_.gids.try_emplace(tile->sprite.index, first + cell);
            }
        }
    }

    Cell data_cell(const assetrt::TileMap& tiles, Cell own) const {
        return {map_cell(tiles, own).x - cells_.x, map_cell(tiles, own).y - cells_.y};
    }

    std::uint32_t gid_of(assetrt::PlacedTile tile) {
        assetrt::TileFlips& flips = tile.flips;
        if (flips.diagonal && grid_.orientation == Orientation::staggered && dialect_.is_phaser)
            left_out.insert("diagonal flips of staggered tiles");
        // Engines' loaders would take the fourth flag for a part of the number.
        if (grid_.orientation == Orientation::hexagonal && (flips.diagonal || flips.turn_120) &&
            !dialect_.tiles_are_frames) {
            left_out.insert("the turning of hexagons");
            flips.diagonal = flips.turn_120 = false;
        }
        return gids_.at({tile.tileset, tile.id}) | (flips.x ? tiled_mirror_bit : 0) |
               (flips.y ? tiled_mirror_bit >> 1 : 0) | (flips.diagonal ? tiled_mirror_bit >> 2 : 0) |
               (flips.turn_120 ? tiled_mirror_bit >> 3 : 0);
    }

    tree::Record start_layer(assetrt::LayerId id, const char* type, std::uint8_t alpha,
                             const assetrt::TileMapDef& tiles = {}) {
        const assetrt::Layer& layer = scene_.layer(id);
        tree::Record record{{"id", layers_.size() + 1},
                            {"name", name_among(type, layer.name)},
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
        tree::List properties =
            tiled_properties(all_, SceneProperties(layer.properties, tiles.collision).all());
        add_tiled_blend(layer.blend, properties);
        if ((tiles.solid || !layer.collision) && layer.properties.find("collides") == nullptr)
            properties.emplace_back(
                tiled_property("collides", "bool", layer.collision && !tiles.collision.sensor));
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
            return shift_ + layer.offset + cell_box(tiles.grid(), own).min -
                   engine_corner(data_cell(tiles, own)) + Vec2{0, taller};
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
            // A solid layer makes its tiles solid, but not its values.
            assetrt::TileMapDef def = tiles.def();
            def.solid = def.solid && !key.holds_values;
            tree::Record record = start_layer(id, "tilelayer", key.alpha, def);
            record.add("width", cells_.width);
            record.add("height", cells_.height);
            record.add_unless("offsetx", key.x, 0.0F);
            record.add_unless("offsety", key.y, 0.0F);
            record.add("data", std::move(data));
            layers_.emplace_back(std::move(record));
        }
    }

    void add_objects(assetrt::LayerId id, tree::List objects) {
        tree::Record record = start_layer(id, "objectgroup", 255);
        const Vec2 offset = objects_.axes ? scene_.layer(id).offset : Vec2{};
        record.add_unless("offsetx", offset.x, 0.0F);
        record.add_unless("offsety", offset.y, 0.0F);
        record.add("draworder", scene_.layer(id).order == assetrt::DrawOrder::y ? "topdown" : "index");
        record.add("objects", std::move(objects));
        layers_.emplace_back(std::move(record));
    }

    void add_image_layer(assetrt::LayerId id, const PicturePiece& picture) {
        const assetrt::Sprite& sprite = all_.pack.sprite(picture.sprite);
        const assetrt::Texture& texture = scene_.texture(scene_.textures(id).front());
        const Vec2 corner = shift_ + scene_.layer(id).offset + picture.to_layer.origin;
        const PictureSheet sheet{
            .cell_size = sprite.size,
            .pictures = {{0, picture.sprite, assetrt::place({}, {}, to_vec2(sprite.size))}},
            .extrusion = 0};
        tree::Record record = start_layer(id, "imagelayer", 255);
        record.add("offsetx", corner.x + 0);
        record.add("offsety", corner.y + 0);
        record.add_if_any("repeatx", texture.repeat_x);
        record.add_if_any("repeaty", texture.repeat_y);
        record.add("image", add_image(sheet, exported_name(all_.pack, sprite.name, ExportNames::brief)).path);
        record.add("imagewidth", sprite.size.width);
        record.add("imageheight", sprite.size.height);
        layers_.emplace_back(std::move(record));
    }

    void add_layer(assetrt::LayerId id) {
        if (!scene_.emitters(id).empty()) left_out.insert("particles");
        if (!scene_.texts(id).empty()) left_out.insert("drawn text");
        if (const auto picture =
                dialect_.has_image_layers ? lone_picture(all_.pack, scene_, id) : std::nullopt)
            return add_image_layer(id, *picture);

        const assetrt::Layer& layer = scene_.layer(id);
        const assetrt::TileMap* tiles = scene_.tiles(id);
        tree::List objects = tree::list_of(scene_.textures(id), [&](assetrt::TextureId each) {
            return objects_.describe(layer, scene_.texture(each));
        });
        if (tiles != nullptr && !objects.empty()) add_objects(id, std::exchange(objects, {}));
        if (tiles != nullptr) add_tiles(id, *tiles);

        // Games count on the order of a map's objects, so it changes only where Tiled has no word for it.
        const std::vector as_listed(scene_.objects(id).begin(), scene_.objects(id).end());
        for (const assetrt::ObjectId each :
             layer.order == assetrt::DrawOrder::z ? in_drawing_order(scene_, id) : as_listed)
            objects.emplace_back(objects_.describe(layer, each));
        if (tiles == nullptr || !objects.empty()) add_objects(id, std::move(objects));
    }

    const Export& all_;
    const MapDialect& dialect_;
    const assetrt::Scene& scene_;
    std::string_view path_;
    SheetImages& images_;
    TiledObjects objects_;
    std::set<assetrt::SpriteId> shown_;  // By the map's tiles, if those are frames.
    assetrt::TileGrid grid_;
    Rect cells_;  // Of all the layers, in cells of the map.
    Vec2 shift_;  // From the scene to the engine's world.
    std::uint64_t cells_written_ = 0;
    std::uint32_t next_gid_ = 1;
    std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> gids_;  // By tileset and id.
    std::map<std::pair<std::string, std::string>, int> namesakes_;
    tree::List tilesets_;
    tree::List layers_;
};

}  // namespace

std::vector<std::string> json_map_paths(const assetrt::Pack& pack) {
    // Not every server takes a `#` in a file's name.
    std::vector<std::string> stems;
    for (const auto& scene : pack.scenes())
        std::ranges::replace(stems.emplace_back("maps/").append(scene.name), '#', '-');
    const std::vector<std::string_view> names(stems.begin(), stems.end());
    return file_names_for(names, ".json", {true, on_windows});
}

void write_tiled_maps(Export& all, const MapDialect& dialect, ExportFolder& folder,
                      ExportWarnings& warnings) {
    SheetImages images(all, "tilesets");
    Omissions omissions;
    std::map<std::string, std::string> renamed;
    for (std::uint32_t i = 0; i < dialect.paths.size(); ++i) {
        const assetrt::Scene scene = value_or_throw(assetrt::Scene::load(all.pack, assetrt::SceneId{i}));
        const std::string_view name = all.pack.scenes()[i].name;
        MapWriter writer(all, dialect, scene, dialect.paths[i], images);
        const std::string text =
            dialect.spell != nullptr ? dialect.spell(writer.write()) : tree::to_json(writer.write());
        all.side_files.push_back(
            {AssetKind::scene, std::string(name), std::string(name), folder.write(dialect.paths[i], text)});
        for (const std::string_view what : writer.left_out) omissions[what].push_back(name);
        renamed.merge(writer.renamed_tilesets);
    }
    for (const auto& [key, name] : renamed)
        warnings.push_back(fmt::format(
            "phaser has another texture of the name of the tileset '{}', so that is '{}'", name, key));
    images.write(folder, warnings);
    warn_of_omissions(fmt::format("{}'s maps", dialect.engine), omissions, warnings);
}

}  // namespace assetc
