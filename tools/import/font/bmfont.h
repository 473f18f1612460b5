// A BMFont descriptor, in any of its three forms.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "import/context/art_options.h"
#include "import/context/import_context.h"

namespace assetc {

struct BmChar {
    /// A code point unless the font has a charset, or -1 for the glyph of unknown characters.
    std::int64_t id = 0;
    Rect rect;
    Vec2 offset;  ///< From the pen, at the top of the line.
    float advance = 0;
    int page = 0;
    int channels = 15;  ///< 1 is blue, 2 green, 4 red and 8 alpha.
    Place place;
};

struct BmFont {
    Typeface typeface;
    RuleText charset;  ///< Its name or its number, if the font says that it is not Unicode.
    float size = 0;
    float line_height = 0;
    float base = 0;
    bool packed = false;  ///< Each channel holds other glyphs.
    FontKind kind = FontKind::bitmap;
    float distance_range = 0;
    std::map<int, RuleText> pages;
    std::vector<BmChar> chars;
    std::vector<KerningPair> kerning;
};

/// Nothing once a fault is reported.
std::optional<BmFont> read_bmfont(SourceFile file, Diagnostics& diagnostics);

}  // namespace assetc
