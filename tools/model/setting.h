// Settings as typed, before any meaning is given to them. Each part of the compiler reads its own keys.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "model/diagnostic.h"

namespace assetc {

/// A value of the settings file, with its key and place.
struct Setting {
    struct Array {
        std::vector<Setting> items;  ///< They carry the array's key.
    };
    struct Table {
        std::vector<Setting> entries;  ///< In file order.
    };

    std::string key;
    std::variant<bool, std::int64_t, double, std::string, Array, Table> value;
    Place place;
};

// A setting's value, if it is of that kind and within the bounds. `60.0` is whole, and 1 is true.
std::optional<int> whole_number(const Setting& setting, int least, int most);
std::optional<float> real_number(const Setting& setting, float least, float most);
std::optional<bool> truth_of(const Setting& setting);

/// A setting's text in lower case; empty if it is not text.
std::string word_of(const Setting& setting);

/// Reads the keys of one table. Each `read` leaves its target alone if the key is absent, reports a value of
/// the wrong type or range, and returns whether it set the target. Rules are read one over another into the
/// same options, which is how later rules win.
class SettingsReader {
public:
    SettingsReader(const Setting& table, Diagnostics& diagnostics)
        : table_(table), diagnostics_(diagnostics) {}

    /// The setting as typed, or null. Asking makes the key a known one; the key must outlive the reader.
    const Setting* find(std::string_view key);

    bool read(std::string_view key, bool& target);
    bool read(std::string_view key, int& target, int least, int most);
    bool read(std::string_view key, float& target, float least, float most);
    bool read(std::string_view key, std::string& target);
    /// A list of strings, or one string.
    bool read(std::string_view key, std::vector<std::string>& target);
    /// A list of whole numbers: exactly `count`, or any number if that is 0.
    bool read(std::string_view key, std::vector<int>& target, std::size_t count, int least, int most);
    /// A list of exactly `count` numbers.
    bool read(std::string_view key, std::vector<float>& target, std::size_t count);

    /// One of some words.
    template <class T>
    bool read(std::string_view key, T& target,
              std::initializer_list<std::pair<std::string_view, T>> choices) {
        std::vector<std::string_view> words;
        for (const auto& choice : choices) words.push_back(choice.first);
        const auto chosen = choose(key, words);
        if (chosen) target = choices.begin()[*chosen].second;
        return chosen.has_value();
    }

    /// The position among `words` of the one given.
    std::optional<std::size_t> choose(std::string_view key, const std::vector<std::string_view>& words);

    /// Reports `'key' must be <expected>`, and returns false.
    bool reject(const Setting& setting, std::string_view expected, std::string hint = {});

    /// Reports each key that nothing asked for. One that is among `elsewhere` gets the hint `where`.
    void finish(const std::vector<std::string_view>& elsewhere = {}, std::string_view where = {});

    /// The keys asked for so far.
    const std::vector<std::string_view>& known() const { return known_; }

    const Place& place() const { return table_.place; }
    Diagnostics& diagnostics() { return diagnostics_; }

private:
    const Setting& table_;
    Diagnostics& diagnostics_;
    std::vector<std::string_view> known_;
};

}  // namespace assetc
