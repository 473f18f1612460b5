// What a JsonDocument hides.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "import/text/located_text.h"

namespace assetc {

/// The values lie on a tape in file order, each key before its value. A value's first word is its offset in
/// the text, whose character there tells its kind:
///
///     number, true, false, null   offset
///     string                      offset, length (or `escaped` plus its position in `unescaped`)
///     array, object               offset, count, the word after its last value
struct JsonTree {
    static constexpr std::uint32_t escaped = 0x80000000;
    static constexpr std::uint32_t string_words = 2;
    static constexpr std::uint32_t container_words = 3;

    LocatedText source;
    Diagnostics& diagnostics;
    std::vector<std::uint32_t> tape{};
    std::vector<std::string> unescaped{};
    std::set<std::uint32_t> repeats{};  ///< The values of keys that say again what an earlier one did.

    const char* start(std::uint32_t word) const { return source.text().data() + tape[word]; }

    std::string_view string(std::uint32_t word) const {
        const std::uint32_t length = tape[word + 1];
        if (length >= escaped) return unescaped[length - escaped];
        return {start(word) + 1, length};
    }

    /// The word after a value.
    std::uint32_t skip(std::uint32_t word) const {
        const char first = *start(word);
        if (first == '[' || first == '{') return tape[word + 2];
        return word + (first == '"' ? string_words : 1);
    }

    /// Whether two values are typed alike, but for white space and escapes.
    bool are_alike(std::uint32_t a, std::uint32_t b) const;
};

inline bool is_in_json_token(char c) {
    return (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '.' || c == '-' ||
           c == '+';
}

/// The number or bare word that starts at `first`, in text that ends with a zero.
inline std::string_view json_token(const char* first) {
    const char* c = first;
    while (is_in_json_token(*c)) ++c;
    return {first, static_cast<std::size_t>(c - first)};
}

}  // namespace assetc
