#include <fmt/format.h>

#include <algorithm>

#include "import/context/level_rules.h"
#include "import/ldtk/level_parts.h"

namespace assetc::ldtk {
namespace {

Sizing read_sizing(JsonValue entity, JsonValue def, Vec2 pivot, int grid) {
    // Before entities could be resized, only their definition had a size.
    const auto side = [&](std::string_view key) {
        return (entity.has(key) || !def ? entity : def).get_in<float>(key, 0, farthest).value_or(grid);
    };
    Sizing sizing{{side("width"), side("height")}, Fill::contain, pivot};
    if (!def) return sizing;
    sizing.fill = def.choose<Fill>("tileRenderMode", {{"FitInside", Fill::contain},
                                                      {"Stretch", Fill::stretch},
                                                      {"Cover", Fill::cover},
                                                      {"Crop", Fill::cover},
                                                      {"Repeat", Fill::repeat},
                                                      {"NineSlice", Fill::repeat},
                                                      {"FullSizeCropped", Fill::crop},
                                                      {"FullSizeUncropped", Fill::overflow}})
                      .value_or(Fill::contain);
    if (def.string("tileRenderMode") == "NineSlice") {
        const auto border = [&](std::size_t i) {
            return std::clamp(def["nineSliceBorders"].at(i).as<int>().value_or(2), 0, farthest);
        };
        sizing.nine_slice =
            Borders{.left = border(3), .top = border(0), .right = border(1), .bottom = border(2)};
    }
    return sizing;
}

// Before version 1.0 a tile had no opacity of its own.
float tile_opacity(JsonValue def) {
    if (!def) return 1;
    if (const auto opacity = def.get_in("tileOpacity", 0.0F, 1.0F)) return *opacity;
    if (def.get("hollow", false)) return 0.25F;
    return def.string("renderMode") == "Tile" ? def.get_in("fillOpacity", 0.0F, 1.0F).value_or(1) : 1;
}

Object read_entity(LevelDraft& draft, JsonValue json, int grid, const Layer& layer) {
    Project& project = draft.project;
    const JsonValue def = project.entity_def(json.get("defUid", -1));
    Object object;
    object.id = ++draft.last_object_id;
    object.name = object.type = json.require<std::string>("__identifier").value_or("");

    Placement& placement = object.placement;
    placement.anchor = Anchor::pivot;
    placement.position = json.has("x") ? Vec2{json.get("x", 0.0F), json.get("y", 0.0F)}
                                       : read_pair(json, "px").value_or(Vec2{});
    Vec2 pivot = def ? Vec2{def.get("pivotX", 0.0F), def.get("pivotY", 0.0F)} : Vec2{};
    if (json.has("__pivot")) pivot = read_pair(json, "__pivot").value_or(pivot);
    placement.pivot_fraction = pivot;
    placement.sizing = read_sizing(json, def, pivot, grid);

    const bool round = def && def.string("renderMode") == "Ellipse";
    object.figures.push_back(
        {round ? FigureKind::ellipse : FigureKind::rectangle, {{}, placement.sizing->size}});
    object.collider = Collider::figures;
    object.collidable = true;

    const std::string owner = fmt::format("entity {} in layer {} of {}", quote(object.name),
                                          quote(layer.name), quote(draft.level.part));
    object.properties = read_fields(draft, json, owner, grid);
    if (json.has("iid")) object.properties.push_back({"__iid", std::string(json.string("iid"))});
    const JsonItems tags = json.has("__tags") || !def ? json.array("__tags") : def.array("tags");
    if (!tags.empty() &&
        project.context.afford(Quota::copied_bytes, tags.size() * sizeof(Property), json.place()))
        object.properties.push_back({"__tags", read_texts(tags)});

    // An animation from a rule takes the place of the tile, which is often only the editor's icon.
    apply_object_rules(project.context, project.options, object, draft.level.path_place(json));
    if (!object.clips.empty() || !json.has("__tile")) return object;
    if (const Ref sprite = project.tilesets.sprite(json.object("__tile")); sprite.given()) {
        object.clips.push_back({{}, sprite});
        placement.tint.a = to_byte(tile_opacity(def));
        // Again, now that a collider has a picture to follow.
        apply_object_rules(project.context, project.options, object, draft.level.path_place(json));
    }
    return object;
}

}  // namespace

void read_entities(LevelDraft& draft, JsonValue json, int grid, Layer& layer) {
    for (const JsonValue entity : json.array("entityInstances")) {
        layer.objects.push_back(read_entity(draft, entity, grid, layer));
    }
}

}  // namespace assetc::ldtk
