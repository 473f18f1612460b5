#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "import/context/level_rules.h"
#include "import/context/weight.h"
#include "import/tiled/map_reading.h"

namespace assetc::tiled {
namespace {

/// The flips that turn a tile do so about its centre, which comes to another pivot for the whole turn.
void apply_flips(TileFlips flips, bool hexagonal, Placement& placement) {
    const bool swapped = flips.diagonal && !hexagonal;
    placement.flip_x = swapped ? flips.y : flips.x;
    placement.flip_y = swapped ? !flips.x : flips.y;
    const float hex_turn = (flips.diagonal ? 60.0F : 0.0F) + (flips.turn_120 ? 120.0F : 0.0F);
    if (!swapped && (!hexagonal || hex_turn == 0)) return;

    const float turn = swapped ? 90 : hex_turn;
    const Vec2 half = placement.sizing->size / 2;
    const float shift = swapped ? half.y - half.x : 0;
    const Vec2 to_center = half + Vec2{shift, shift} - *placement.pivot;
    placement.pivot = half - assetrt::place({}, {}, {1, 1}, -turn) * to_center;
    placement.rotation += turn;
}

/// Gives an object its tile's picture, class, properties and shapes, where Tiled draws them.
void dress_as_tile(MapReading& map, const Node& node, const ObjectSpec& spec, Object& object) {
    const Tileset& tileset = map.catalog.tileset(*spec.tile);
    const TileSpec& extra = map.catalog.tile(*spec.tile);
    const Tile& tile = extra.tile;
    if (!afford_copies(map.context, tile.class_name, 1, node) ||
        !afford_copies(map.context, extra.properties, 1, node) ||
        !afford_copies(map.context, extra.figures, 1, node))
        return;
    map.used_tiles.push_back(*spec.tile);
    if (object.type.empty()) object.type = tile.class_name;
    object.properties = merge_properties(extra.properties, object.properties);
    if (const Ref asset = map.catalog.asset_of(*spec.tile); asset.given())
        object.clips.push_back({{}, asset});

    const Vec2 own = to_vec2(extra.size == Size{} ? map.grid.cell_size : extra.size);
    const Vec2 size{spec.size.x != 0 ? std::abs(spec.size.x) : own.x,
                    spec.size.y != 0 ? std::abs(spec.size.y) : own.y};
    Vec2 scale{size.x / own.x, size.y / own.y};
    if (tileset.keep_aspect) scale.x = scale.y = std::min(scale.x, scale.y);

    const bool isometric = map.grid.orientation == Orientation::isometric;
    Placement& placement = object.placement;
    placement.pivot =
        size * tileset.object_alignment.value_or(Vec2{isometric ? 0.5F : 0, 1}) - tileset.offset * scale;
    placement.scale = {spec.size.x < 0 ? -1.0F : 1.0F, spec.size.y < 0 ? -1.0F : 1.0F};
    placement.sizing = Sizing{size, tileset.keep_aspect ? Fill::contain : Fill::stretch};
    apply_flips(spec.tile->flips, map.grid.orientation == Orientation::hexagonal, placement);

    const Transform to_frame{{scale.x, 0}, {0, scale.y}, (size - own * scale) / 2};
    for (const Figure& figure : extra.figures) object.figures.push_back(mapped(figure, to_frame));
    object.solid = tile.solid;
    object.one_way = tile.collision.one_way;
    object.collidable = tile.collision.sensor;
    if (tile.collision.category != 0) object.category = tile.collision.category;
    object.collides_with = tile.collision.collides_with;
}

Object make_object(MapReading& map, const Node& node, ObjectSpec spec, const Transform& projection) {
    Object object{.name = std::move(spec.name), .type = std::move(spec.type)};
    object.properties = std::move(spec.properties);
    object.placement = {.position = projection * spec.position,
                        .anchor = Anchor::pivot,
                        .pivot = Vec2{},
                        .rotation = spec.rotation.value_or(0),
                        .tint = with_opacity(spec.opacity.value_or(1)),
                        .visible = spec.visible.value_or(true)};
    if (spec.tile) {
        dress_as_tile(map, node, spec, object);
    } else {
        // Text stays upright on any grid.
        const Figure figure = figure_of(spec);
        const Transform axes{projection.x_axis, projection.y_axis};
        object.figures.push_back(figure.kind == FigureKind::text ? figure : mapped(figure, axes));
        if (object.figures.back().kind != figure.kind) {
            const char* word = figure.kind == FigureKind::ellipse   ? "ellipse"
                               : figure.kind == FigureKind::capsule ? "capsule"
                                                                    : "rectangle";
            object.properties.push_back({"tiled.shape", std::string(word)});
        }
    }
    object.properties =
        with_class_defaults(map.project, object.type, "object", std::move(object.properties), node);
    if (!object.figures.empty()) {
        object.collider = Collider::figures;
        object.collidable = true;
    }
    return object;
}

std::vector<Node> sorted_by_y(const std::vector<Node>& objects) {
    std::multimap<float, Node> by_y;
    for (const Node& object : objects)
        by_y.emplace(parse_value<float>(object.string("y")).value_or(0), object);
    std::vector<Node> sorted;
    sorted.reserve(objects.size());
    for (const auto& entry : by_y) sorted.push_back(entry.second);
    return sorted;
}

}  // namespace

Color with_opacity(float opacity) {
    return {255, 255, 255, static_cast<std::uint8_t>(std::lround(std::clamp(opacity, 0.0F, 1.0F) * 255))};
}

void read_object_layer(MapReading& map, const Node& node, std::string_view where, Layer& layer) {
    const bool isometric = map.grid.orientation == Orientation::isometric;
    const Transform projection =
        isometric ? isometric_projection(map.grid.cell_size, map.size.height) : Transform{};
    const bool by_y = node.choose<bool>("draworder", {{"topdown", true}, {"index", false}}).value_or(true);
    std::vector<Node>& nodes = map.object_nodes.back() = node.children("object", "objects");

    // On an isometric map Tiled sorts along the grid's y, not the screen's, so that order is fixed here.
    layer.order = by_y && !isometric ? DrawOrder::y : DrawOrder::file;
    if (by_y && isometric) nodes = sorted_by_y(nodes);
    const bool solid = is_solid_layer(map.options, layer);
    const bool one_way = flag_property(layer.properties, "one_way").value_or(false);
    layer.objects.reserve(nodes.size());
    for (const Node& entry : nodes) {
        ObjectSpec spec = map.catalog.read_object(entry, map.gids, where, &map.mentions);
        if (spec.text && !spec.tile) {
            Text& text = layer.texts.emplace_back(text_of(spec));
            text.name = spec.name;
            text.object = static_cast<std::uint32_t>(layer.objects.size());
        }
        Object object = make_object(map, entry, std::move(spec), projection);
        object.id = entry.get_in<std::uint32_t>("id", 0, INT32_MAX).value_or(0);
        object.solid = object.solid || solid;
        object.one_way = object.one_way || one_way;
        apply_object_rules(map.context, map.options, object, entry.place());
        layer.objects.push_back(std::move(object));
    }
}

void settle_object_ids(MapReading& map, std::vector<Layer>& layers, std::uint32_t next_id) {
    std::set<std::uint32_t> unclaimed;
    for (const Layer& layer : layers) {
        for (const Object& object : layer.objects) unclaimed.insert(object.id);
    }
    if (!unclaimed.empty()) next_id = std::max(next_id, *unclaimed.rbegin() + 1);
    unclaimed.erase(0);

    // No new id may be one that is mentioned, or a reference that dangles would come to life.
    std::set<std::uint32_t> dangling;
    for (std::size_t i = 0; i < map.mentions.size(); ++i) {
        const auto& [id, place] = map.mentions[i];
        if (unclaimed.contains(id)) continue;
        dangling.insert(id);
        map.context.diagnostics().warning(
            place, "missing-object",
            fmt::format("{}: a property refers to object {}, which the map lacks", map.mention_layers[i],
                        id));
    }
    for (std::size_t l = 0; l < layers.size(); ++l) {
        for (std::size_t o = 0; o < layers[l].objects.size(); ++o) {
            std::uint32_t& id = layers[l].objects[o].id;
            if (unclaimed.erase(id) != 0) continue;
            while (dangling.contains(next_id)) ++next_id;
            if (id != 0) {
                map.context.diagnostics().warning(
                    map.object_nodes[l][o].place("id"), "duplicate-id",
                    fmt::format("layer {}: an earlier object has the id {}, so this one becomes {}",
                                quote(layers[l].name), id, next_id));
            }
            id = next_id++;
        }
    }
}

}  // namespace assetc::tiled
