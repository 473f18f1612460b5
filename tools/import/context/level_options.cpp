#include "import/context/level_options.h"

#include <algorithm>
#include <limits>
#include <map>

#include "model/setting.h"

namespace assetc {
namespace {

void read_solid_values(SettingsReader& rule, std::vector<std::string>& values) {
    const Setting* setting = rule.find("solid_values");
    if (setting == nullptr) return;
    values.clear();
    const auto add = [&](const Setting& item) {
        if (const auto* name = std::get_if<std::string>(&item.value)) {
            values.push_back(*name);
        } else if (const auto* number = std::get_if<std::int64_t>(&item.value);
                   number != nullptr && *number > 0) {
            values.push_back(std::to_string(*number));
        } else {
            rule.reject(item, "a list of IntGrid values: names in quotes, or numbers from 1");
        }
    };
    if (const auto* list = std::get_if<Setting::Array>(&setting->value)) {
        std::ranges::for_each(list->items, add);
    } else {
        add(*setting);
    }
}

// Reads a table such as `class.Coin = { ... }` over the rules of those names.
template <class Rule>
void read_named_rules(SettingsReader& rule, std::string_view key, std::string_view example,
                      std::vector<Rule>& rules, void (*read_one)(SettingsReader&, Rule&)) {
    const Setting* setting = rule.find(key);
    if (setting == nullptr) return;
    const auto* table = std::get_if<Setting::Table>(&setting->value);
    if (table == nullptr) {
        rule.reject(*setting, "a table of classes", "write, for instance, " + std::string(example));
        return;
    }
    std::map<std::string, Rule> by_name;
    for (const Rule& earlier : rules) by_name.emplace(earlier.name, earlier);
    for (const Setting& entry : table->entries) {
        SettingsReader keys(entry, rule.diagnostics());
        read_one(keys, by_name.try_emplace(entry.key, Rule{entry.key}).first->second);
        keys.finish();
    }
    rules.clear();
    for (auto& entry : by_name) rules.push_back(std::move(entry.second));
}

void read_switch(SettingsReader& keys, std::string_view key, std::optional<bool>& target) {
    if (bool on = false; keys.read(key, on)) target = on;
}

// Objects and tiles have these alike.
template <class Rule>
void read_blocking(SettingsReader& keys, Rule& rule) {
    read_switch(keys, "solid", rule.solid);
    read_switch(keys, "one_way", rule.one_way);
    constexpr int most = std::numeric_limits<int>::max();
    if (int bits = 0; keys.read("category", bits, 0, most)) rule.category = bits;
    if (int bits = 0; keys.read("collides_with", bits, 0, most)) rule.collides_with = bits;
}

}  // namespace

void read_level_rule(SettingsReader& rule, LevelOptions& options) {
    rule.read("drop_unused_tiles", options.drop_unused_tiles);
    rule.read("draw_values", options.draw_values);
    rule.read("solid_layers", options.solid_layers);
    rule.read("solid_tiles", options.solid_tiles);
    read_solid_values(rule, options.solid_values);
    read_named_rules(rule, "class", R"(class.Coin = { collider = "circle" })", options.classes,
                     read_class_rule);
    read_named_rules(rule, "tile", "tile.Ladder = { sensor = true }", options.tiles, read_tile_rule);
}

void read_class_rule(SettingsReader& keys, ClassRule& rule) {
    using assetrt::Collider;
    using assetrt::Fill;
    if (std::vector<std::string> paths; keys.read("animation", paths)) {
        rule.animations.clear();
        for (std::string& path : paths)
            rule.animations.push_back({std::move(path), keys.find("animation")->place});
    }
    keys.read<std::optional<Fill>>(
        "fill", rule.fill,
        {{"overflow", Fill::overflow}, {"stretch", Fill::stretch}, {"contain", Fill::contain}});
    keys.read<std::optional<Collider>>("collider", rule.collider,
                                       {{"box", Collider::box},
                                        {"obb", Collider::obb},
                                        {"circle", Collider::circle},
                                        {"polygon", Collider::polygon},
                                        {"mask", Collider::mask},
                                        {"figures", Collider::figures}});
    read_switch(keys, "collidable", rule.collidable);
    read_blocking(keys, rule);
    read_switch(keys, "carries", rule.carries);
    read_switch(keys, "pushable", rule.pushable);
    read_switch(keys, "swept", rule.swept);
}

void read_tile_rule(SettingsReader& keys, TileRule& rule) {
    read_blocking(keys, rule);
    read_switch(keys, "sensor", rule.sensor);
}

}  // namespace assetc
