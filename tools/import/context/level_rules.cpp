#include "import/context/level_rules.h"

#include <algorithm>

#include "import/context/source_options.h"
#include "model/names.h"
#include "model/setting.h"

namespace assetc {
namespace {

bool lists(const std::vector<std::string>& names, std::string_view name) {
    return !name.empty() && std::ranges::find(names, name) != names.end();
}

/// The way from one file to an asset, which no file beside the first can shadow.
std::string path_from(std::string_view file, const std::string& asset) {
    std::string path;
    for (auto depth = std::ranges::count(file, '/'); depth > 0; --depth) path += "../";
    return path + asset;
}

void add_animations(ImportContext& context, const PropertyValue& value, const Place& where,
                    std::vector<RulePath>& paths) {
    if (const auto* list = std::get_if<PropertyList>(&value)) {
        for (const Property& item : list->items) add_animations(context, item.value, where, paths);
    } else if (const auto* link = std::get_if<Link>(&value); link != nullptr && link->asset.given()) {
        const Reference& file = context.reference(link->asset);
        if (file.wants != Wants::any_or_text || !context.options(file.file).excluded)
            paths.push_back({path_from(where.file, file.name), where});
    } else if (const auto* text = std::get_if<std::string>(&value); text != nullptr && !text->empty()) {
        if (context.try_resolve(text->substr(0, text->find('#')), where)) paths.push_back({*text, where});
    }
}

/// Properties are read as the keys of a rule are, but what does not fit is passed over.
void read_properties_as_rule(ImportContext& context, const Properties& properties, const Place& where,
                             ClassRule& rule) {
    Setting::Table table;
    std::vector<RulePath> animations;
    for (const auto& [name, value] : properties) {
        if (name == "animation") add_animations(context, value, where, animations);
        if (const auto* text = std::get_if<std::string>(&value); text != nullptr && name == "collider") {
            table.entries.push_back({name, *text});
        } else if (const auto* number = std::get_if<std::int64_t>(&value)) {
            table.entries.push_back({name, *number});
        }
    }
    if (!table.entries.empty()) {
        const Setting setting{{}, std::move(table)};
        Diagnostics unheard;
        SettingsReader keys(setting, unheard);
        read_class_rule(keys, rule);
    }
    if (!animations.empty()) rule.animations = std::move(animations);
    if (const auto on = flag_property(properties, "collidable")) rule.collidable = on;
    if (const auto on = flag_property(properties, "solid")) rule.solid = on;
}

/// The animation stands on the bottom centre of the room that the object has in the editor.
void give_animations(ImportContext& context, const ClassRule& rule, Object& object) {
    Placement& placement = object.placement;
    if (!placement.sizing) {
        placement.sizing = Sizing{object.figures.empty() ? Vec2{} : object.figures.front().box.max};
        if (!placement.pivot && !placement.pivot_fraction) placement.pivot = Vec2{};
    }
    placement.sizing->fill = rule.fill.value_or(Fill::overflow);
    placement.sizing->align = {0.5F, 1};
    placement.sizing->nine_slice.reset();
    object.collider = Collider::box;
    object.clip = 0;
    object.clips.clear();
    for (const auto& [path, place] : rule.animations) {
        object.clips.push_back({{}, context.refer(path, place, Wants::animation_or_sprite)});
    }
}

}  // namespace

void apply_object_rules(ImportContext& context, const LevelOptions& options, Object& object,
                        const Place& where) {
    const auto found = std::ranges::lower_bound(options.classes, object.type, {}, &ClassRule::name);
    ClassRule rule = found != options.classes.end() && found->name == object.type ? *found : ClassRule{};
    read_properties_as_rule(context, object.properties, where, rule);

    const std::size_t clip_bytes = rule.animations.size() * sizeof(Clip);
    if (clip_bytes > 0 && context.afford(Quota::copied_bytes, clip_bytes, where))
        give_animations(context, rule, object);
    if (rule.collider) {
        // Each kind needs something to follow: a picture, or figures.
        const bool possible =
            *rule.collider == Collider::figures ? !object.figures.empty() : !object.clips.empty();
        if (possible) object.collider = *rule.collider;
    }
    object.solid = rule.solid.value_or(object.solid);
    object.collidable =
        rule.collidable.value_or(object.collidable || object.solid || rule.collider.has_value());
    if (rule.category) object.category = static_cast<std::uint32_t>(*rule.category);
    if (rule.collides_with) object.collides_with = static_cast<std::uint32_t>(*rule.collides_with);
}

void settle_solidity(const LevelOptions& options, Tile& tile) {
    const std::optional<bool> own = flag_property(tile.properties, "solid");
    tile.solid = own.value_or(lists(options.solid_tiles, tile.class_name));
    if (own == false) make_passable(tile);
}

// The runtime goes by this property, and takes no words for it.
void make_passable(Tile& tile) {
    const auto found = std::ranges::find(tile.properties, "solid", &Property::name);
    (found != tile.properties.end() ? *found : tile.properties.emplace_back(Property{"solid"})).value = false;
}

bool is_solid_layer(const LevelOptions& options, const Layer& layer) {
    return flag_property(layer.properties, "solid")
        .value_or(lists(options.solid_layers, layer.name) || lists(options.solid_layers, layer.type));
}

bool is_solid_value(const LevelOptions& options, const CellValue& value) {
    const auto& names = options.solid_values;
    return lists(names, std::to_string(value.value)) || lists(names, value.name) || lists(names, value.group);
}

std::optional<bool> flag_property(const Properties& properties, std::string_view name) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    if (found == properties.end()) return std::nullopt;
    if (const auto* flag = std::get_if<bool>(&found->value)) return *flag;
    const auto* text = std::get_if<std::string>(&found->value);
    const std::string word = text != nullptr ? fold_case(*text) : "";
    if (word == "true" || word == "yes") return true;
    if (word == "false" || word == "no") return false;
    return std::nullopt;
}

}  // namespace assetc
