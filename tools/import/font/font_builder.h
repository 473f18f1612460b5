// What every importer of fonts does with the glyphs that it has drawn or cut.
#pragma once

#include <span>
#include <string>

#include "import/context/font_options.h"
#include "import/context/import_context.h"

namespace assetc {

/// A picture of a glyph, and the way from the pen to its top left.
struct GlyphPicture {
    Image image;
    Vec2 offset;
};

struct DrawnGlyph {
    float advance = 0;
    GlyphPicture picture;
    GlyphPicture outline;  ///< If it is empty and one is wanted, it is grown from the picture's pixels.
};

class FontBuilder {
public:
    /// `font` has its name, its kind and its metrics.
    FontBuilder(ImportContext& context, Font font, const FontOptions& options);

    /// Makes sprites of a glyph. Each code may come once, in any order.
    void add(char32_t code, const DrawnGlyph& glyph);

    /// Without this, the replacement is the font's U+FFFD, or its question mark, or else an empty box.
    void add_replacement(const DrawnGlyph& glyph);

    /// Gives the font to the import, with a space if it had none. Pairs of characters that it lacks are left
    /// out, and of equal pairs the last counts.
    Font& finish(std::vector<KerningPair> kerning) &&;

private:
    GlyphImage add_sprite(std::string name, const GlyphPicture& picture);
    Glyph make_glyph(char32_t code, const std::string& name, const DrawnGlyph& drawn);

    ImportContext& context_;
    Font font_;
    bool has_replacement_ = false;
};

/// Reports the letters that a font cannot show, and marks the others as needed.
void require_letters(Font& font, std::span<const Letters> texts, std::string_view file,
                     Diagnostics& diagnostics);

/// Turns a picture of light glyphs on opaque black into white on nothing. Any other stays as it is.
void clear_black_ground(Image& image);

}  // namespace assetc
