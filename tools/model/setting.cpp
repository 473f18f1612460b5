#include "model/setting.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "model/names.h"
#include "model/suggest.h"

namespace assetc {
namespace {

std::optional<double> any_number(const Setting& setting, double least, double most) {
    double value = std::numeric_limits<double>::quiet_NaN();
    if (const auto* whole = std::get_if<std::int64_t>(&setting.value)) value = static_cast<double>(*whole);
    if (const auto* real = std::get_if<double>(&setting.value)) value = *real;
    return value >= least && value <= most ? std::optional(value) : std::nullopt;
}

template <class T>
std::optional<T> exactly(const Setting& setting) {
    const T* value = std::get_if<T>(&setting.value);
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

template <class T, class Convert>
std::optional<std::vector<T>> list_of(const Setting& setting, std::size_t count, Convert convert) {
    const auto* array = std::get_if<Setting::Array>(&setting.value);
    if (array == nullptr || (count != 0 && array->items.size() != count)) return std::nullopt;
    std::vector<T> values;
    for (const Setting& item : array->items) {
        auto value = convert(item);
        if (!value) return std::nullopt;
        values.push_back(std::move(*value));
    }
    return values;
}

template <class T>
bool assign(T& target, std::optional<T> value) {
    if (value) target = std::move(*value);
    return value.has_value();
}

}  // namespace

std::optional<int> whole_number(const Setting& setting, int least, int most) {
    const auto value = any_number(setting, least, most);
    return value && *value == std::floor(*value) ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<float> real_number(const Setting& setting, float least, float most) {
    // Narrowed first, so that a bound typed as the manual gives it is inside.
    const auto value = any_number(setting, -1e30, 1e30);
    const auto narrow = static_cast<float>(value.value_or(0));
    return value && narrow >= least && narrow <= most ? std::optional(narrow) : std::nullopt;
}

std::optional<bool> truth_of(const Setting& setting) {
    if (const auto number = whole_number(setting, 0, 1)) return *number == 1;
    return exactly<bool>(setting);
}

std::string word_of(const Setting& setting) { return fold_case(exactly<std::string>(setting).value_or("")); }

const Setting* SettingsReader::find(std::string_view key) {
    if (std::ranges::find(known_, key) == known_.end()) known_.push_back(key);
    const auto* table = std::get_if<Setting::Table>(&table_.value);
    if (table == nullptr) return nullptr;
    const auto found = std::ranges::find(table->entries, key, &Setting::key);
    return found != table->entries.end() ? &*found : nullptr;
}

bool SettingsReader::read(std::string_view key, bool& target) {
    const Setting* setting = find(key);
    return setting != nullptr && (assign(target, truth_of(*setting)) || reject(*setting, "true or false"));
}

bool SettingsReader::read(std::string_view key, int& target, int least, int most) {
    const Setting* setting = find(key);
    return setting != nullptr && (assign(target, whole_number(*setting, least, most)) ||
                                  reject(*setting, fmt::format("a whole number from {} to {}", least, most)));
}

bool SettingsReader::read(std::string_view key, float& target, float least, float most) {
    const Setting* setting = find(key);
    return setting != nullptr && (assign(target, real_number(*setting, least, most)) ||
                                  reject(*setting, fmt::format("a number from {} to {}", least, most)));
}

bool SettingsReader::read(std::string_view key, std::string& target) {
    const Setting* setting = find(key);
    return setting != nullptr &&
           (assign(target, exactly<std::string>(*setting)) || reject(*setting, "text in quotes"));
}

bool SettingsReader::read(std::string_view key, std::vector<std::string>& target) {
    const Setting* setting = find(key);
    if (setting == nullptr) return false;
    if (const auto one = exactly<std::string>(*setting)) return assign(target, {{*one}});
    return assign(target, list_of<std::string>(*setting, 0, exactly<std::string>)) ||
           reject(*setting, "text in quotes, or a list of such");
}

bool SettingsReader::read(std::string_view key, std::vector<int>& target, std::size_t count, int least,
                          int most) {
    const Setting* setting = find(key);
    if (setting == nullptr) return false;
    const auto convert = [&](const Setting& item) { return whole_number(item, least, most); };
    const std::string how_many = count == 0 ? "" : fmt::format("{} ", count);
    return assign(target, list_of<int>(*setting, count, convert)) ||
           reject(*setting, fmt::format("a list of {}whole numbers from {} to {}", how_many, least, most));
}

bool SettingsReader::read(std::string_view key, std::vector<float>& target, std::size_t count) {
    const Setting* setting = find(key);
    if (setting == nullptr) return false;
    const auto convert = [](const Setting& item) { return real_number(item, -1e9F, 1e9F); };
    return assign(target, list_of<float>(*setting, count, convert)) ||
           reject(*setting, fmt::format("a list of {} numbers", count));
}

std::optional<std::size_t> SettingsReader::choose(std::string_view key,
                                                  const std::vector<std::string_view>& words) {
    const Setting* setting = find(key);
    if (setting == nullptr) return std::nullopt;
    const std::string typed = word_of(*setting);
    const auto found = std::ranges::find(words, typed);
    if (found != words.end()) return static_cast<std::size_t>(found - words.begin());
    std::string expected = "one of ";
    for (const std::string_view word : words) expected += fmt::format("\"{}\", ", word);
    expected.resize(expected.size() - 2);
    reject(*setting, expected, did_you_mean(typed, words));
    return std::nullopt;
}

bool SettingsReader::reject(const Setting& setting, std::string_view expected, std::string hint) {
    const std::string word = word_of(setting);
    const bool quoted_value = word == "true" || word == "false" ||
                              (!word.empty() && word.find_first_not_of("0123456789.") == std::string::npos);
    if (hint.empty() && quoted_value) hint = "in quotes it is text";
    diagnostics_.error(setting.place, "bad-setting", fmt::format("'{}' must be {}", setting.key, expected),
                       std::move(hint));
    return false;
}

void SettingsReader::finish(const std::vector<std::string_view>& elsewhere, std::string_view where) {
    const auto* table = std::get_if<Setting::Table>(&table_.value);
    if (table == nullptr) {
        reject(table_, "a table");
        return;
    }
    for (const Setting& entry : table->entries) {
        if (std::ranges::find(known_, entry.key) != known_.end()) continue;
        diagnostics_.error(entry.place, "unknown-setting", fmt::format("unknown setting '{}'", entry.key),
                           std::ranges::count(elsewhere, entry.key) > 0 ? std::string(where)
                                                                        : did_you_mean(entry.key, known_));
    }
}

}  // namespace assetc
