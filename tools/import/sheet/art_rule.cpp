#include "import/sheet/art_rule.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <set>

#include "model/limits.h"
#include "model/names.h"

namespace assetc {
namespace {

constexpr float least_fps = 0.001F;
constexpr float most_fps = 1000;

/// An array's items, or the one value that stands in its place.
std::span<const Setting> items_in(const Setting& setting) {
    const auto* array = std::get_if<Setting::Array>(&setting.value);
    return array != nullptr ? std::span(array->items) : std::span(&setting, 1);
}

std::optional<int> parse_digits(std::string_view text, int base) {
    while (text.starts_with(' ')) text.remove_prefix(1);
    while (text.ends_with(' ')) text.remove_suffix(1);
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
    return error == std::errc() && end == text.data() + text.size() && value >= 0 ? std::optional(value)
                                                                                  : std::nullopt;
}

void read_color_key(SettingsReader& rule, ArtOptions& options) {
    const Setting* setting = rule.find("color_key");
    if (setting == nullptr) return;
    const std::string text = word_of(*setting);
    const std::string_view digits = std::string_view(text).substr(text.starts_with('#') ? 1 : 0);
    options.key_from_border = text == "auto";
    options.color_key.reset();
    if (const auto rgb = digits.size() == 6 ? parse_digits(digits, 16) : std::nullopt) {
        const auto channel = [&](int shift) { return static_cast<std::uint8_t>(*rgb >> shift); };
        options.color_key = Color{channel(16), channel(8), channel(0), 255};
    } else if (text != "auto" && text != "none" && truth_of(*setting) != false) {
        rule.reject(*setting, R"(a colour such as "#ff00ff", "auto" or "none")");
    }
}

// `[x, y]`, or one number for both.
bool read_pair(SettingsReader& rule, std::string_view key, Size& target, int least) {
    const Setting* setting = rule.find(key);
    if (setting == nullptr) return false;
    const std::span<const Setting> items = items_in(*setting);
    if (items.size() == 1 || items.size() == 2) {
        const auto x = whole_number(items.front(), least, limits::image_side);
        const auto y = whole_number(items.back(), least, limits::image_side);
        if (x && y) {
            target = {*x, *y};
            return true;
        }
    }
    return rule.reject(
        *setting, fmt::format("a whole number from {} to {}, or a list of two", least, limits::image_side));
}

std::optional<RuleRect> rect_in(const Setting& setting) {
    const std::span<const Setting> items = items_in(setting);
    if (items.size() != 4 && items.size() != 6) return std::nullopt;
    constexpr int bound = 1 << 20;
    const auto x = whole_number(items[0], -bound, bound);
    const auto y = whole_number(items[1], -bound, bound);
    const auto width = whole_number(items[2], 1, bound);
    const auto height = whole_number(items[3], 1, bound);
    if (!x || !y || !width || !height) return std::nullopt;
    RuleRect part{.rect = {*x, *y, *width, *height}, .place = setting.place};
    if (items.size() == 4) return part;
    const auto pivot_x = real_number(items[4], -float{bound}, bound);
    const auto pivot_y = real_number(items[5], -float{bound}, bound);
    if (!pivot_x || !pivot_y) return std::nullopt;
    part.pivot = Vec2{*pivot_x, *pivot_y};
    return part;
}

// Empty if any is faulty.
std::vector<RuleRect> rects_in(const Setting& setting) {
    std::vector<RuleRect> rects;
    for (const Setting& item : items_in(setting)) {
        auto rect = rect_in(item);
        if (!rect || rects.size() == limits::frames) return {};
        rects.push_back(std::move(*rect));
    }
    return rects;
}

constexpr std::string_view rects_wording =
    "a list of [x, y, width, height], each with an optional pivot x and y";

void read_slicing(SettingsReader& rule, Slicing& slicing) {
    Size cell;
    read_pair(rule, "grid", cell, 1);
    std::vector<int> count{0, 0};
    rule.read("cells", count, 2, 1, limits::image_side);
    const bool is_grid = cell.width > 0 || count[0] > 0;
    if (is_grid) {
        slicing.by = SliceBy::grid;
        slicing.cell = cell;
        slicing.count = {count[0], count[1]};
        slicing.place = rule.find(cell.width > 0 ? "grid" : "cells")->place;
    }
    if (const Setting* slice = rule.find("slice")) {
        slicing.place = slice->place;
        slicing.rects = rects_in(*slice);
        if (is_grid) {
            rule.reject(*slice, "left out of a rule that has 'grid' or 'cells'");
        } else if (!slicing.rects.empty()) {
            slicing.by = SliceBy::rects;
        } else if (word_of(*slice) == "auto") {
            slicing.by = SliceBy::outline;
        } else if (word_of(*slice) == "none" || truth_of(*slice) == false) {
            slicing.by = SliceBy::nothing;
        } else {
            rule.reject(*slice, fmt::format(R"("auto", "none" or {})", rects_wording));
        }
    }
    read_pair(rule, "margin", slicing.margin, 0);
    read_pair(rule, "spacing", slicing.spacing, 0);
    constexpr int widest_gap = 64;
    if (int gap = 0; rule.read("gap", gap, 0, widest_gap)) slicing.gap = gap;
}

std::optional<Playback> read_loop(SettingsReader& rule) {
    const Setting* setting = rule.find("loop");
    if (setting == nullptr) return std::nullopt;
    if (const auto loops = truth_of(*setting)) return *loops ? Playback::loop : Playback::once;
    const std::string word = word_of(*setting);
    if (word == "loop" || word == "once") return word == "loop" ? Playback::loop : Playback::once;
    if (word == "ping_pong" || word == "ping-pong" || word == "pingpong") return Playback::ping_pong;
    rule.reject(*setting, R"(true, false or "ping_pong")");
    return std::nullopt;
}

// `"0-3, 2, 7-5"` or `[0, 1, "4-6"]`. Empty if faulty.
std::vector<std::pair<int, int>> ranges_in(const Setting& setting) {
    std::vector<std::pair<int, int>> ranges;
    for (const Setting& item : items_in(setting)) {
        const auto number = whole_number(item, 0, limits::frames);
        const std::string text = number ? std::to_string(*number) : word_of(item);
        for (std::size_t start = 0, end = 0; end != text.size() || start == 0; start = end + 1) {
            end = std::min(text.find(',', start), text.size());
            const std::string_view range = std::string_view(text).substr(start, end - start);
            const std::size_t dash = range.find('-');
            const auto first = parse_digits(range.substr(0, dash), 10);
            const auto last =
                dash == std::string_view::npos ? first : parse_digits(range.substr(dash + 1), 10);
            if (!first || !last) return {};
            ranges.emplace_back(*first, *last);
        }
    }
    return ranges;
}

std::int64_t frame_count_of(const AnimationRule& animation) {
    std::int64_t count = std::ssize(animation.rects);
    for (const auto& [first, last] : animation.ranges) count += std::int64_t{std::abs(last - first)} + 1;
    return count;
}

void read_ranges(SettingsReader& rule, const Setting& setting, AnimationRule& animation) {
    animation.ranges = ranges_in(setting);
    if (frame_count_of(animation) > limits::frames) {
        animation.ranges.clear();
        rule.reject(setting, fmt::format("at most {} frames", limits::frames));
    } else if (animation.ranges.empty()) {
        rule.reject(setting, R"(frame numbers, such as "0-5", "0-3, 2, 1" or [0, 1, 2])");
    }
}

void read_timing(SettingsReader& table, AnimationRule& animation) {
    if (float fps = 0; table.read("fps", fps, least_fps, most_fps)) animation.ms = {1000 / fps};
    const Setting* setting = table.find("ms");
    if (setting == nullptr) return;
    std::vector<float> ms;
    for (const Setting& item : items_in(*setting))
        ms.push_back(real_number(item, 1000 / most_fps, 1e9F).value_or(0));
    if (std::ranges::count(ms, 0.0F) == 0 &&
        (ms.size() == 1 || std::ssize(ms) == frame_count_of(animation))) {
        animation.ms = std::move(ms);
    } else {
        table.reject(*setting, fmt::format("a time of at least 1, or a list of {}: one for each frame",
                                           frame_count_of(animation)));
    }
}

AnimationRule read_animation(SettingsReader& rule, const Setting& entry) {
    AnimationRule animation{.name = to_nfc(entry.key).value_or(entry.key), .place = entry.place};
    if (!std::holds_alternative<Setting::Table>(entry.value)) {
        read_ranges(rule, entry, animation);
        return animation;
    }
    SettingsReader table(entry, rule.diagnostics());
    const Setting* frames = table.find("frames");
    const Setting* rects = table.find("rects");
    if ((frames == nullptr) == (rects == nullptr)) {
        rule.reject(entry, "given either 'frames' or 'rects'");
    } else if (frames != nullptr) {
        read_ranges(table, *frames, animation);
    } else {
        animation.rects = rects_in(*rects);
        if (animation.rects.empty()) table.reject(*rects, rects_wording);
    }
    read_timing(table, animation);
    animation.playback = read_loop(table);
    table.read("repeat", animation.repeat, 0, 65535);
    table.finish();
    return animation;
}

void read_animations(SettingsReader& rule, ArtOptions& options) {
    const Setting* setting = rule.find("animations");
    if (setting == nullptr) return;
    const auto* table = std::get_if<Setting::Table>(&setting->value);
    if (table == nullptr) {
        rule.reject(*setting, R"(a table, such as { run = "0-5" })");
        return;
    }
    for (const Setting& entry : table->entries) options.animations.push_back(read_animation(rule, entry));
    // The last of each name stays.
    std::set<std::string> names;
    std::vector<AnimationRule> kept;
    for (auto each = options.animations.rbegin(); each != options.animations.rend(); ++each) {
        if (names.insert(each->name).second) kept.push_back(std::move(*each));
    }
    std::ranges::reverse(kept);
    options.animations = std::move(kept);
}

void read_layer_names(SettingsReader& rule, std::string_view key, std::vector<RuleText>& target) {
    std::vector<std::string> names;
    if (!rule.read(key, names)) return;
    target.clear();
    for (const std::string& name : names)
        target.push_back({to_nfc(name).value_or(name), rule.find(key)->place});
}

void read_frame_sounds(SettingsReader& rule, ArtOptions& options) {
    const Setting* setting = rule.find("frame_sounds");
    if (setting == nullptr) return;
    const auto* table = std::get_if<Setting::Table>(&setting->value);
    if (table == nullptr) {
        rule.reject(*setting, "a table of frames and sounds", "such as: { 2 = \"sfx/step.wav\" }");
        return;
    }
    options.frame_sounds.clear();
    for (const Setting& entry : table->entries) {
        if (std::string path; SettingsReader(*setting, rule.diagnostics()).read(entry.key, path))
            options.frame_sounds.push_back({entry.key, {std::move(path), entry.place}});
    }
}

}  // namespace

void read_layer_rules(SettingsReader& rule, LayerRules& layers) {
    read_layer_names(rule, "layers", layers.drawn);
    read_layer_names(rule, "hide_layers", layers.hidden);
    read_layer_names(rule, "mask_layers", layers.mask);
    read_layer_names(rule, "hit_box_layers", layers.hit_boxes);
    const Setting* split = rule.find("split_layers");
    if (split == nullptr) return;
    layers.split_all = truth_of(*split).value_or(false);
    layers.split.clear();
    if (!truth_of(*split).has_value()) read_layer_names(rule, "split_layers", layers.split);
}

void read_art_rule(SettingsReader& rule, ArtOptions& options) {
    rule.read("fps", options.fps, least_fps, most_fps);
    if (const auto playback = read_loop(rule)) options.playback = playback;
    read_color_key(rule, options);
    if (rule.read("mask", options.mask.text)) options.mask.place = rule.find("mask")->place;
    read_slicing(rule, options.slicing);
    read_animations(rule, options);
    read_layer_rules(rule, options.layers);
    rule.read("slice_sprites", options.slice_sprites);
    read_frame_sounds(rule, options);
}

}  // namespace assetc
