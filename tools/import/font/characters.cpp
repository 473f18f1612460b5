#include "import/font/characters.h"

#include <fmt/format.h>
#include <hb.h>

#include <algorithm>
#include <array>
#include <set>

#include "format/characters.h"
#include "model/names.h"

namespace assetc {
namespace {

// Those whose letters stand side by side, from the left, and keep their forms. Unknown is private use.
constexpr std::array simple_scripts{
    HB_SCRIPT_COMMON,   HB_SCRIPT_INHERITED, HB_SCRIPT_UNKNOWN,    HB_SCRIPT_LATIN,
    HB_SCRIPT_GREEK,    HB_SCRIPT_CYRILLIC,  HB_SCRIPT_ARMENIAN,   HB_SCRIPT_GEORGIAN,
    HB_SCRIPT_HAN,      HB_SCRIPT_HIRAGANA,  HB_SCRIPT_KATAKANA,   HB_SCRIPT_HANGUL,
    HB_SCRIPT_BOPOMOFO, HB_SCRIPT_YI,        HB_SCRIPT_ETHIOPIC,   HB_SCRIPT_CANADIAN_SYLLABICS,
    HB_SCRIPT_CHEROKEE, HB_SCRIPT_RUNIC,     HB_SCRIPT_OGHAM,      HB_SCRIPT_BRAILLE,
    HB_SCRIPT_TIFINAGH, HB_SCRIPT_COPTIC,    HB_SCRIPT_GLAGOLITIC, HB_SCRIPT_GOTHIC,
    HB_SCRIPT_VAI,      HB_SCRIPT_LISU,      HB_SCRIPT_DESERET,    HB_SCRIPT_SHAVIAN};

hb_script_t script_of(char32_t code) { return hb_unicode_script(hb_unicode_funcs_get_default(), code); }

// Accents, conjoining jamo, the halves of flags, and skin tones.
bool joins_its_neighbor(char32_t code) {
    const auto category = hb_unicode_general_category(hb_unicode_funcs_get_default(), code);
    return category == HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK ||
           category == HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK || (code >= 0x1100 && code <= 0x11ff) ||
           (code >= 0x1f1e6 && code <= 0x1f1ff) || (code >= 0x1f3fb && code <= 0x1f3ff);
}

bool turns_direction(char32_t code) {
    return code == 0x200f || (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

bool is_of_a_simple_script(char32_t code) { return std::ranges::count(simple_scripts, script_of(code)) > 0; }

std::string describe(char32_t code) {
    if (turns_direction(code)) return code_point_name(code);
    return fmt::format("'{}' ({})", to_utf8(code), code_point_name(code));
}

void report_shaping(const Place& place, char32_t code, Diagnostics& diagnostics) {
    const bool is_backwards =
        turns_direction(code) || hb_script_get_horizontal_direction(script_of(code)) == HB_DIRECTION_RTL;
    const bool is_loose_mark = !is_backwards && is_of_a_simple_script(code);
    diagnostics.error(place, "needs-shaping",
                      fmt::format("{} needs {}, which is not supported", describe(code),
                                  is_backwards ? "right-to-left layout" : "shaping"),
                      is_loose_mark ? "it joins its neighbour; save the text with composed characters (NFC)"
                                    : "leave this text out, or show it as a picture");
}

}  // namespace

bool needs_shaping(char32_t code) {
    return code >= 0x300 &&
           (turns_direction(code) || !is_of_a_simple_script(code) || joins_its_neighbor(code));
}

void check_letters(const Letters& letters, std::string_view font, const std::function<bool(char32_t)>& has,
                   Diagnostics& diagnostics, const char* hint) {
    // A whole language may be missing, and a few of its letters say so.
    constexpr std::size_t most_reported = 10;
    std::set<hb_script_t> scripts_reported;
    std::vector<Letter> missing;
    for (const Letter letter : letters.all) {
        if (needs_shaping(letter.code)) {
            if (scripts_reported.insert(script_of(letter.code)).second)
                report_shaping(letters.place_of(letter), letter.code, diagnostics);
        } else if (!assetrt::format::is_blank(letter.code) && !has(letter.code)) {
            missing.push_back(letter);
        }
    }
    for (std::size_t i = 0; i < std::min(missing.size(), most_reported); ++i) {
        const std::size_t rest = i + 1 == most_reported ? missing.size() - most_reported : 0;
        diagnostics.error(letters.place_of(missing[i]), "missing-glyph",
                          fmt::format("the font '{}' has no {}{}", font, describe(missing[i].code),
                                      rest > 0 ? fmt::format(", nor {} more from here", rest) : ""),
                          hint);
    }
}

Glyph* find_glyph(Font& font, char32_t code) {
    const auto found = std::ranges::lower_bound(font.glyphs, code, {}, &Glyph::code);
    return found != font.glyphs.end() && found->code == code ? &*found : nullptr;
}

std::string code_point_name(char32_t code) { return fmt::format("U+{:04X}", std::uint32_t{code}); }

}  // namespace assetc
