#include "settings/idle_rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <unordered_set>

#include "import/font/import_font.h"
#include "import/formats/formats.h"
#include "model/names.h"
#include "sound/sound_file.h"

namespace assetc {
namespace {

/// Keys that bear on only some files.
struct KeyFamily {
    std::vector<std::string_view> keys;
    std::function<bool(std::size_t file)> bears_on;
    std::string_view such_a_file;  ///< Ends "no file that this rule matches".
    std::string_view hint;
};

// The rules that match files, but none that the family bears on.
std::vector<bool> idle_rules(std::size_t rule_count, const OptionTable& options, const KeyFamily& family) {
    std::unordered_set<const FileOptions*> in_use;
    for (std::size_t file = 0; file < options.by_file.size(); ++file) {
        if (!in_use.contains(options.by_file[file]) && family.bears_on(file))
            in_use.insert(options.by_file[file]);
    }
    std::vector<bool> idle(rule_count);
    for (const FileOptions& each : options.distinct) {
        for (const std::uint32_t rule : each.rules) idle[rule] = true;
    }
    for (const FileOptions& each : options.distinct) {
        if (!in_use.contains(&each)) continue;
        for (const std::uint32_t rule : each.rules) idle[rule] = false;
    }
    return idle;
}

}  // namespace

void report_idle_rules(const Settings& settings, const OptionTable& options,
                       const std::vector<std::string>& names, const std::vector<bool>& spriteless,
                       Diagnostics& diagnostics) {
    if (settings.rules.empty()) return;
    constexpr std::string_view sprite_hint =
        "match the images that a scene or an animation shows, an atlas's descriptor, or the plain "
        "file of an @2x drawing or a companion";
    std::vector<std::string_view> keys_of_sprites = sprite_keys();
    std::erase(keys_of_sprites, "group");
    const auto is_sound = [&](std::size_t file) {
        return is_sound_name(names[file]) && !options.by_file[file]->data;
    };
    const auto is_font = [&](std::size_t file) {
        return is_grid_font(names[file], options.by_file[file]->source.font) ||
               is_outline_font_name(names[file]) || (!is_picture_name(names[file]) && !spriteless[file]);
    };
    const std::vector<KeyFamily> families{
        {keys_of_sprites, [&](std::size_t file) { return !spriteless[file]; }, "makes a sprite", sprite_hint},
        {{"group"},
         [&](std::size_t file) { return !spriteless[file] || is_sound(file); },
         "makes a sprite",
         sprite_hint},
        {{"font"}, is_font, "is a font", "an image is a font only with 'grid' and 'chars' in that table"},
        {{"sound"}, is_sound, "is a sound", ""},
        {layer_keys(), [&](std::size_t file) { return is_aseprite_name(names[file]); }, "is an Aseprite file",
         ""},
        {level_keys(), [&](std::size_t file) { return !is_picture_name(names[file]); }, "is a map or a level",
         "match the maps or the LDtk project, and not their images"}};
    for (const KeyFamily& family : families) {
        const std::vector<bool> idle = idle_rules(settings.rules.size(), options, family);
        for (std::size_t rule = 0; rule < idle.size(); ++rule) {
            if (!idle[rule]) continue;
            for (const Setting& entry : std::get<Setting::Table>(settings.rules[rule].keys.value).entries) {
                if (std::ranges::count(family.keys, entry.key) == 0) continue;
                if (entry.key == "companion" && word_of(entry).empty()) continue;  // It frees another file.
                diagnostics.warning(entry.place, "unused-rule",
                                    fmt::format("'{}' does nothing, as no file that this rule matches {}",
                                                entry.key, family.such_a_file),
                                    std::string(family.hint));
            }
        }
    }
}

}  // namespace assetc
