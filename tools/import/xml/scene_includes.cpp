#include "import/xml/scene_includes.h"

#include <algorithm>
#include <numeric>

#include "import/context/weight.h"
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
        if (object.attachment) object.attachment->parent += by;
        shift_object_refs(object.properties, by);
    }
}

// `named` maps names to anything.
template <class Named>
std::string hint_for(XmlElement element, std::string_view typed, const Named& named) {
    if (!element.diagnostics().wants_hints()) return {};
    std::vector<std::string_view> names;
    names.reserve(named.size());
    for (const auto& entry : named) names.emplace_back(entry.first);
    return list_choices(typed, names);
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
    auto& [maps, by_part] = entry->second;
    if (is_new) {
        maps = import_maps(element, *file);
        for (std::size_t i = 0; i < maps.size(); ++i)
            by_part.try_emplace(maps[i].scene.name.substr(file->size()), i);
    }
    if (maps.empty()) return nullptr;
    const std::string part = to_nfc(path.substr(split)).value_or("");
    if (part.empty()) return &maps.front();
    if (const auto found = by_part.find(part); found != by_part.end()) return &maps[found->second];
    element.reject("file",
                   {"missing-level", "names no level of that file", hint_for(element, part, by_part)});
    return nullptr;
}

// In order, with the members of each group, which follow it.
std::vector<std::size_t> LayerIncluder::choose_layers(XmlElement element, Map& map) {
    const std::vector<Layer>& layers = map.scene.layers;
    std::vector<std::size_t> chosen;
    if (!element.has("layer")) {
        chosen.resize(layers.size());
        std::iota(chosen.begin(), chosen.end(), std::size_t{0});
        return chosen;
    }
    for (std::size_t i = map.layers_by_name.size(); i < layers.size(); ++i)
        map.layers_by_name.emplace(trim(layers[i].name), i);
    const std::string_view wanted = trim(element.string("layer"));
    for (auto [match, end] = map.layers_by_name.equal_range(wanted); match != end; ++match) {
        const std::size_t first = match->second;
        if (!chosen.empty() && first <= chosen.back()) continue;
        chosen.push_back(first);
        for (std::size_t i = first + 1; i < layers.size() && layers[i].parent >= first; ++i)
            chosen.push_back(i);
    }
    if (chosen.empty())
        element.reject("layer", {"missing-layer", "is not a layer of the map",
                                 hint_for(element, wanted, map.layers_by_name)});
    return chosen;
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
    if (map == nullptr || context_.is_spent(Quota::copied_bytes)) return nullptr;

    const std::vector<std::size_t> chosen = choose_layers(element, *map);
    const std::size_t start = scene_.layers.size();
    for (const std::size_t number : chosen) {
        const Layer& original = map->scene.layers[number];
        // The first copy is no larger than the map that it comes from.
        if (map->included[number] && !(context_.afford(Quota::copied_bytes, sizeof(Layer), element.place()) &&
                                       afford_copies(context_, original, 1, element))) {
            break;
        }
        map->included[number] = true;
        Layer& layer = scene_.layers.emplace_back(original);
        layer.parent.reset();
        if (original.parent) {
            const auto group = std::ranges::lower_bound(chosen, *original.parent);
            if (*group == *original.parent)
                layer.parent = static_cast<std::uint32_t>(start + (group - chosen.begin()));
        }
        layer.offset += offset;
        if (layer.tiles) shift_tilesets(*layer.tiles, adopt_tilesets(*map));
        shift_object_ids(layer, id_offset);
    }
    return &map->scene;
}

}  // namespace assetc
