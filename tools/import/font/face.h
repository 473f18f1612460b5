// One face of a TrueType or OpenType file, through FreeType. Faults are thrown as BadFont.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "import/font/font_builder.h"

// NOLINTBEGIN(readability-identifier-naming): these are FreeType's.
struct FT_FaceRec_;
struct FT_LibraryRec_;
// NOLINTEND(readability-identifier-naming)

namespace assetc {

struct BadFont {
    std::string file;
    std::string message;
    std::string hint;
};

/// How glyphs are drawn.
struct GlyphStyle {
    int size = 16;  ///< Pixels to the em.
    FontKind kind = FontKind::bitmap;
    int spread = 0;  ///< Of a distance field: how far it reaches on each side of the edge.
    int outline = 0;
    bool hinting = true;
    bool antialias = true;
    /// It is a pixel font at a multiple of its own size, so each pixel is on or off and each length is whole.
    bool exact = false;
};

struct LineMetrics {
    float ascent = 0;
    float descent = 0;
    float line_height = 0;
};

/// For one thread at a time. The file's bytes must outlive it.
class Face {
public:
    Face(SourceFile file, int index);

    SourceFile file() const { return file_; }
    int index() const { return index_; }
    Typeface typeface() const;

    /// The number of a character's glyph; 0 if it has none.
    unsigned glyph_of(char32_t code) const;

    /// The one size at which it is drawn exactly, if it is a pixel font or has only bitmaps.
    std::optional<int> native_size() const;

    /// Call it before the next two.
    void set_style(const GlyphStyle& style);
    LineMetrics line_metrics() const;
    DrawnGlyph draw(unsigned glyph) const;

private:
    GlyphPicture draw_sdf(std::string_view doing) const;  ///< Of the glyph that is loaded.
    void check(int error, std::string_view doing) const;

    SourceFile file_;
    int index_;
    GlyphStyle style_;
    std::shared_ptr<FT_LibraryRec_> library_;
    std::shared_ptr<FT_FaceRec_> face_;
};

}  // namespace assetc
