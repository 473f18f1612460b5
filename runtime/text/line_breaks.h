// Where a line may end: after spaces, and between CJK characters unless punctuation forbids it.
#pragma once

#include <string_view>

namespace assetrt {

/// A space that a line may end after, and that may then hang past its width.
constexpr bool is_breaking_space(char32_t code) {
    return code == ' ' || code == '\t' || code == 0x200b || code == 0x3000;
}

/// Ideographs, kana, Hangul syllables, and their punctuation and full-width forms.
constexpr bool is_cjk(char32_t code) {
    return code >= 0x2e80 && (code <= 0xa4cf || (code >= 0xac00 && code <= 0xd7a3) ||
                              (code >= 0xf900 && code <= 0xfaff) || (code >= 0xfe30 && code <= 0xfe4f) ||
                              (code >= 0xff00 && code <= 0xffef) || (code >= 0x20000 && code <= 0x3ffff));
}

constexpr bool may_break_between(char32_t before, char32_t after) {
    if (is_breaking_space(after)) return false;
    if (is_breaking_space(before)) return true;
    if (!is_cjk(before) && !is_cjk(after)) return false;
    constexpr std::u32string_view never_last = U"([{\u00a0\u2060‘“〈《「『【〔〖〘（［｛｢";
    constexpr std::u32string_view never_first =
        U"!%),.:;?]}\u00a0\u2060’”…‥、。々〉》」』】〕〗〙〜・ー！％），．：；？］｝｡｣､"
        U"ぁぃぅぇぉっゃゅょゎゝゞァィゥェォッャュョヮヵヶヽヾ";
    const bool selects_variant = (after >= 0xfe00 && after <= 0xfe0f) || after >= 0xe0100;
    return !selects_variant && never_last.find(before) == std::u32string_view::npos &&
           never_first.find(after) == std::u32string_view::npos;
}

}  // namespace assetrt
