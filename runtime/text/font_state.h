#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "assetrt/font.h"

namespace assetrt {

using detail::FontState;

/// What a Font is a handle to. The views in `info` point into the members below it.
struct detail::FontState {
    /// An empty one for the default font.
    static const FontState& of(const Font& font);

    FontId id;
    FontInfo info;
    std::string name;
    std::string family;
    std::vector<Glyph> glyphs;
    std::vector<KerningPair> pairs;
    std::array<const Glyph*, 256> latin1{};

    const Glyph* find(char32_t code) const {
        if (code < latin1.size()) return latin1[code];
        const auto found = std::ranges::lower_bound(glyphs, code, {}, &Glyph::code);
        return found != glyphs.end() && found->code == code ? &*found : nullptr;
    }
};

}  // namespace assetrt
