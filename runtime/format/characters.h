// What layout makes of characters. The compiler asks a font for a glyph only where layout would draw one.
#pragma once

#include <cstddef>
#include <string_view>

namespace assetrt::format {

inline constexpr char32_t replacement_character = 0xfffd;

/// Decodes the UTF-8 at `at`, which is inside the text, and moves past it. As Unicode advises, the longest
/// start of a sequence that breaks off gives one replacement.
constexpr char32_t next_character(std::string_view text, std::size_t& at) {
    const auto lead = static_cast<unsigned char>(text[at++]);
    if (lead < 0x80) return lead;
    if (lead < 0xc2 || lead > 0xf4) return replacement_character;
    const int more = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
    char32_t code = lead & (0x3fU >> more);
    // These bounds keep out surrogates, overlong forms, and all past U+10FFFF.
    unsigned least = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    unsigned most = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    for (int i = 0; i < more; ++i, least = 0x80, most = 0xbf) {
        const unsigned byte = at < text.size() ? static_cast<unsigned char>(text[at]) : 0;
        if (byte < least || byte > most) return replacement_character;
        code = code << 6 | (byte & 0x3f);
        ++at;
    }
    return code;
}

/// Controls, the soft hyphen, joiners, variation selectors and the byte order mark.
constexpr bool is_invisible(char32_t code) {
    if (code < 0x200b) return code < 0x20 || (code >= 0x7f && code < 0xa0) || code == 0xad;
    return code <= 0x200e || code == 0x2060 || (code >= 0xfe00 && code <= 0xfe0f) || code == 0xfeff ||
           (code >= 0xe0100 && code <= 0xe01ef);
}

/// Those that a font need not have, because its ordinary space serves.
constexpr bool is_blank(char32_t code) {
    return code == 0xa0 || (code >= 0x2000 && code <= 0x200a) || code == 0x202f || code == 0x3000;
}

}  // namespace assetrt::format
