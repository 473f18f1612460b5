#include "settings/settings_file.h"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <limits>

#include "import/text/decode_text.h"
#include "import/text/located_text.h"
#include "import/text/numbers.h"
#include "model/limits.h"
#include "model/names.h"
#include "settings/settings.h"
#include "settings/settings_text.h"

namespace assetc {
namespace {

Place place_of(const toml::source_region& region, std::string_view file) {
    if (file == command_line_name) return {std::string(file)};
    return {std::string(file), region.begin.line, region.begin.column};
}

// A key or a string, whose escapes may stand for accents, or for a zero, at which the system ends a path.
std::string convert_text(std::string_view unescaped, const Place& place, Diagnostics& diagnostics) {
    std::string text(unescaped);
    if (std::erase(text, '\0') > 0) diagnostics.error(place, "bad-setting", "a setting cannot hold \\u0000");
    return compose_accents(text);
}

Setting convert_node(const toml::node& node, const std::string& key, const Place& place,
                     Diagnostics& diagnostics) {
    Setting setting{key, Setting::Table{}, place};
    if (const auto* table = node.as_table()) {
        std::vector<Setting>& entries = std::get<Setting::Table>(setting.value).entries;
        for (const auto& [name, child] : *table) {
            const Place where = place_of(name.source(), place.file);
            entries.push_back(
                convert_node(child, convert_text(name.str(), where, diagnostics), where, diagnostics));
        }
        std::ranges::stable_sort(entries, {}, &Setting::place);
    } else if (const auto* array = node.as_array()) {
        std::vector<Setting>& items = setting.value.emplace<Setting::Array>().items;
        // Each item has a copy of the key, for messages, so a long one is cut.
        const std::string quoted = quote(key);
        const std::string shown = quoted.substr(1, quoted.size() - 2);
        for (const toml::node& item : *array)
            items.push_back(convert_node(item, shown, place_of(item.source(), place.file), diagnostics));
    } else if (node.is_boolean()) {
        setting.value = node.as_boolean()->get();
    } else if (node.is_integer()) {
        setting.value = node.as_integer()->get();
    } else if (node.is_floating_point()) {
        setting.value = node.as_floating_point()->get();
    } else if (node.is_string()) {
        setting.value = convert_text(trim(node.as_string()->get()), place, diagnostics);
    } else {
        // No key takes a date or a time, and every key refuses this with what it does take.
        setting.value = std::numeric_limits<double>::quiet_NaN();
    }
    return setting;
}

std::string_view line_of(std::string_view text, std::uint32_t line) {
    for (; line > 1 && text.find('\n') != std::string_view::npos; --line)
        text.remove_prefix(text.find('\n') + 1);
    return text.substr(0, text.find('\n'));
}

Setting parse_file(SourceFile file, Diagnostics& diagnostics) {
    Setting empty{"", Setting::Table{}, file.place()};
    const auto typed = decode_text(file, diagnostics, EmptyText::allow);
    if (!typed) return empty;
    const auto text = mend_toml(*typed);
    if (!text) {
        diagnostics.error(LocatedText(std::string(file.name), *typed).place(text.error()), "limit",
                          fmt::format("keys and brackets are nested more than {} deep", limits::nesting));
        return empty;
    }
    try {
        return convert_node(toml::parse(*text), "", file.place(), diagnostics);
    } catch (const toml::parse_error& error) {
        const Place place = place_of(error.source(), file.name);
        diagnostics.error(place, "bad-toml", fmt::format("this is not valid TOML: {}", error.description()),
                          toml_hint(line_of(*text, place.line)));
        return empty;
    }
}

// What is not a TOML value is text, so that `format=bc3` needs no quotes.
Setting parse_override(const std::string& key, std::string_view value, Diagnostics& diagnostics) {
    const Place place{std::string(command_line_name)};
    try {
        if (const auto text = mend_toml(fmt::format("value = {}", value))) {
            const toml::table table = toml::parse(*text);
            const toml::node& node = *table.get("value");
            // A folder may be named by a date.
            if (!node.is_date()) return convert_node(node, key, place, diagnostics);
        }
    } catch (const toml::parse_error&) {
        if (const auto meant = parse_value<double>(value)) return {key, *meant, place};
    }
    return {key, std::string(value), place};
}

void put_override(Setting& parent, std::string_view path, std::string_view value, Diagnostics& diagnostics) {
    if (!std::holds_alternative<Setting::Table>(parent.value)) parent.value = Setting::Table{};
    std::vector<Setting>& entries = std::get<Setting::Table>(parent.value).entries;
    const std::size_t dot = parent.key.empty() ? path.find('.') : std::string_view::npos;
    const std::string key(path.substr(0, dot));
    auto entry = std::ranges::find(entries, key, &Setting::key);
    if (entry == entries.end())
        entry = entries.insert(entry, {key, Setting::Table{}, {std::string(command_line_name)}});
    if (dot == std::string_view::npos || key.empty()) {
        *entry = parse_override(key, value, diagnostics);
    } else {
        put_override(*entry, path.substr(dot + 1), value, diagnostics);
    }
}

}  // namespace

Setting parse_settings(std::optional<SourceFile> file, const std::vector<std::string>& overrides,
                       Diagnostics& diagnostics) {
    Setting root = file ? parse_file(*file, diagnostics) : Setting{"", Setting::Table{}, {}};
    for (const std::string_view text : overrides) {
        const std::size_t equals = text.find('=');
        put_override(root, trim(text.substr(0, equals)),
                     equals == std::string_view::npos ? "" : trim(text.substr(equals + 1)), diagnostics);
    }
    return root;
}

}  // namespace assetc
