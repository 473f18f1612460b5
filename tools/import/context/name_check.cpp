#include "import/context/name_check.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/suggest.h"

namespace assetc {
namespace {

void warn_of_slips(std::string_view key, const std::vector<std::string>& wanted,
                   const std::set<std::string>& present, std::string_view thing, const Place& place,
                   Diagnostics& diagnostics) {
    const std::set<std::string_view> named(wanted.begin(), wanted.end());
    std::vector<std::string_view> others;
    for (const std::string& name : present) {
        if (!name.empty() && !named.contains(name)) others.emplace_back(name);
    }
    std::ptrdiff_t comparisons_left = 1'000'000;
    for (const std::string& name : wanted) {
        // An IntGrid value's number is no slip for a name.
        if (present.contains(name) || name.find_first_not_of("0123456789") == std::string::npos) continue;
        comparisons_left -= std::ssize(others);
        if (comparisons_left < 0) return;
        std::string hint = did_you_mean(name, others);
        if (hint.empty()) continue;
        diagnostics.warning(place, "misspelt-name",
                            fmt::format("{} names '{}', which is no {} of this file", key, name, thing),
                            std::move(hint));
    }
}

}  // namespace

void RuleNameCheck::add(const Scene& scene) {
    for (const Layer& layer : scene.layers) {
        layers_.insert({layer.name, layer.type});
        if (!options_.classes.empty()) {
            for (const Object& object : layer.objects) classes_.insert(object.type);
        }
        if (!layer.tiles) continue;
        for (const CellValue& value : layer.tiles->legend) values_.insert({value.name, value.group});
    }
}

void RuleNameCheck::add(const Tileset& tileset) {
    if (options_.solid_tiles.empty() && options_.tiles.empty()) return;
    for (const Tile& tile : tileset.tiles) {
        tiles_.insert(tile.class_name);
        for (const Property& property : tile.properties) {
            const auto* tags = std::get_if<PropertyList>(&property.value);
            if (tags == nullptr || property.name != "tags") continue;
            for (const Property& tag : tags->items) {
                if (const auto* name = std::get_if<std::string>(&tag.value)) tiles_.insert(*name);
            }
        }
    }
}

void RuleNameCheck::report(const Place& place, Diagnostics& diagnostics) const {
    std::vector<std::string> classes;
    classes.reserve(options_.classes.size());
    for (const ClassRule& rule : options_.classes) classes.push_back(rule.name);
    warn_of_slips("solid_layers", options_.solid_layers, layers_, "layer", place, diagnostics);
    warn_of_slips("solid_tiles", options_.solid_tiles, tiles_, "class or tag of a tile", place, diagnostics);
    warn_of_slips("solid_values", options_.solid_values, values_, "IntGrid value", place, diagnostics);
    std::vector<std::string> kinds(options_.tiles.size());
    std::ranges::transform(options_.tiles, kinds.begin(), &TileRule::name);
    std::set<std::string> tiles_and_values = tiles_;
    tiles_and_values.insert(values_.begin(), values_.end());
    warn_of_slips("tile", kinds, tiles_and_values, "class or tag of a tile, or IntGrid value,", place,
                  diagnostics);
    warn_of_slips("class", classes, classes_, "class of an object", place, diagnostics);
}

}  // namespace assetc
