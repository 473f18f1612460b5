// A font of a pack: its glyphs are sprites, placed by the numbers here. assetrt/text.h draws text with it.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <utility>

#include "assetrt/color.h"
#include "assetrt/pack.h"

namespace assetrt {

/// What a glyph's pixels hold: coverage, or the distance to its edge in one channel or in three.
enum class FontKind : std::uint8_t { bitmap, sdf, msdf };

/// A picture of a glyph. The sprite is none if there is nothing to draw.
struct GlyphImage {
    SpriteId sprite;
    Vec2 offset;  ///< From the pen, which is on the baseline, to the top left of the sprite's frame.
};

/// What is added to a glyph's advance if the character `next` follows it.
struct KerningPair {
    char32_t next = 0;
    float amount = 0;
};

/// One character of a font.
struct Glyph {
    char32_t code = 0;
    float advance = 0;  ///< How far the pen moves on.
    GlyphImage image;
    GlyphImage outline;                    ///< Of a bitmap font that has one.
    std::span<const KerningPair> kerning;  ///< In order of `next`.
    bool needed = false;                   ///< Whether the compiler saw text that uses it.
};

/// All that a font is. Lengths are in pixels at its own size.
struct FontInfo {
    std::string_view name;
    std::string_view family;
    bool bold = false;
    bool italic = false;
    FontKind kind = FontKind::bitmap;
    float size = 1;            ///< Pixels to the em.
    float ascent = 0;          ///< From the top of a line down to its baseline.
    float descent = 0;         ///< From the baseline down to the lowest that letters should reach.
    float line_height = 0;     ///< From one baseline to the next.
    float distance_range = 0;  ///< Of a distance field: the distance between its least and greatest values.
    float outline = 0;         ///< The width of its outline; 0 if it has none.
    Color outline_color;
    std::span<const Glyph> glyphs;  ///< In order of code.
    Glyph replacement;              ///< Shown for any other character, and for bytes that are not UTF-8.
};

/// A shared handle: copies are cheap, and views stay valid while any copy lives. Like an id, it serves only
/// with the pack that it came from. The default font has no glyphs, and draws nothing.
class Font {
public:
    Font() = default;

    /// Loads a font by its id or its name. `ui.ttf#24` names one of several sizes. A pack reads each font
    /// once, so later calls cost little.
    static Result<Font> load(const Pack& pack, std::string_view name);
    static Result<Font> load(const Pack& pack, FontId id);

    /// None for the default font.
    FontId id() const;

    /// Its metrics and glyphs.
    const FontInfo& info() const;

    /// The glyph of a Unicode code point, or null.
    const Glyph* find(char32_t code) const;

private:
    friend struct detail::FontState;

    explicit Font(std::shared_ptr<const detail::FontState> state) : state_(std::move(state)) {}

    std::shared_ptr<const detail::FontState> state_;
};

}  // namespace assetrt
