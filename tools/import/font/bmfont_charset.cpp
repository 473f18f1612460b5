#include "import/font/bmfont_charset.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "format/characters.h"
#include "model/names.h"
#include "system/encoding.h"

namespace assetc {
namespace {

struct Charset {
    std::string_view name;
    std::string_view number;
    std::string_view encoding;  // Empty if it depends on the machine, or has two bytes for most letters.
};

// SYMBOL is not here, as its numbers stand for nothing but themselves.
constexpr std::array<Charset, 18> charsets{{
    {"ANSI", "0", "cp1252"},
    {"DEFAULT", "1"},
    {"MAC", "77"},
    {"SHIFTJIS", "128"},
    {"HANGUL", "129"},
    {"JOHAB", "130"},
    {"GB2312", "134"},
    {"CHINESEBIG5", "136"},
    {"GREEK", "161", "cp1253"},
    {"TURKISH", "162", "cp1254"},
    {"VIETNAMESE", "163", "cp1258"},
    {"HEBREW", "177", "cp1255"},
    {"ARABIC", "178", "cp1256"},
    {"BALTIC", "186", "cp1257"},
    {"RUSSIAN", "204", "cp1251"},
    {"THAI", "222", "cp874"},
    {"EASTEUROPE", "238", "cp1250"},
    {"OEM", "255"},
}};

}  // namespace

bool convert_charset(BmFont& font, Diagnostics& diagnostics) {
    const auto charset = std::ranges::find_if(charsets, [&](const Charset& each) {
        return font.charset.text == each.number || fold_case(font.charset.text) == fold_case(each.name);
    });
    // BMFont's numbers are then single bytes. Other tools name a set, and still write code points.
    if (charset == charsets.end() ||
        std::ranges::any_of(font.chars, [](const BmChar& each) { return each.id > 255; }))
        return true;
    std::map<char32_t, char32_t> codes;
    for (BmChar& each : font.chars) {
        if (each.id < 128) continue;
        const auto byte = static_cast<char>(each.id);
        const auto converted = charset->encoding.empty()
                                   ? std::nullopt
                                   : convert_to_utf8({&byte, 1}, std::string(charset->encoding));
        if (!converted) {
            diagnostics.error(
                font.charset.place, "bad-encoding",
                fmt::format("the character {} of the charset {} cannot be converted to Unicode", each.id,
                            charset->name),
                "export the font again as Unicode, or set unicode=1 if its numbers are code points");
            return false;
        }
        if (converted->text.empty()) continue;  // The set has a gap there.
        std::size_t at = 0;
        const char32_t code = assetrt::format::next_character(converted->text, at);
        codes[static_cast<char32_t>(std::exchange(each.id, code))] = code;
    }
    for (KerningPair& pair : font.kerning) {
        for (char32_t* code : {&pair.first, &pair.next}) {
            if (const auto found = codes.find(*code); found != codes.end()) *code = found->second;
        }
    }
    return true;
}

}  // namespace assetc
