#include "import/ldtk/import_ldtk.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "import/context/level_rules.h"
#include "import/context/weight.h"
#include "import/ldtk/level_parts.h"
#include "import/text/sniff.h"
#include "model/limits.h"

namespace assetc {
namespace ldtk {
namespace {

// In LDtk 0 is no parallax, and 1 stands still.
void read_parallax(JsonValue def, Layer& layer) {
    const auto read = [&](std::string_view key) { return def.get_in(key, -1e6F, 1e6F); };
    const float both = read("parallaxFactor").value_or(0);
    const Vec2 factor{read("parallaxFactorX").value_or(both), read("parallaxFactorY").value_or(both)};
    layer.parallax = Vec2{1, 1} - factor;
    if (factor.x == 0 || !def.get("parallaxScaling", true)) return;
    // A layer that is scaled by as much as it lags is one that is seen from farther away.
    layer.zoom = std::max(layer.parallax.x, 0.01F);
    layer.parallax = layer.parallax / layer.zoom;
}

Layer read_layer(LevelDraft& draft, JsonValue json) {
    const JsonValue def = draft.project.layer_def(json.get("layerDefUid", -1));
    Layer layer;
    layer.name = json.require<std::string>("__identifier").value_or("");
    layer.type = trim(json.require<std::string_view>("__type").value_or(""));
    layer.visible = json.get("visible", true);
    layer.tint.a = to_byte(json.get_in("__opacity", 0.0F, 1.0F)
                               .value_or(def ? def.get_in("displayOpacity", 0.0F, 1.0F).value_or(1) : 1));
    layer.offset = {json.get("__pxTotalOffsetX", json.get("pxOffsetX", 0.0F)),
                    json.get("__pxTotalOffsetY", json.get("pxOffsetY", 0.0F))};
    if (json.has("iid")) layer.properties.push_back({"__iid", std::string(json.string("iid"))});
    if (def) read_parallax(def, layer);

    const auto grid = json.require_in("__gridSize", 1, limits::image_side);
    read_entities(draft, json, grid.value_or(1), layer);
    if (layer.type == "Entities") {
        if (!is_solid_layer(draft.project.options, layer)) return layer;
        for (Object& object : layer.objects)
            object.solid = flag_property(object.properties, "solid").value_or(true);
    } else if (layer.type == "Tiles" || layer.type == "AutoLayer" || layer.type == "IntGrid") {
        if (grid) read_tile_layer(draft, json, def, *grid, layer);
    } else if (json.has("__type")) {
        json.reject("__type",
                    {"bad-value", "is not a kind of layer", "use IntGrid, Entities, Tiles or AutoLayer"});
    }
    return layer;
}

void read_neighbors(LevelDraft& draft) {
    // The project's list is the newer, as a level's own file is not saved when its neighbours move.
    for (const JsonValue neighbor : draft.level.entry.array("__neighbours")) {
        if (const Level* level = draft.project.find_level(neighbor)) {
            draft.scene.neighbors.push_back(
                {draft.project.refer_to(*level), std::string(neighbor.string("dir"))});
        } else {
            neighbor.diagnostics().warning(
                neighbor.place(), "missing-level",
                fmt::format("a neighbour of {} is not in the project", quote(draft.level.part)));
        }
    }
}

// The names of each enum's values, in order.
PropertyRecord read_enums(JsonValue defs) {
    PropertyRecord enums;
    for (const std::string_view key : {"enums", "externalEnums"}) {
        for (const JsonValue def : defs.array(key)) {
            PropertyList names;
            for (const JsonValue value : def.array("values"))
                names.items.push_back({{}, std::string(value.string("id"))});
            enums.members.push_back({std::string(def.string("identifier")), std::move(names)});
        }
    }
    return enums;
}

void read_level_values(LevelDraft& draft, const PropertyRecord& enums) {
    const Level& level = draft.level;
    Scene& scene = draft.scene;
    scene.title = level.entry.string("identifier");
    scene.bounds = Box{{}, assetrt::to_vec2(draft.size)};
    scene.background = level.json.color("__bgColor");
    for (const auto& fallback : {level.json.color("bgColor"), draft.project.root.color("defaultLevelBgColor"),
                                 draft.project.root.color("bgColor")}) {
        if (!scene.background) scene.background = fallback;
    }
    // The editor lines the layers up when the level is in the middle of the view.
    scene.parallax_origin = scene.bounds->center();
    scene.parallax_anchor = {0.5F, 0.5F};
    scene.layers_collide = true;
    scene.world_position = level.world_position;
    scene.world_depth = level.entry.get("worldDepth", 0);
    read_neighbors(draft);

    scene.properties = read_fields(draft, level.json, "level " + quote(level.part), 0);
    apply_camera_properties(scene);
    if (level.entry.has("iid")) scene.properties.push_back({"__iid", std::string(level.entry.string("iid"))});
    if (!level.world.empty()) scene.properties.push_back({"__world", std::string(level.world)});
    if (!enums.members.empty() && afford_copies(draft.project.context, enums, 1, level.entry))
        scene.properties.push_back({"__enums", enums});
}

void add_tilesets(LevelDraft& draft) {
    Project& project = draft.project;
    std::vector<std::vector<std::uint32_t>> used(draft.tilesets.size());
    for (const Layer& layer : draft.scene.layers) {
        if (!layer.tiles) continue;
        for (const PlacedTile& tile : layer.tiles->palette) used[tile.tileset].push_back(tile.id);
    }
    for (std::size_t i = 0; i < used.size(); ++i) {
        const TilesetDef* def = draft.tilesets[i];
        if (def == nullptr) continue;
        draft.scene.tilesets[i] = project.options.drop_unused_tiles
                                      ? project.tilesets.part(*def, std::move(used[i]), draft.scene.name)
                                      : project.tilesets.whole(*def);
    }
}

// A faulty level still gives a scene, so that what refers to it is not blamed as well.
Scene read_level(Project& project, const Level& level, const PropertyRecord& enums) {
    LevelDraft draft{project, level};
    Scene& scene = draft.scene;
    scene.name = project.scene_name(level);
    scene.place = level.entry.place("identifier");
    if (!level.json) return std::move(scene);
    draft.size = {level.json.require_in("pxWid", 1, farthest).value_or(1),
                  level.json.require_in("pxHei", 1, farthest).value_or(1)};
    read_level_values(draft, enums);

    if (auto background = read_background(draft)) scene.layers.push_back(std::move(*background));
    level.json.expect("layerInstances");
    for (const JsonValue layer : level.layers()) scene.layers.push_back(read_layer(draft, layer));
    for (std::uint32_t i = 0; i < scene.layers.size(); ++i) scene.layers[i].id = i;
    project.names.add(scene);
    add_tilesets(draft);
    return std::move(scene);
}

void read_project(ImportContext& context, SourceFile file, const std::function<void(Scene&&)>& take) {
    const auto document = JsonDocument::parse(file, context.diagnostics());
    if (!document || !document->root().expect("defs")) return;
    Project project(context, file, document->root());
    const PropertyRecord enums = read_enums(project.root["defs"]);
    for (const Level& level : project.levels) take(read_level(project, level, enums));
    project.tilesets.finish(project.names);
    project.names.report(project.root.place(), context.diagnostics());
}

}  // namespace
}  // namespace ldtk

bool is_ldtk_json(std::span<const std::uint8_t> bytes) {
    const std::vector<std::string> keys = json_top_level_keys(bytes);
    return std::ranges::count(keys, "jsonVersion") > 0 && std::ranges::count(keys, "defs") > 0;
}

void import_ldtk(ImportContext& context, SourceFile file) {
    ldtk::read_project(context, file, [&](Scene&& scene) { context.add_scene(std::move(scene)); });
}

std::vector<Scene> read_ldtk_levels(ImportContext& context, SourceFile file) {
    std::vector<Scene> scenes;
    ldtk::read_project(context, file, [&](Scene&& scene) { scenes.push_back(std::move(scene)); });
    return scenes;
}

}  // namespace assetc
