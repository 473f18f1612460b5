#include <fmt/format.h>

#include <algorithm>

#include "import/font/import_font.h"
#include "import/text/numbers.h"
#include "model/limits.h"
#include "model/names.h"
#include "model/setting.h"

namespace assetc {
namespace {

void read_sizes(SettingsReader& keys, FontOptions& options) {
    const Setting* setting = keys.find("size");
    if (setting == nullptr) return;
    options.sizes_place = setting->place;
    if (std::holds_alternative<Setting::Array>(setting->value)) {
        keys.read("size", options.sizes, 0, limits::least_font_size, limits::font_size);
    } else if (int size = 0; keys.read("size", size, limits::least_font_size, limits::font_size)) {
        options.sizes = {size};
    }
}

void read_paths(SettingsReader& keys, std::string_view key, std::vector<RuleText>& target) {
    std::vector<std::string> paths;
    if (!keys.read(key, paths)) return;
    target.clear();
    for (std::string& path : paths) target.push_back({std::move(path), keys.find(key)->place});
}

// A list is the rows of a grid.
void read_chars(SettingsReader& keys, FontOptions& options) {
    std::vector<std::string> rows;
    if (!keys.read("chars", rows)) return;
    options.chars = {compose_accents(fmt::format("{}", fmt::join(rows, "\n"))), keys.find("chars")->place};
}

void read_outline(SettingsReader& keys, FontOptions& options) {
    keys.read("outline", options.outline, 0, limits::font_outline);
    std::string text;
    if (!keys.read("outline_color", text)) return;
    if (const auto color = parse_color(text, AlphaAt::end)) {
        options.outline_color = *color;
    } else {
        keys.reject(*keys.find("outline_color"), "a colour such as \"#000000\"");
    }
}

void read_grid(SettingsReader& keys, FontOptions& options) {
    const auto read_size = [&](std::string_view key, Size& target, int least) {
        std::vector<int> sides;
        if (keys.read(key, sides, 2, least, limits::font_size)) target = {sides[0], sides[1]};
        return !sides.empty();
    };
    if (read_size("grid", options.grid.cell, 1)) {
        options.grid.by = SliceBy::grid;
        options.grid.place = keys.find("grid")->place;
    }
    read_size("margin", options.grid.margin, 0);
    read_size("spacing", options.grid.spacing, 0);
    keys.read("proportional", options.proportional);
    if (int baseline = 0; keys.read("baseline", baseline, 0, limits::font_size)) options.baseline = baseline;
}

}  // namespace

void read_font_rule(SettingsReader& rule, FontOptions& options) {
    const Setting* table = rule.find("font");
    if (table == nullptr) return;
    SettingsReader keys(*table, rule.diagnostics());
    options.given = true;
    read_sizes(keys, options);
    if (keys.read("kind", options.kind,
                  {{"bitmap", FontKind::bitmap}, {"msdf", FontKind::msdf}, {"sdf", FontKind::sdf}}))
        options.kind_place = keys.find("kind")->place;
    read_chars(keys, options);
    read_paths(keys, "chars_from", options.chars_from);
    read_paths(keys, "fallback", options.fallbacks);
    read_outline(keys, options);
    keys.read("hinting", options.hinting);
    keys.read("antialias", options.antialias);
    keys.read("face", options.face, 0, 0xffff);
    read_grid(keys, options);
    keys.finish();
}

}  // namespace assetc
