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

void read_classes(SettingsReader& rule, std::vector<ClassRule>& classes) {
    const Setting* setting = rule.find("class");
    if (setting == nullptr) return;
    const auto* table = std::get_if<Setting::Table>(&setting->value);
    if (table == nullptr) {
        rule.reject(*setting, "a table of classes",
                    "write, for instance, class.Coin = { collider = \"circle\" }");
        return;
    }
    std::map<std::string, ClassRule> by_name;
    for (const ClassRule& earlier : classes) by_name.emplace(earlier.name, earlier);
    for (const Setting& entry : table->entries) {
        SettingsReader keys(entry, rule.diagnostics());
        read_class_rule(keys, by_name.try_emplace(entry.key, ClassRule{entry.key}).first->second);
        keys.finish();
    }
    classes.clear();
    for (auto& entry : by_name) classes.push_back(std::move(entry.second));
}

}  // namespace

void read_level_rule(SettingsReader& rule, LevelOptions& options) {
    rule.read("drop_unused_tiles", options.drop_unused_tiles);
    rule.read("draw_values", options.draw_values);
    rule.read("solid_layers", options.solid_layers);
    rule.read("solid_tiles", options.solid_tiles);
    read_solid_values(rule, options.solid_values);
    read_classes(rule, options.classes);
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
    if (bool on = false; keys.read("collidable", on)) rule.collidable = on;
    if (bool on = false; keys.read("solid", on)) rule.solid = on;
    constexpr int most = std::numeric_limits<int>::max();
    if (int bits = 0; keys.read("category", bits, 0, most)) rule.category = bits;
    if (int bits = 0; keys.read("collides_with", bits, 0, most)) rule.collides_with = bits;
}

}  // namespace assetc
