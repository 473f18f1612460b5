#include "build/settings_file.h"

#include <fmt/core.h>
#include <toml++/toml.h>

#include <algorithm>

#include "build/settings.h"
#include "import/text/decode_text.h"
#include "import/text/numbers.h"
#include "model/limits.h"

namespace assetc {
namespace {

Place place_of(const toml::source_region& region, std::string_view file) {
    if (file == command_line_name) return {std::string(file)};
    return {std::string(file), region.begin.line, region.begin.column};
}

Setting convert_node(const toml::node& node, const std::string& key, const Place& place) {
    Setting setting{key, Setting::Table{}, place};
    if (const auto* table = node.as_table()) {
        std::vector<Setting>& entries = std::get<Setting::Table>(setting.value).entries;
        for (const auto& [name, child] : *table) {
            entries.push_back(
                convert_node(child, std::string(name.str()), place_of(name.source(), place.file)));
        }
        std::ranges::stable_sort(entries, {}, &Setting::place);
    } else if (const auto* array = node.as_array()) {
        std::vector<Setting>& items = setting.value.emplace<Setting::Array>().items;
        for (const toml::node& item : *array)
            items.push_back(convert_node(item, key, place_of(item.source(), place.file)));
    } else if (node.is_boolean()) {
        setting.value = node.as_boolean()->get();
    } else if (node.is_integer()) {
        setting.value = node.as_integer()->get();
    } else if (node.is_floating_point()) {
        setting.value = node.as_floating_point()->get();
    } else {
        setting.value = node.value_or(std::string());  // No key takes a date, so its text does not matter.
    }
    return setting;
}

std::string_view line_of(std::string_view text, std::uint32_t line) {
    for (; line > 1 && text.find('\n') != std::string_view::npos; --line)
        text.remove_prefix(text.find('\n') + 1);
    return text.substr(0, text.find('\n'));
}

// The parser says what it expected; this says what the slip probably was.
std::string syntax_hint(std::string_view line) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos)
        return line.find(':') != std::string_view::npos ? "write key = value" : "";
    const std::string_view value = trim(line.substr(equals + 1));
    if (value.empty()) return "the value is missing";
    if (value.starts_with('"') && value.find('\\') != std::string_view::npos) {
        return "in double quotes a backslash starts an escape: write paths with '/'";
    }
    if (value.starts_with("\xe2\x80")) return "these are typographic quotes: use \"";
    if (value[0] >= '0' && value[0] <= '9') {
        return value.find(',') != std::string_view::npos
                   ? "write a decimal point, not a comma; a list needs [ ]"
                   : "write the number alone, with no unit or leading zero";
    }
    return value.starts_with('"') || value.starts_with('[') ? "" : "text needs quotes";
}

// `True` and `yes` are not TOML, but can mean only one thing. Returns whether the line had one.
bool repair_boolean(std::string& text, std::uint32_t line_number) {
    const std::string_view line = line_of(text, line_number);
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) return false;
    const std::string_view value = trim(line.substr(equals + 1, line.find('#', equals) - equals - 1));
    const auto meant = parse_value<bool>(value);
    if (!meant || value == "true" || value == "false" || value.size() < 2) return false;
    text.replace(static_cast<std::size_t>(value.data() - text.data()), value.size(),
                 *meant ? "true" : "false");
    return true;
}

// toml++ recurses on each part of a dotted key, with no limit of its own.
bool nests_too_deeply(std::string_view text) {
    int dots = 0;
    for (const char c : text) {
        dots = c == '\n' || c == ',' || c == '=' ? 0 : dots + (c == '.' ? 1 : 0);
        if (dots > limits::nesting) return true;
    }
    return false;
}

Setting parse_file(SourceFile file, Diagnostics& diagnostics) {
    Setting empty{"", Setting::Table{}, file.place()};
    auto text = decode_text(file, diagnostics, EmptyText::allow);
    if (!text) return empty;
    if (nests_too_deeply(*text)) {
        diagnostics.error(file.place(), "too-deep",
                          fmt::format("a key has more than {} parts", limits::nesting));
        return empty;
    }
    constexpr int most_repairs = 200;
    for (int repairs = 0;; ++repairs) {
        try {
            return convert_node(toml::parse(*text), "", file.place());
        } catch (const toml::parse_error& error) {
            const Place place = place_of(error.source(), file.name);
            if (repairs < most_repairs && repair_boolean(*text, place.line)) continue;
            diagnostics.error(place, "bad-toml",
                              fmt::format("this is not valid TOML: {}", error.description()),
                              syntax_hint(line_of(*text, place.line)));
            return empty;
        }
    }
}

// What is not a TOML value is text, so that `format=bc3` needs no quotes.
Setting parse_override(const std::string& key, std::string_view value) {
    const Place place{std::string(command_line_name)};
    try {
        return convert_node(*toml::parse(fmt::format("value = {}", value)).get("value"), key, place);
    } catch (const toml::parse_error&) {
        if (const auto meant = parse_value<bool>(value)) return {key, *meant, place};
        if (const auto meant = parse_value<double>(value)) return {key, *meant, place};
        return {key, std::string(value), place};
    }
}

void put_override(Setting& parent, std::string_view path, std::string_view value) {
    if (!std::holds_alternative<Setting::Table>(parent.value)) parent.value = Setting::Table{};
    std::vector<Setting>& entries = std::get<Setting::Table>(parent.value).entries;
    const std::size_t dot = parent.key.empty() ? path.find('.') : std::string_view::npos;
    const std::string key(path.substr(0, dot));
    auto entry = std::ranges::find(entries, key, &Setting::key);
    if (entry == entries.end())
        entry = entries.insert(entry, {key, Setting::Table{}, {std::string(command_line_name)}});
    if (dot == std::string_view::npos || key.empty()) {
        *entry = parse_override(key, value);
    } else {
        put_override(*entry, path.substr(dot + 1), value);
    }
}

}  // namespace

Setting parse_settings(std::optional<SourceFile> file, const std::vector<std::string>& overrides,
                       Diagnostics& diagnostics) {
    Setting root = file ? parse_file(*file, diagnostics) : Setting{"", Setting::Table{}, {}};
    for (const std::string_view text : overrides) {
        const std::size_t equals = text.find('=');
        put_override(root, trim(text.substr(0, equals)),
                     equals == std::string_view::npos ? "" : trim(text.substr(equals + 1)));
    }
    return root;
}

}  // namespace assetc
