#include "import/text/encoding.h"

#include <algorithm>
#include <cstring>
#include <initializer_list>

#include "model/names.h"

namespace assetc {
namespace {

void append_fault(Transcoded& result) {
    result.first_fault = std::min(result.first_fault, result.text.size());
    append_utf8(result.text, U'\uFFFD');
}

bool is_scalar(char32_t c) { return c < 0xD800 || (c > 0xDFFF && c <= 0x10FFFF); }

// The length of the well-formed sequence of several bytes that `text` starts with, or 0.
std::size_t sequence_length(std::string_view text) {
    const auto lead = static_cast<std::uint8_t>(text[0]);
    const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || length > text.size()) return 0;
    char32_t c = lead & (0x7FU >> length);
    for (const char next : text.substr(1, length - 1)) {
        if ((next & 0xC0) != 0x80) return 0;
        c = c << 6 | (next & 0x3F);
    }
    const bool overlong = (length == 3 && c < 0x800) || (length == 4 && c < 0x10000);
    return is_scalar(c) && !overlong ? length : 0;
}

std::size_t valid_utf8_length(std::string_view text) {
    std::size_t at = 0;
    while (at < text.size()) {
        std::uint64_t word = ~std::uint64_t{0};
        if (text.size() - at >= sizeof word) std::memcpy(&word, text.data() + at, sizeof word);
        std::size_t length = sizeof word;
        if ((word & 0x8080808080808080) != 0)
            length = (text[at] & 0x80) == 0 ? 1 : sequence_length(text.substr(at));
        if (length == 0) break;
        at += length;
    }
    return at;
}

// Moves on by eight bytes at a time, for as long as they are ASCII.
std::size_t skip_ascii_words(std::string_view text, std::size_t at) {
    for (std::uint64_t word = 0; at + sizeof word <= text.size(); at += sizeof word) {
        std::memcpy(&word, text.data() + at, sizeof word);
        if ((word & 0x8080808080808080) != 0) break;
    }
    return at;
}

// Whether the last character of `text` is a letter of its own. `<` and `=` would combine with a stroke.
bool ends_with_letter(std::string_view text, Escapes escapes) {
    if (text.empty() || (text.back() | 0x20) < 'a' || (text.back() | 0x20) > 'z') return false;
    const auto ends_escape = [&](std::string_view start, std::size_t length) {
        return text.size() >= length && text.substr(text.size() - length).starts_with(start);
    };
    return escapes == Escapes::none ||
           !(ends_escape("\\", 2) || ends_escape("\\u", 6) || ends_escape("\\U", 10));
}

// Text must not grow, as its size has been checked, and look-alikes are not to be swapped for nothing. A
// letter with a dot below takes three bytes either way, so characters are counted too.
bool is_more_compact(std::string_view composed, std::string_view typed) {
    const auto is_first = [](char c) { return (c & 0xC0) != 0x80; };
    if (composed.size() != typed.size()) return composed.size() < typed.size();
    return std::ranges::count_if(composed, is_first) < std::ranges::count_if(typed, is_first);
}

}  // namespace

TextLayout detect_layout(std::span<const std::uint8_t> bytes) {
    constexpr int nonzero = -1;
    const auto starts = [&](std::initializer_list<int> pattern) {
        return bytes.size() >= pattern.size() &&
               std::equal(pattern.begin(), pattern.end(), bytes.begin(), [](int wanted, int byte) {
                   return wanted == nonzero ? byte != 0 : byte == wanted;
               });
    };
    if (starts({0xEF, 0xBB, 0xBF})) return {1, false, 3};
    if (starts({0xFF, 0xFE, 0, 0})) return {4, false, 4};
    if (starts({0, 0, 0xFE, 0xFF})) return {4, true, 4};
    if (starts({0xFF, 0xFE})) return {2, false, 2};
    if (starts({0xFE, 0xFF})) return {2, true, 2};
    if (starts({nonzero, 0, 0, 0})) return {4, false, 0};
    if (starts({0, 0, 0, nonzero})) return {4, true, 0};
    if (starts({nonzero, 0})) return {2, false, 0};
    if (starts({0, nonzero})) return {2, true, 0};
    return {};
}

Transcoded from_utf8(std::string_view bytes) {
    Transcoded result;
    while (true) {
        const std::size_t valid = valid_utf8_length(bytes);
        result.text.append(bytes.substr(0, valid));
        if (valid == bytes.size()) return result;
        append_fault(result);
        bytes.remove_prefix(valid + 1);
    }
}

Transcoded from_wide(std::string_view bytes, TextLayout layout) {
    const std::size_t count = bytes.size() / layout.unit;
    const auto unit = [&](std::size_t index) {
        char32_t value = 0;
        for (std::size_t i = 0; i < layout.unit; ++i) {
            const std::size_t byte = layout.big_endian ? i : layout.unit - 1 - i;
            value = value << 8 | static_cast<std::uint8_t>(bytes[index * layout.unit + byte]);
        }
        return value;
    };
    Transcoded result;
    result.text.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        char32_t c = unit(i);
        if (layout.unit == 2 && (c & 0xFC00) == 0xD800 && i + 1 < count && (unit(i + 1) & 0xFC00) == 0xDC00) {
            c = 0x10000 + ((c & 0x3FF) << 10 | (unit(++i) & 0x3FF));
        }
        if (is_scalar(c)) {
            append_utf8(result.text, c);
        } else {
            append_fault(result);
        }
    }
    if (bytes.size() % layout.unit != 0) append_fault(result);
    return result;
}

Transcoded from_code_page(std::string_view bytes, std::u16string_view upper_half) {
    Transcoded result;
    result.text.reserve(bytes.size());
    for (const char byte : bytes) {
        if ((byte & 0x80) == 0) {
            result.text += byte;
        } else if (const char16_t c = upper_half[byte & 0x7F]; c != 0) {
            append_utf8(result.text, c);
        } else {
            append_fault(result);
        }
    }
    return result;
}

void compose_accents(std::string& text, Escapes escapes) {
    // utf8proc takes four bytes for each character, so it is given short pieces, cut where nothing joins.
    constexpr std::size_t usual_piece = 512;
    const std::string_view view = text;
    const auto byte = [&](std::size_t at) { return static_cast<std::uint8_t>(text[at]); };
    const auto may_cut = [&](std::size_t at) {
        return byte(at) >= 0xC0 && !starts_with_joiner(view.substr(at));
    };
    std::string result;
    std::size_t copied = 0;
    for (std::size_t at = 0; (at = skip_ascii_words(text, at)) < text.size();) {
        std::size_t end = at;
        bool may_combine = false;  // Nothing below U+0300 does.
        for (; byte(end) >= 0x80 && (end - at < usual_piece || !may_cut(end)); ++end)
            may_combine = may_combine || byte(end) >= 0xCC;
        if (may_combine) {
            const std::size_t start = ends_with_letter(view.substr(0, at), escapes) ? at - 1 : at;
            const std::string_view typed = view.substr(start, end - start);
            if (const auto composed = to_nfc(typed); composed && is_more_compact(*composed, typed)) {
                result.append(text, copied, start - copied).append(*composed);
                copied = end;
            }
        }
        at = std::max(end, at + 1);
    }
    if (copied > 0) text = std::move(result.append(text, copied));
}

void append_utf8(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    const int trailing = character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    text += static_cast<char>(0xFF80 >> trailing | character >> 6 * trailing);
    for (int i = trailing - 1; i >= 0; --i) text += static_cast<char>(0x80 | (character >> 6 * i & 0x3F));
}

}  // namespace assetc
