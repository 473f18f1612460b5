#include "import/ldtk/project.h"

#include <algorithm>

#include "import/context/source_options.h"
#include "model/names.h"

namespace assetc::ldtk {
namespace {

std::map<int, JsonValue> by_uid(JsonItems definitions) {
    std::map<int, JsonValue> defs;
    for (const JsonValue def : definitions) {
        if (const auto uid = def.require<int>("uid")) defs.try_emplace(*uid, def);
    }
    return defs;
}

}  // namespace

std::vector<JsonValue> Level::layers() const {
    std::vector<JsonValue> all;
    for (const JsonValue layer : json.array("layerInstances")) all.push_back(layer);
    std::ranges::reverse(all);
    return all;
}

Project::Project(ImportContext& import_context, SourceFile source, JsonValue json)
    : context(import_context),
      file(source),
      root(json),
      options(context.options(file.name).level),
      tilesets(context, file.name, root.object("defs").array("tilesets"), options),
      layer_defs_(by_uid(root["defs"].array("layers"))),
      entity_defs_(by_uid(root["defs"].array("entities"))) {
    // A project of one world keeps that world's values in its root.
    const JsonItems worlds = root.array("worlds");
    if (worlds.empty()) add_world(root, false);
    for (const JsonValue world : worlds) add_world(world, worlds.size() > 1);
    for (std::size_t i = 0; i < levels.size(); ++i) index_level(i);
}

void Project::add_world(JsonValue world, bool one_of_several) {
    if (!world.expect("levels")) return;
    const std::string_view layout = world.string("worldLayout");
    Vec2 next_in_line;
    for (const JsonValue entry : world.array("levels")) {
        const auto name = entry.require<std::string>("identifier");
        if (!name) continue;
        Level level{entry, entry, entry.has("externalRelPath") && !entry.has("layerInstances"), *name,
                    world.string("identifier")};
        if (one_of_several) level.part = std::string(level.world) + '/' + level.part;
        level.part = to_nfc(level.part).value_or(level.part);
        if (level.separate) level.json = open_level_file(entry["externalRelPath"]);

        // Linear layouts save no positions.
        const bool linear = layout.starts_with("Linear") || !entry.has("worldX");
        level.world_position =
            linear ? next_in_line : Vec2{entry.get("worldX", 0.0F), entry.get("worldY", 0.0F)};
        const auto side = [&](std::string_view key) {
            return entry.get_in<float>(key, 0, farthest).value_or(0);
        };
        next_in_line += layout == "LinearVertical" ? Vec2{0, side("pxHei")} : Vec2{side("pxWid"), 0};
        levels.push_back(std::move(level));
    }
}

JsonValue Project::open_level_file(JsonValue path) {
    const auto source = context.open(path.text().value_or(""), path.place());
    if (!source) return {};
    context.consume(std::string(source->name));
    const auto [known, is_new] = level_files_.try_emplace(source->name);
    if (!is_new) {
        report_value(context.diagnostics(), path.place(), path.key(), source->name,
                     {"duplicate-name", "is the file of an earlier level", {}});
        return {};
    }
    known->second = JsonDocument::parse(*source, context.diagnostics());
    return known->second ? known->second->root() : JsonValue{};
}

void Project::index_level(std::size_t position) {
    const Level& level = levels[position];
    for (const std::string_view key : {"iid", "uid"}) {
        if (level.entry.has(key)) levels_by_id_.try_emplace(level.entry.string(key), position);
    }
    if (!level.json) return;
    std::uint32_t id = 0;
    for (const JsonValue layer : level.layers()) {
        for (const JsonValue entity : layer.array("entityInstances")) {
            entities_.try_emplace(entity.string("iid"), EntityAddress{position, ++id});
        }
    }
    entities_.erase("");
}

JsonValue Project::find(const std::map<int, JsonValue>& defs, int uid) {
    const auto found = defs.find(uid);
    return found == defs.end() ? JsonValue{} : found->second;
}

JsonValue Project::tileset_uid(JsonValue layer) const {
    if (layer.has("__tilesetDefUid")) return layer["__tilesetDefUid"];
    const JsonValue def = layer_def(parse_value<int>(layer.string("layerDefUid")).value_or(-1));
    if (layer.has("overrideTilesetUid") || !def) return layer["overrideTilesetUid"];
    return def[def.has("tilesetDefUid") ? "tilesetDefUid" : "autoTilesetDefUid"];
}

const Level* Project::find_level(JsonValue neighbor) const {
    const auto found =
        levels_by_id_.find(neighbor.string(neighbor.has("levelIid") ? "levelIid" : "levelUid"));
    return found == levels_by_id_.end() ? nullptr : &levels[found->second];
}

const EntityAddress* Project::find_entity(std::string_view iid) const {
    const auto found = entities_.find(iid);
    return found == entities_.end() ? nullptr : &found->second;
}

Ref Project::refer_to(const Level& level) const {
    return context.refer(std::string(file_name_of(file.name)) + '#' + level.part, level.entry.place(),
                         Wants::scene);
}

}  // namespace assetc::ldtk
