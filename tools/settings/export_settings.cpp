#include "settings/export_settings.h"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace assetc {
namespace {

// The position of a key's word among `words`.
std::optional<std::size_t> read_word(SettingsReader& keys, std::string_view key,
                                     std::span<const std::string_view> words) {
    std::string word;
    if (!keys.read(key, word)) return std::nullopt;
    const auto found = std::ranges::find(words, word);
    if (found != words.end()) return found - words.begin();
    keys.reject(*keys.find(key), fmt::format("one of {}", fmt::join(words, ", ")));
    return std::nullopt;
}

ExportOptions read_export(const Setting& table, Diagnostics& diagnostics) {
    SettingsReader keys(table, diagnostics);
    ExportOptions options;
    if (const auto format = read_word(keys, "format", export_format_names))
        options.format = export_format_names[*format];
    if (keys.read("output", options.folder) && options.folder.empty())
        keys.reject(*keys.find("output"), "a folder");
    keys.read("name", options.name);
    keys.read("entry", options.entry);
    options.naming = static_cast<ExportNames>(read_word(keys, "names", naming_names).value_or(0));
    if (const auto split = read_word(keys, "split", split_names)) options.split = static_cast<Split>(*split);
    options.page_file = static_cast<PageFile>(read_word(keys, "pages", page_file_names).value_or(0));
    if (int quality = 0; keys.read("quality", quality, 0, 100)) options.quality = quality;
    keys.read("premultiply", options.premultiply);
    keys.read("hashed", options.hashed);
    if (const Setting* scales = keys.find("scales")) {
        const auto* list = std::get_if<Setting::Array>(&scales->value);
        if (list == nullptr || (keys.read("scales", options.scales, list->items.size()) &&
                                !std::ranges::all_of(options.scales, is_export_scale)))
            keys.reject(*scales, "a list of numbers from 0.0625 to 8");
    }
    if (const Setting* scenes = keys.find("scenes")) {
        const auto* classes = std::get_if<Setting::Table>(&scenes->value);
        if (classes == nullptr)
            keys.reject(*scenes, "a table of classes and scenes", "such as: { fox = \"res://fox.tscn\" }");
        for (const Setting& entry :
             classes != nullptr ? std::span(classes->entries) : std::span<const Setting>())
            SettingsReader(*scenes, diagnostics).read(entry.key, options.scenes[entry.key]);
    }
    if (keys.find("format") == nullptr || keys.find("output") == nullptr)
        diagnostics.error(keys.place(), "bad-setting", "an export needs 'format' and 'output'");
    keys.finish();
    return options;
}

}  // namespace

std::vector<ExportOptions> read_exports(const Setting& setting, Diagnostics& diagnostics) {
    const auto* list = std::get_if<Setting::Array>(&setting.value);
    if (list == nullptr) return {read_export(setting, diagnostics)};
    std::vector<ExportOptions> exports;
    exports.reserve(list->items.size());
    for (const Setting& table : list->items) exports.push_back(read_export(table, diagnostics));
    return exports;
}

}  // namespace assetc
