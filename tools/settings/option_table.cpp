#include "settings/option_table.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <map>

#include "blocks/blocks.h"
#include "model/names.h"
#include "model/serialize.h"
#include "model/suggest.h"

namespace assetc {
namespace {

// A working file lies beside the PNG made from it, so it is packed only if a glob spells out this ending.
constexpr std::string_view working_file_ending = ".psd";

/// What decides a file's options.
struct Matches {
    std::vector<std::uint32_t> rules;
    bool left_out = false;
    bool on_request = false;

    auto operator<=>(const Matches&) const = default;
};

void check_combination(const FileOptions& options, Diagnostics& diagnostics) {
    const AtlasOptions& atlas = options.atlas;
    const assetrt::PixelFormatInfo format = assetrt::format_info(atlas.format);
    if (const auto library = missing_codec(atlas.format)) {
        diagnostics.error(
            options.format_place, "no-encoder",
            fmt::format("this assetc was built without {}, which the format {} needs", *library, format.name),
            "choose another format, or use an assetc that was built with that library");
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

std::uint32_t number_of(const AtlasOptions& options, std::vector<AtlasOptions>& atlases) {
    const auto number = static_cast<std::uint32_t>(std::ranges::find(atlases, options) - atlases.begin());
    if (number == atlases.size()) atlases.push_back(options);
    return number;
}

// Distances must be interpolated, and neither block compression nor mipmaps keep them true.
AtlasOptions for_distance_fields(AtlasOptions options) {
    options.filter = Filter::linear;
    options.padding = std::max(options.padding, 2);
    options.format = PixelFormat::rgba8;
    options.mipmaps = 0;
    return options;
}

FileOptions combine(const Settings& settings, const Matches& matches, std::vector<AtlasOptions>& atlases) {
    FileOptions options = settings.defaults;
    options.rules = matches.rules;
    Diagnostics reported_before;
    for (const std::uint32_t rule : matches.rules) {
        SettingsReader keys(settings.rules[rule].keys, reported_before);
        read_rule(keys, options);
    }
    options.exclude = options.exclude || matches.left_out;
    options.source.excluded = options.exclude;
    options.on_request = matches.on_request;
    // The filter reads one pixel past a sprite's edge, which must be its own margin.
    if (options.atlas.filter == Filter::linear) options.atlas.padding = std::max(options.atlas.padding, 2);
    options.cook.smooth =
        options.cook.scale && options.smooth.value_or(options.atlas.filter == Filter::linear);
    options.atlas.companions = !options.cook.companion.empty();
    options.import_digest = digest(options.source, options.cook, options.sound);
    options.atlas_number = number_of(options.atlas, atlases);
    options.field_atlas_number = number_of(for_distance_fields(options.atlas), atlases);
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
    // Without its first folder, a glob that then starts with a wildcard would take far more than was meant.
    if (const std::string rest = glob.substr(glob.find('/') + 1);
        rest != glob && rest.find_first_of("*?") != 0 && matches(rest))
        return fmt::format("globs start at the content folder; did you mean '{}'?", rest);
    if (glob.find("**") == std::string::npos && matches("**/" + glob))
        return fmt::format("'**/{}' looks in every folder", glob);
    if (glob.find_first_of("*?") != std::string::npos)
        return "globs start at the content folder, and '*' stays within one folder";
    return did_you_mean(glob, std::vector<std::string_view>(names.begin(), names.end()));
}

// The rules that match each name. Reports the globs that match none.
std::vector<Matches> match_rules(const Settings& settings, const std::vector<std::string>& names,
                                 Diagnostics& diagnostics) {
    std::vector<Matches> matches(names.size());
    std::vector<std::pair<std::string, std::size_t>> folded;
    for (std::size_t file = 0; file < names.size(); ++file) {
        matches[file].on_request = has_ending(names[file], working_file_ending);
        if (!settings.rules.empty()) folded.emplace_back(fold_case(names[file]), file);
    }
    std::ranges::sort(folded);

    constexpr int most_hints = 20;  // Each reads every name.
    int unmatched = 0;
    for (std::uint32_t rule = 0; rule < settings.rules.size(); ++rule) {
        for (const std::string& typed : settings.rules[rule].globs) {
            // A glob is tried only on the names that start as it does, and that hold its longest word.
            const std::string glob = fold_case(typed);
            const std::string start = glob.substr(0, glob.find_first_of("*?"));
            const std::string_view word = longest_literal(glob);
            bool matched = false;
            for (auto each = std::ranges::lower_bound(folded, std::pair(start, std::size_t{0}));
                 each != folded.end() && each->first.starts_with(start); ++each) {
                if (each->first.find(word) == std::string::npos || !matches_glob(glob, each->first)) continue;
                matches[each->second].rules.push_back(rule);
                if (glob.ends_with(working_file_ending)) matches[each->second].on_request = false;
                matched = true;
            }
            if (matched) continue;
            diagnostics.warning(settings.rules[rule].keys.place, "unused-rule",
                                fmt::format("no file matches '{}'", typed),
                                ++unmatched <= most_hints ? hint_for_unmatched(typed, names) : "");
        }
    }
    return matches;
}

}  // namespace

OptionTable apply_rules(const Settings& settings, const std::vector<std::string>& names,
                        const std::vector<bool>& left_out, Diagnostics& diagnostics) {
    std::vector<Matches> matches = match_rules(settings, names, diagnostics);
    OptionTable table;
    std::map<Matches, const FileOptions*> known;
    for (std::size_t file = 0; file < names.size(); ++file) {
        matches[file].left_out = left_out[file];
        const FileOptions*& options = known[matches[file]];
        if (options == nullptr) {
            options = &table.distinct.emplace_back(combine(settings, matches[file], table.atlases));
            check_combination(*options, diagnostics);
        }
        table.by_file.push_back(options);
    }
    return table;
}

}  // namespace assetc
