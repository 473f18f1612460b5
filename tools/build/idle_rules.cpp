#include "build/idle_rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

namespace assetc {

void report_idle_rules(const Settings& settings, const OptionTable& options,
                       const std::vector<bool>& spriteless, Diagnostics& diagnostics) {
    if (settings.rules.empty()) return;
    std::unordered_set<const FileOptions*> of_sprites;
    for (std::size_t file = 0; file < spriteless.size(); ++file) {
        if (!spriteless[file]) of_sprites.insert(options.by_file[file]);
    }
    std::vector<bool> matches(settings.rules.size());
    std::vector<bool> acts(settings.rules.size());
    for (const FileOptions& each : options.distinct) {
        for (const std::uint32_t rule : each.rules) {
            matches[rule] = true;
            if (of_sprites.contains(&each)) acts[rule] = true;
        }
    }

    const std::vector<std::string_view> keys = sprite_keys();
    for (std::size_t rule = 0; rule < settings.rules.size(); ++rule) {
        if (!matches[rule] || acts[rule]) continue;
        for (const Setting& entry : std::get<Setting::Table>(settings.rules[rule].keys.value).entries) {
            if (std::ranges::count(keys, entry.key) == 0) continue;
            if (entry.key == "companion" && word_of(entry).empty()) continue;  // It frees another file.
            diagnostics.warning(
                entry.place, "unused-rule",
                fmt::format("'{}' does nothing, as no file that this rule matches makes a sprite", entry.key),
                "match the images that a scene or an animation shows, an atlas's descriptor, or the plain "
                "file of an @2x drawing or a companion");
        }
    }
}

}  // namespace assetc
