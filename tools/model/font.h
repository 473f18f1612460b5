// Fonts, once their glyphs are sprites. assetrt/font.h explains the fields.
#pragma once

#include <string>
#include <vector>

#include "assetrt/font.h"
#include "model/geometry.h"
#include "model/reference.h"

namespace assetc {

using assetrt::FontKind;

/// What editors know a font by.
struct Typeface {
    std::string family;
    bool bold = false;
    bool italic = false;
};

struct GlyphImage {
    Ref sprite;
    Vec2 offset;
};

struct Glyph {
    char32_t code = 0;
    float advance = 0;
    GlyphImage image;
    GlyphImage outline;
    bool needed = false;
};

struct KerningPair {
    char32_t first = 0;
    char32_t next = 0;
    float amount = 0;
};

struct Font {
    std::string name;
    Typeface typeface;
    FontKind kind = FontKind::bitmap;
    float size = 1;
    float ascent = 0;
    float descent = 0;
    float line_height = 0;
    float distance_range = 0;
    float outline = 0;
    Color outline_color;
    std::vector<Glyph> glyphs;  ///< In order of code.
    Glyph replacement;
    std::vector<KerningPair> kerning;  ///< In order of both codes.
};

/// Where a character first stands in some text.
struct Letter {
    char32_t code = 0;
    std::uint32_t line = 0;
    std::uint32_t column = 0;
};

/// The distinct characters of some text that need a glyph, and the file that it is in.
struct Letters {
    std::string file;
    std::vector<Letter> all;

    Place place_of(Letter letter) const { return {file, letter.line, letter.column}; }
};

}  // namespace assetc
