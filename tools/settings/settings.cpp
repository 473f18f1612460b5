#include "settings/settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "format/format.h"
#include "import/font/import_font.h"
#include "import/sheet/art_rule.h"
#include "model/limits.h"
#include "model/names.h"
#include "model/real_number.h"
#include "settings/export_settings.h"
#include "sound/sound_file.h"

namespace assetc {
namespace {

void read_atlas_keys(SettingsReader& keys, FileOptions& options) {
    AtlasOptions& atlas = options.atlas;
    keys.read("page_size", atlas.page_size, 16, limits::image_side);
    keys.read("padding", atlas.padding, 0, assetrt::format::max_padding);
    keys.read("filter", atlas.filter, {{"nearest", Filter::nearest}, {"linear", Filter::linear}});
    keys.read("mipmaps", atlas.mipmaps, 0, assetrt::format::max_levels - 1);
    keys.read("rotate", atlas.rotate);
    keys.read("power_of_two", atlas.power_of_two);
    keys.read("square", atlas.square);

    std::vector<std::string_view> formats;
    for (int i = 0; i <= static_cast<int>(PixelFormat::astc12x12); ++i) {
        formats.push_back(assetrt::format_info(static_cast<PixelFormat>(i)).name);
    }
    if (const auto chosen = keys.choose("format", formats)) atlas.format = static_cast<PixelFormat>(*chosen);
    for (const std::string_view key : {"rotate", "power_of_two", "format"}) {
        if (const Setting* setting = keys.find(key)) options.format_place = setting->place;
    }
}

// The keys that hold for the whole pack at the top level, and for some files in a rule.
void read_shared_keys(SettingsReader& keys, FileOptions& options) {
    read_atlas_keys(keys, options);
    CookOptions& cook = options.cook;
    keys.read("mask_alpha", cook.mask_alpha, 1, 255);
    keys.read("trim", cook.trim);
    keys.read("share_mirrored", cook.share_mirrored);
    keys.read("guess_animations", options.source.art.guess_animations);
    if (float scale = 1; keys.read("scale", scale, 1.0F / 16, 8)) cook.scale = scale;
    if (bool smooth = false; keys.read("resample", smooth, {{"nearest", false}, {"smooth", true}}))
        options.smooth = smooth;
}

void read_pivot(SettingsReader& keys, CookOptions& cook) {
    const Setting* setting = keys.find("pivot");
    if (setting == nullptr) return;
    cook.pivot = cook.pivot_fraction = std::nullopt;
    if (!std::holds_alternative<std::string>(setting->value)) {
        if (std::vector<float> xy; keys.read("pivot", xy, 2)) cook.pivot = {xy[0], xy[1]};
        return;
    }
    const auto spot = keys.choose("pivot", {"top-left", "top", "top-right", "left", "center", "right",
                                            "bottom-left", "bottom", "bottom-right"});
    if (spot)
        cook.pivot_fraction = to_vec2(Size{static_cast<int>(*spot % 3), static_cast<int>(*spot / 3)}) / 2;
}

void read_sprite_keys(SettingsReader& keys, FileOptions& options) {
    read_shared_keys(keys, options);
    keys.read("group", options.atlas.group);
    keys.read("companion", options.cook.companion);
    read_pivot(keys, options.cook);
    if (std::vector<float> b; keys.read("box", b, 4)) options.cook.box = {{b[0], b[1]}, {b[2], b[3]}};
    if (std::vector<int> b; keys.read("nine_slice", b, 4, 0, limits::image_side)) {
        options.cook.nine_slice = {b[0], b[1], b[2], b[3]};
    }
}

// A count, or text such as "1.5 MB".
std::optional<std::uint64_t> parse_amount(const Setting& setting, bool in_bytes) {
    if (const auto* count = std::get_if<std::int64_t>(&setting.value); count != nullptr && *count >= 0)
        return *count;
    const auto* text = std::get_if<std::string>(&setting.value);
    if (text == nullptr || !in_bytes) return std::nullopt;
    double number = 0;
    const char* end = read_real(*text, number).ptr;
    if (end == text->data() || !(number >= 0 && number < 1e9)) return std::nullopt;
    std::string unit = fold_case(end);
    std::erase(unit, ' ');
    constexpr std::array<std::pair<std::string_view, double>, 7> units{{{"b", 1},
                                                                        {"kb", 1e3},
                                                                        {"mb", 1e6},
                                                                        {"gb", 1e9},
                                                                        {"kib", 1 << 10},
                                                                        {"mib", 1 << 20},
                                                                        {"gib", 1 << 30}}};
    for (const auto& [name, bytes] : units) {
        if (unit == name) return static_cast<std::uint64_t>(number * bytes);
    }
    return std::nullopt;
}

Budget read_budget(const Setting& table, Diagnostics& diagnostics) {
    SettingsReader keys(table, diagnostics);
    const auto read = [&](std::string_view key, bool in_bytes) -> std::optional<Limit> {
        const Setting* setting = keys.find(key);
        if (setting == nullptr) return std::nullopt;
        if (const auto most = parse_amount(*setting, in_bytes)) return Limit{*most, setting->place};
        keys.reject(*setting, in_bytes ? "a number of bytes, or text such as \"20 MB\" or \"64 MiB\""
                                       : "a whole number");
        return std::nullopt;
    };
    Budget budget{read("pack_bytes", true), read("pages", false), read("scene_texture_bytes", true),
                  read("sound_bytes", true)};
    keys.finish();
    return budget;
}

// The keys that `read` asks for.
template <class Read>
std::vector<std::string_view> keys_read_by(Read read) {
    const Setting empty{"", Setting::Table{}, {}};
    Diagnostics ignored;
    SettingsReader keys(empty, ignored);
    FileOptions options;
    read(keys, options);
    return keys.known();
}

Settings read_top_level(SettingsReader& keys) {
    Settings settings;
    Diagnostics& diagnostics = keys.diagnostics();
    read_shared_keys(keys, settings.defaults);
    if (keys.read("include", settings.include)) settings.include_place = keys.find("include")->place;
    if (const Setting* budget = keys.find("budget")) settings.budget = read_budget(*budget, diagnostics);
    if (const Setting* exports = keys.find("export")) settings.exports = read_exports(*exports, diagnostics);

    const Setting* rules = keys.find("rule");
    const std::vector<std::string_view>& top_level_keys = keys.known();
    if (const auto* list = rules != nullptr ? std::get_if<Setting::Array>(&rules->value) : nullptr) {
        for (const Setting& rule : list->items) {
            FileOptions trial;
            SettingsReader rule_keys(rule, diagnostics);
            settings.rules.push_back({read_rule(rule_keys, trial), rule});
            rule_keys.finish(top_level_keys, "it belongs at the top level, above the first [[rule]]");
        }
    } else if (rules != nullptr) {
        keys.reject(*rules, "a list of tables", "start each rule with [[rule]], in double brackets");
    }
    return settings;
}

}  // namespace

std::vector<std::string> read_rule(SettingsReader& keys, FileOptions& options) {
    std::vector<std::string> globs;
    if (!keys.read("match", globs) && keys.find("match") == nullptr) {
        keys.diagnostics().error(keys.place(), "bad-setting", "a rule needs 'match'",
                                 "such as: match = \"hero/**\"");
    }
    read_sprite_keys(keys, options);
    keys.read("data", options.data);
    keys.read("exclude", options.exclude);
    read_art_rule(keys, options.source.art);
    read_level_rule(keys, options.source.level);
    read_font_rule(keys, options.source.font);
    read_sound_rule(keys, options.sound);

    for (std::string& glob : globs) glob = normalize_glob(glob);
    return globs;
}

Settings read_settings(const Setting& root, Diagnostics& diagnostics) {
    SettingsReader keys(root, diagnostics);
    Settings settings = read_top_level(keys);
    keys.finish(known_keys(true), "it belongs in a [[rule]] of assetc.toml, with a 'match'");
    return settings;
}

std::vector<std::string_view> known_keys(bool in_rule) {
    if (in_rule) return keys_read_by(read_rule);
    return keys_read_by([](SettingsReader& keys, FileOptions& /*options*/) { read_top_level(keys); });
}

std::vector<std::string_view> sprite_keys() { return keys_read_by(read_sprite_keys); }

std::vector<std::string_view> layer_keys() {
    return keys_read_by([](SettingsReader& keys, FileOptions& options) {
        read_layer_rules(keys, options.source.art.layers);
    });
}

std::vector<std::string_view> level_keys() {
    return keys_read_by(
        [](SettingsReader& keys, FileOptions& options) { read_level_rule(keys, options.source.level); });
}

bool glob_selects(std::string_view glob, std::string_view name) {
    return matches_glob(fold_case(normalize_glob(glob)), fold_case(name));
}

bool has_switch(const Settings& settings, const std::string& name, std::string_view key) {
    bool on = false;
    Diagnostics reported_before;
    for (const Rule& rule : settings.rules) {
        if (std::ranges::any_of(rule.globs,
                                [&](const std::string& glob) { return glob_selects(glob, name); }))
            SettingsReader(rule.keys, reported_before).read(key, on);
    }
    return on;
}

HiddenNames hidden_names(const Settings& settings) {
    HiddenNames hidden;
    Diagnostics reported_before;
    for (const Rule& rule : settings.rules) {
        if (bool exclude = false;
            SettingsReader(rule.keys, reported_before).read("exclude", exclude) && exclude)
            continue;
        for (const std::string& glob : rule.globs) hidden.add(fold_case(glob));
    }
    return hidden;
}

}  // namespace assetc
