#include "build/settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <map>

#include "blocks/blocks.h"
#include "build/serialize.h"
#include "import/sheet/art_rule.h"
#include "model/limits.h"
#include "model/names.h"
#include "model/suggest.h"
#include "pack/format.h"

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

    for (std::string& glob : globs) glob = normalize_glob(glob);
    return globs;
}

// A count, or text such as "1.5 MB".
std::optional<std::uint64_t> parse_amount(const Setting& setting, bool in_bytes) {
    if (const auto* count = std::get_if<std::int64_t>(&setting.value); count != nullptr && *count >= 0)
        return *count;
    const auto* text = std::get_if<std::string>(&setting.value);
    if (text == nullptr || !in_bytes) return std::nullopt;
    double number = 0;
    const char* end = std::from_chars(text->data(), text->data() + text->size(), number).ptr;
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
    Budget budget{read("pack_bytes", true), read("pages", false), read("scene_texture_bytes", true)};
    keys.finish();
    return budget;
}

void check_combination(const FileOptions& options, Diagnostics& diagnostics) {
    const AtlasOptions& atlas = options.atlas;
    const assetrt::PixelFormatInfo format = assetrt::format_info(atlas.format);
    if (const auto library = missing_codec(atlas.format)) {
        diagnostics.error(
            options.format_place, "no-encoder",
            fmt::format("this assetc was built without {}, which the format {} needs", *library, format.name),
            "install the library and build assetc again, or choose another format");
    }
    if (atlas.power_of_two && !std::has_single_bit(static_cast<unsigned>(format.block_side))) {
        diagnostics.error(
            options.format_place, "bad-combination",
            fmt::format("blocks of {} cannot fill a page whose side is a power of two", format.name),
            "choose astc4x4 or astc8x8, or set power_of_two = false");
    }
    if (atlas.rotate && atlas.format != PixelFormat::rgba8) {
        diagnostics.error(options.format_place, "bad-combination",
                          fmt::format("sprites in the format {} cannot be rotated", format.name),
                          "set rotate = false, or choose rgba8");
    }
}

FileOptions combine(const Settings& settings, const std::vector<std::uint32_t>& rules,
                    std::vector<AtlasOptions>& atlases) {
    FileOptions options = settings.defaults;
    options.rules = rules;
    Diagnostics reported_before;
    for (const std::uint32_t rule : rules) {
        SettingsReader keys(settings.rules[rule].keys, reported_before);
        read_rule(keys, options);
    }
    options.cook.smooth =
        options.cook.scale && options.smooth.value_or(options.atlas.filter == Filter::linear);
    options.atlas.companions = !options.cook.companion.empty();
    options.import_digest = digest(options.source, options.cook);
    options.atlas_number =
        static_cast<std::uint32_t>(std::ranges::find(atlases, options.atlas) - atlases.begin());
    if (options.atlas_number == atlases.size()) atlases.push_back(options.atlas);
    return options;
}

// The longest stretch of a glob that has no wildcard or slash.
std::string_view longest_literal(std::string_view glob) {
    std::string_view longest;
    for (std::size_t start = 0, end = 0; start < glob.size(); start = end + 1) {
        end = std::min(glob.find_first_of("*?/", start), glob.size());
        if (end - start > longest.size()) longest = glob.substr(start, end - start);
    }
    return longest;
}

std::string hint_for_unmatched(const std::string& glob, const std::vector<std::string>& names) {
    const auto next = std::ranges::lower_bound(names, glob + "/");
    if (next != names.end() && next->starts_with(glob + "/"))
        return fmt::format("that is a folder; '{}/**' matches what is in it", glob);
    if (glob.find_first_of("{[") != std::string::npos)
        return "the only wildcards are '*', '**' and '?'; 'match' also takes a list";
    const auto matches = [&](std::string_view other) {
        return std::ranges::any_of(names, [&](const std::string& name) { return matches_glob(other, name); });
    };
    if (const std::size_t slash = glob.find('/');
        slash != std::string::npos && matches(glob.substr(slash + 1)))
        return fmt::format("globs start at the content folder; did you mean '{}'?", glob.substr(slash + 1));
    if (matches("**/" + glob)) return fmt::format("'**/{}' looks in every folder", glob);
    if (glob.find_first_of("*?") != std::string::npos)
        return "'*' stays within a folder, and letter case counts";
    return did_you_mean(glob, std::vector<std::string_view>(names.begin(), names.end()));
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

bool is_data_file(const Settings& settings, const std::string& name) {
    bool data = false;
    Diagnostics reported_before;
    for (const Rule& rule : settings.rules) {
        if (std::ranges::any_of(rule.globs,
                                [&](const std::string& glob) { return matches_glob(glob, name); }))
            SettingsReader(rule.keys, reported_before).read("data", data);
    }
    return data;
}

OptionTable apply_rules(const Settings& settings, const std::vector<std::string>& names,
                        Diagnostics& diagnostics) {
    // Names are sorted, so a glob is tried only on those that start as it does, and that hold its longest
    // word.
    std::vector<std::vector<std::uint32_t>> matches(names.size());
    constexpr int most_hints = 20;  // Each reads every name.
    int unmatched = 0;
    for (std::uint32_t rule = 0; rule < settings.rules.size(); ++rule) {
        for (const std::string& glob : settings.rules[rule].globs) {
            const std::string start = glob.substr(0, glob.find_first_of("*?"));
            const std::string_view word = longest_literal(glob);
            bool matched = false;
            for (auto name = std::ranges::lower_bound(names, start);
                 name != names.end() && name->starts_with(start); ++name) {
                if (name->find(word) == std::string::npos || !matches_glob(glob, *name)) continue;
                matches[name - names.begin()].push_back(rule);
                matched = true;
            }
            if (matched) continue;
            diagnostics.warning(settings.rules[rule].keys.place, "unused-rule",
                                fmt::format("no file matches '{}'", glob),
                                ++unmatched <= most_hints ? hint_for_unmatched(glob, names) : "");
        }
    }

    OptionTable table;
    std::map<std::vector<std::uint32_t>, const FileOptions*> known;
    for (const std::vector<std::uint32_t>& rules : matches) {
        const FileOptions*& options = known[rules];
        if (options == nullptr) {
            options = &table.distinct.emplace_back(combine(settings, rules, table.atlases));
            check_combination(*options, diagnostics);
        }
        table.by_file.push_back(options);
    }
    return table;
}

}  // namespace assetc
