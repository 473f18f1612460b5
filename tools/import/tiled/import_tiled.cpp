#include "import/tiled/import_tiled.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "import/context/level_rules.h"
#include "import/context/name_check.h"
#include "import/context/source_options.h"
#include "import/text/sniff.h"
#include "import/tiled/automapping.h"
#include "import/tiled/map_reading.h"
#include "import/tiled/picture_source.h"
#include "model/limits.h"
#include "model/suggest.h"

namespace assetc {
namespace tiled {
namespace {

/// What groups pass on to their layers.
struct Inherited {
    std::optional<std::uint32_t> parent;
    Vec2 offset;
    Vec2 parallax{1, 1};
    Color tint = assetrt::white;
    float opacity = 1;
};

Properties read_with_class(MapReading& map, const Node& node, std::string_view use) {
    return with_class_defaults(map.project, node.string("class"), use,
                               read_properties(map.project, node, &map.mentions), node);
}

void warn_not_drawn(const Node& node, std::string_view field, std::string message) {
    node.diagnostics().warning(node.place(field), "not-drawn", std::move(message));
}

/// False, once reported, if the map has no usable grid.
bool read_grid(const Node& root, MapReading& map, Scene& scene) {
    std::optional<Orientation> orientation;
    if (is_word(root.string("orientation"), "oblique")) {
        warn_not_drawn(root, "orientation", "an oblique map is drawn as an orthogonal one, without its skew");
        for (const char* name : {"skewx", "skewy"}) {
            scene.properties.push_back({fmt::format("tiled.{}", name), root.get<std::int64_t>(name, 0)});
        }
        orientation = Orientation::orthogonal;
    } else if (root.expect("orientation")) {
        orientation = root.choose<Orientation>("orientation", {{"orthogonal", Orientation::orthogonal},
                                                               {"isometric", Orientation::isometric},
                                                               {"staggered", Orientation::staggered},
                                                               {"hexagonal", Orientation::hexagonal}});
    }
    const int least = orientation >= Orientation::staggered ? 2 : 1;
    const auto width = root.require_in("tilewidth", least, limits::image_side);
    const auto height = root.require_in("tileheight", least, limits::image_side);
    map.size = {root.get_in("width", 0, Cell::limit).value_or(0),
                root.get_in("height", 0, Cell::limit).value_or(0)};
    map.infinite = root.get("infinite", false);
    if (!orientation || !width || !height) return false;

    TileGrid& grid = map.grid = {*orientation, {*width, *height}};
    const auto order = root.choose<TileOrder>("renderorder", {{"right-down", TileOrder::right_down},
                                                              {"right-up", TileOrder::right_up},
                                                              {"left-down", TileOrder::left_down},
                                                              {"left-up", TileOrder::left_up}});
    grid.order = order.value_or(TileOrder::right_down);
    grid.stagger_columns = root.choose<bool>("staggeraxis", {{"x", true}, {"y", false}}).value_or(false);
    grid.stagger_even = root.choose<bool>("staggerindex", {{"even", true}, {"odd", false}}).value_or(false);
    if (orientation == Orientation::hexagonal) {
        grid.hex_side = root.get_in("hexsidelength", 0, limits::image_side).value_or(0);
    } else if (orientation == Orientation::isometric) {
        const int half = *width / 2;
        grid.origin.x =
            isometric_projection(grid.cell_size, map.size.height).origin.x - static_cast<float>(half);
    }
    return true;
}

void read_image_layer(MapReading& map, const Node& node, std::string sprite_name, Layer& layer) {
    auto picture = has_image(node) ? PictureSource::open(map.context, node, true) : std::nullopt;
    if (!picture) return;
    const Size size = picture->size();
    layer.textures.push_back(
        {.name = layer.name,
         .sprite = picture->part(std::move(sprite_name), {0, 0, size.width, size.height}),
         .repeat_x = node.get("repeatx", false),
         .repeat_y = node.get("repeaty", false)});
    std::move(*picture).finish();
}

void read_blend_mode(const Node& node, std::string_view where, Layer& layer) {
    const std::string_view mode = trim(node.string("mode"));
    if (mode == "add") {
        layer.blend = BlendMode::additive;
    } else if (mode == "multiply") {
        layer.blend = BlendMode::multiply;
    } else if (!mode.empty() && mode != "normal") {
        warn_not_drawn(node, "mode",
                       fmt::format("{}: the blend mode {} is drawn as normal", where, quote(mode)));
        layer.properties.push_back({"tiled.mode", std::string(mode)});
    }
}

/// Reads what every kind of layer has, and adds its own part to what it inherits.
Layer read_layer_settings(MapReading& map, const Node& node, LayerKind kind, Inherited& inherited) {
    // Before Tiled 0.15 an image layer's x and y were its offset.
    const bool old_image =
        kind == LayerKind::image && node.xml() != nullptr && !node.has("offsetx") && !node.has("offsety");
    inherited.offset += {node.pixels(old_image ? "x" : "offsetx"), node.pixels(old_image ? "y" : "offsety")};
    const auto factor = [&](std::string_view name) { return node.get_in(name, -1e6F, 1e6F).value_or(1); };
    inherited.parallax = inherited.parallax * Vec2{factor("parallaxx"), factor("parallaxy")};
    if (!is_finite(inherited.parallax)) {
        node.diagnostics().error(node.place(), "bad-number",
                                 "the parallax factors of its groups multiply past any use");
    }
    inherited.tint = inherited.tint * node.tiled_color("tintcolor").value_or(assetrt::white);
    inherited.opacity *= std::clamp(node.get("opacity", 1.0F), 0.0F, 1.0F);

    Layer layer{.id = node.get("id", 0U),
                .name = std::string(node.string("name")),
                .type = std::string(node.string("class")),
                .parent = inherited.parent,
                .visible = node.get("visible", true),
                .offset = inherited.offset,
                .parallax = inherited.parallax,
                .tint = inherited.tint * with_opacity(inherited.opacity),
                .properties = read_with_class(map, node, "layer")};
    layer.collision = flag_property(layer.properties, "collision").value_or(true);
    return layer;
}

/// Reports a child of a map or group that is no layer, unless Tiled has it there for another purpose.
void report_other_child(const Node& node) {
    if (node.json() != nullptr) return node.reject("type", {"bad-value", "is not a kind of layer"});
    constexpr std::array<std::string_view, 7> known{"layer",   "objectgroup", "imagelayer",    "group",
                                                    "tileset", "properties",  "editorsettings"};
    const std::string_view name = node.xml()->name();
    if (std::ranges::find(known, name) != known.end()) return;
    node.diagnostics().warning(node.place(), "unknown-element",
                               fmt::format("a map has no element {}; it is ignored", quote(name)),
                               did_you_mean(name, known));
}

/// The box round the offsets of the layers that draw, and 0, 0.
Box read_layers(MapReading& map, const Node& owner, const Inherited& outer, Scene& scene) {
    Box offsets;
    for (const Node& node : owner.children("", "layers")) {
        const LayerKind kind = kind_of_layer(node);
        if (kind == LayerKind::none) {
            report_other_child(node);
            continue;
        }
        Inherited inherited = outer;
        Layer layer = read_layer_settings(map, node, kind, inherited);
        const std::string where = "layer " + quote(layer.name);
        inherited.parent = static_cast<std::uint32_t>(scene.layers.size());
        map.object_nodes.emplace_back();
        if (kind != LayerKind::group) read_blend_mode(node, where, layer);
        if (kind == LayerKind::tiles) {
            layer.tiles = read_tile_layer(map, node, where);
            apply_layer_rules(map.options, layer);
        } else if (kind == LayerKind::objects) {
            read_object_layer(map, node, where, layer);
        } else if (kind == LayerKind::image) {
            read_image_layer(map, node, fmt::format("{}#layer{}", scene.name, *inherited.parent), layer);
        }
        map.mention_layers.resize(map.mentions.size(), where);
        scene.layers.push_back(std::move(layer));

        const Box own = kind == LayerKind::group ? read_layers(map, node, inherited, scene)
                                                 : Box{inherited.offset, inherited.offset};
        offsets = {{std::min(offsets.min.x, own.min.x), std::min(offsets.min.y, own.min.y)},
                   {std::max(offsets.max.x, own.max.x), std::max(offsets.max.y, own.max.y)}};
    }
    return offsets;
}

/// Layers had no ids before Tiled 1.2.
void number_layers(std::vector<Layer>& layers) {
    std::uint32_t last = 0;
    for (const Layer& layer : layers) last = std::max(last, layer.id);
    for (Layer& layer : layers) {
        if (layer.id == 0) layer.id = ++last;
    }
}

std::optional<Scene> read_map(Project& project, const std::string& name, const Node& root) {
    ImportContext& context = project.context;
    const LevelOptions& options = context.options(name).level;
    MapReading map{context, project, options, TileCatalog(project, name, options)};
    Scene scene{.name = name,
                .type = std::string(root.string("class")),
                .background = root.tiled_color("backgroundcolor"),
                .parallax_origin = {root.pixels("parallaxoriginx"), root.pixels("parallaxoriginy")},
                .parallax_anchor = {0.5F, 0.5F},
                .layers_collide = true,
                .properties = read_with_class(map, root, "map"),
                .place = root.place()};
    map.mention_layers.resize(map.mentions.size(), "the map");
    if (!read_grid(root, map, scene) || !afford_cells(map, root)) return std::nullopt;

    map.catalog.add_tilesets(root.children("tileset", "tilesets"), map.gids);
    const Box offsets = read_layers(map, root, {}, scene);
    number_layers(scene.layers);
    settle_object_ids(map, scene.layers, std::max(root.get("nextobjectid", 1), 1));
    const Rect cells = settle_extent(map, scene.layers);
    const Box canvas = canvas_of(map.grid, cells, offsets);
    if (!canvas.empty()) scene.bounds = canvas;
    if (const Box level = canvas_of(map.grid, cells, {}); level != canvas) scene.level_bounds = level;
    apply_camera_properties(scene);

    RuleNameCheck names(options);
    names.add(scene);
    scene.tilesets = std::move(map.catalog).finish(map.used_tiles, names);
    names.report(scene.place, context.diagnostics());
    return scene;
}

std::size_t count_among(const std::vector<std::string>& names,
                        std::initializer_list<std::string_view> known) {
    return std::ranges::count_if(known,
                                 [&](std::string_view name) { return std::ranges::count(names, name) > 0; });
}

}  // namespace

LayerKind kind_of_layer(const Node& node) {
    const std::string_view kind = node.xml() != nullptr ? node.xml()->name() : trim(node.string("type"));
    if (kind == (node.xml() != nullptr ? "layer" : "tilelayer")) return LayerKind::tiles;
    if (kind == "objectgroup") return LayerKind::objects;
    if (kind == "imagelayer") return LayerKind::image;
    return kind == "group" ? LayerKind::group : LayerKind::none;
}

}  // namespace tiled

std::optional<Scene> read_tiled_map(ImportContext& context, SourceFile file) {
    const auto document = tiled::Document::parse(file, "map", context.diagnostics());
    if (!document) return std::nullopt;
    tiled::Project project(context, std::string(file.name));
    return tiled::read_map(project, std::string(file.name), document->root());
}

void import_tiled_map(ImportContext& context, SourceFile file) {
    const auto document = tiled::Document::parse(file, "map", context.diagnostics());
    if (!document) return;
    const std::string name(file.name);
    tiled::Project project(context, name);
    if (tiled::is_rule_map(project, name, document->root())) return context.skip();
    auto scene = tiled::read_map(project, name, document->root());
    if (scene && !context.diagnostics().failed()) context.add_scene(std::move(*scene));
}

void import_tiled_tileset(ImportContext& context, SourceFile file) {
    const std::string name(file.name);
    LevelOptions options = context.options(name).level;
    options.drop_unused_tiles = false;
    tiled::Project project(context, name);
    tiled::TileCatalog catalog(project, name, options);
    catalog.add_file(name);
    RuleNameCheck names(options);
    std::move(catalog).finish({}, names);
}

bool is_tiled_xml(std::span<const std::uint8_t> bytes) {
    if (xml_root_name(bytes) != "map") return false;
    return mentions_any(bytes, {"tiledversion", "tilewidth"}) ||
           tiled::count_among(xml_first_names(bytes, 8), {"tileset", "layer", "objectgroup", "imagelayer",
                                                          "editorsettings", "properties"}) > 0;
}

bool is_tiled_json(std::span<const std::uint8_t> bytes) {
    const std::vector<std::string> keys = json_top_level_keys(bytes);
    const std::size_t lists = tiled::count_among(keys, {"layers", "tilesets"});
    const std::size_t marks =
        tiled::count_among(keys, {"orientation", "infinite", "compressionlevel", "tiledversion"});
    return (lists > 0 && marks > 0) || (lists == 2 && tiled::count_among(keys, {"tilewidth"}) > 0) ||
           (tiled::count_among(keys, {"layers"}) > 0 && mentions_any(bytes, {R"("tilelayer")"}));
}

}  // namespace assetc
