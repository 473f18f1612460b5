#include "import/xml/scene_includes.h"

#include <algorithm>

#include "import/ldtk/import_ldtk.h"
#include "import/tiled/import_tiled.h"
#include "import/xml/xml_values.h"
#include "model/names.h"

namespace assetc {
namespace {

void shift_object_refs(Properties& properties, std::uint32_t by) {
    for (Property& property : properties) {
        // Editors write 0 for "no object".
        if (auto* ref = std::get_if<ObjectRef>(&property.value); ref != nullptr && ref->id != 0)
            ref->id += by;
        if (auto* record = std::get_if<PropertyRecord>(&property.value))
            shift_object_refs(record->members, by);
        if (auto* list = std::get_if<PropertyList>(&property.value)) shift_object_refs(list->items, by);
    }
}

void shift_object_ids(Layer& layer, std::uint32_t by) {
    shift_object_refs(layer.properties, by);
    for (Object& object : layer.objects) {
        object.id += by;
        shift_object_refs(object.properties, by);
    }
}

}  // namespace

std::vector<LayerIncluder::Map> LayerIncluder::import_maps(XmlElement element, const std::string& file) {
    std::vector<Map> maps;
    const auto source = context_.read(file);
    if (!source) return maps;
    const std::string extension = extension_of(file);
    if (extension == "ldtk" || (extension == "json" && is_ldtk_json(source->bytes))) {
        for (Scene& level : read_ldtk_levels(context_, *source)) maps.push_back({std::move(level)});
    } else if (extension == "tmx" || extension == "tmj" || extension == "json" ||
               is_tiled_xml(source->bytes)) {
        if (auto map = read_tiled_map(context_, *source)) maps.push_back({std::move(*map)});
    } else {
        element.reject("file", {"bad-value", "is neither a Tiled map nor an LDtk project", {}});
    }
    return maps;
}

LayerIncluder::Map* LayerIncluder::find_map(XmlElement element) {
    if (!element.expect("file")) return nullptr;
    const std::string_view path = trim(element.string("file"));
    const Place place = element.place("file");
    auto file = context_.try_resolve(path, place);
    const std::size_t split = file ? path.size() : std::min(path.rfind('#'), path.size());
    if (!file) file = context_.resolve(path.substr(0, split), place);
    if (!file) return nullptr;

    const auto [entry, is_new] = files_.try_emplace(*file);
    if (is_new) entry->second = import_maps(element, *file);
    if (entry->second.empty()) return nullptr;
    const std::string part = to_nfc(path.substr(split)).value_or("");
    std::vector<std::string_view> parts;
    for (Map& map : entry->second) {
        parts.push_back(std::string_view(map.scene.name).substr(file->size()));
        if (part.empty() || part == parts.back()) return &map;
    }
    element.reject("file", {"missing-level", "names no level of that file", list_choices(part, parts)});
    return nullptr;
}

std::uint32_t LayerIncluder::adopt_tilesets(Map& map) {
    if (!map.first_tileset) {
        map.first_tileset = static_cast<std::uint32_t>(scene_.tilesets.size());
        std::ranges::move(map.scene.tilesets, std::back_inserter(scene_.tilesets));
    }
    return *map.first_tileset;
}

const Scene* LayerIncluder::include(XmlElement element) {
    const Vec2 offset = read_point(element);
    const auto id_offset = static_cast<std::uint32_t>(element.get_in("idoffset", 0, INT32_MAX).value_or(0));
    Map* const map = find_map(element);
    if (map == nullptr) return nullptr;

    const bool wants_all = !element.has("layer");
    const std::string_view wanted = trim(element.string("layer"));
    const std::size_t earlier_layers = scene_.layers.size();
    std::vector<std::string_view> names;
    std::vector<std::optional<std::uint32_t>> positions;  // Of each of the map's layers, in the scene.
    for (const Layer& original : map->scene.layers) {
        const auto parent = original.parent ? positions[*original.parent] : std::nullopt;
        names.push_back(original.name);
        positions.emplace_back();
        if (!wants_all && !parent && original.name != wanted) continue;
        positions.back() = static_cast<std::uint32_t>(scene_.layers.size());
        Layer& layer = scene_.layers.emplace_back(original);
        layer.parent = parent;
        layer.offset += offset;
        if (layer.tiles) shift_tilesets(*layer.tiles, adopt_tilesets(*map));
        shift_object_ids(layer, id_offset);
    }
    if (!wants_all && scene_.layers.size() == earlier_layers) {
        element.reject("layer", {"missing-layer", "is not a layer of the map", list_choices(wanted, names)});
    }
    return &map->scene;
}

}  // namespace assetc
