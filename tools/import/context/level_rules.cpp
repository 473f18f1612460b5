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
    using Switch = std::pair<const char*, std::optional<bool>*>;
    for (const auto& [name, target] : {Switch{"collidable", &rule.collidable},
                                       {"solid", &rule.solid},
                                       {"one_way", &rule.one_way},
                                       {"carries", &rule.carries},
                                       {"pushable", &rule.pushable},
                                       {"swept", &rule.swept}}) {
        if (const auto on = flag_property(properties, name)) *target = on;
    }
}

template <class T>
const T* typed_property(const Properties& properties, std::string_view name) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found != properties.end() ? std::get_if<T>(&found->value) : nullptr;
}

std::optional<int> bits_property(const Properties& properties, std::string_view name) {
    const auto* bits = typed_property<std::int64_t>(properties, name);
    return bits != nullptr && *bits >= 0 && *bits <= INT32_MAX ? std::optional(static_cast<int>(*bits))
                                                               : std::nullopt;
}

// A number of 0 or more; 0 if there is none.
float size_property(const Properties& properties, std::string_view name) {
    const auto* whole = typed_property<std::int64_t>(properties, name);
    const auto* real = typed_property<double>(properties, name);
    const double value = whole != nullptr ? static_cast<double>(*whole) : real != nullptr ? *real : 0;
    return value > 0 && value < 1e30 ? static_cast<float>(value) : 0;
}

// Editors write 0 for "no object".
std::optional<std::uint32_t> object_property(const Properties& properties, std::string_view name) {
    const auto* ref = typed_property<ObjectRef>(properties, name);
    return ref != nullptr && ref->id != 0 ? std::optional(ref->id) : std::nullopt;
}

TileRule tile_rule_of(const Properties& properties) {
    return {{},
            flag_property(properties, "solid"),
            flag_property(properties, "one_way"),
            flag_property(properties, "sensor"),
            bits_property(properties, "category"),
            bits_property(properties, "collides_with")};
}

// The rules for a tile, a value or a layer, each over the last.
class TileRuling {
public:
    explicit TileRuling(const LevelOptions& options) : options_(options) {}

    void add(const TileRule& rule) {
        if (rule.solid) solid_ = rule.solid;
        collision.one_way = rule.one_way.value_or(collision.one_way);
        collision.sensor = rule.sensor.value_or(collision.sensor);
        if (rule.category) collision.category = static_cast<std::uint32_t>(*rule.category);
        if (rule.collides_with) collision.collides_with = static_cast<std::uint32_t>(*rule.collides_with);
    }

    void add(const std::string& name, const std::vector<std::string>& solid_names) {
        if (lists(solid_names, name)) solid_ = true;
        const auto found = std::ranges::lower_bound(options_.tiles, name, {}, &TileRule::name);
        if (!name.empty() && found != options_.tiles.end() && found->name == name) add(*found);
    }

    // What is one-way is solid, unless it is said not to be.
    bool solid(bool otherwise = false) const {
        return solid_.value_or(otherwise || collision.one_way) && !collision.sensor;
    }
    bool passable() const { return solid_ == false; }

    TileCollision collision;

private:
    const LevelOptions& options_;
    std::optional<bool> solid_;
};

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
    object.one_way = rule.one_way.value_or(object.one_way);
    object.carries = rule.carries.value_or(false);
    object.pushable = rule.pushable.value_or(false);
    object.swept = rule.swept.value_or(false);
    object.solid = rule.solid.value_or(object.solid || object.one_way || object.carries || object.pushable);
    object.collidable = rule.collidable.value_or(object.collidable || object.solid || object.swept ||
                                                 rule.collider.has_value());
    if (rule.category) object.category = static_cast<std::uint32_t>(*rule.category);
    if (rule.collides_with) object.collides_with = static_cast<std::uint32_t>(*rule.collides_with);

    if (const auto* number = typed_property<std::int64_t>(object.properties, "user")) object.user = *number;
    if (const auto parent = object_property(object.properties, "attach")) {
        const auto* point = typed_property<std::string>(object.properties, "attach_point");
        object.attachment = {*parent, point != nullptr ? *point : "", where};
    }
}

void apply_tile_rules(const LevelOptions& options, Tile& tile, std::span<const std::string> tags) {
    TileRuling ruling(options);
    ruling.add(tile.class_name, options.solid_tiles);
    for (const std::string& tag : tags) ruling.add(tag, options.solid_tiles);
    ruling.add(tile_rule_of(tile.properties));
    tile.solid = ruling.solid();
    tile.collision = ruling.collision;
    if (ruling.passable()) make_passable(tile);
}

void apply_value_rules(const LevelOptions& options, CellValue& value) {
    TileRuling ruling(options);
    for (const std::string& name : {value.group, value.name, std::to_string(value.value)})
        ruling.add(name, options.solid_values);
    value.solid = ruling.solid(value.solid);
    value.collision = ruling.collision;
}

void apply_layer_rules(const LevelOptions& options, Layer& layer) {
    TileRuling ruling(options);
    ruling.add(tile_rule_of(layer.properties));
    layer.tiles->solid = ruling.solid(is_solid_layer(options, layer));
    layer.tiles->collision = ruling.collision;
}

void apply_camera_properties(Scene& scene) {
    const Properties& given = scene.properties;
    scene.camera.follow = object_property(given, "camera_follow");
    scene.camera.lag = size_property(given, "camera_lag");
    scene.camera.dead_zone = {size_property(given, "camera_dead_width"),
                              size_property(given, "camera_dead_height")};
    scene.camera.keeps_to_level = flag_property(given, "camera_bounded").value_or(false);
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

std::string tile_rules_text(const LevelOptions& options) {
    std::string text;
    for (const std::string& solid : options.solid_tiles)
        text.append(text.empty() ? "#solid=" : ",").append(solid);
    for (const TileRule& rule : options.tiles) {
        text.append("#").append(rule.name);
        const auto add = [&](const char* key, auto value) {
            if (value) text.append(",").append(key).append("=").append(std::to_string(*value));
        };
        add("solid", rule.solid);
        add("one_way", rule.one_way);
        add("sensor", rule.sensor);
        add("category", rule.category);
        add("collides_with", rule.collides_with);
    }
    return text;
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
