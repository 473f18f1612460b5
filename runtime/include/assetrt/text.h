// Lays out UTF-8 and adds it to a draw list. Nothing here allocates. It needs no graphics library.
//
//     auto font = assetrt::Font::load(*pack, "fonts/ui.ttf");
//     if (!font) return report(font.error());
//     // Every frame:
//     assetrt::add_text(list, *font, "Score: 120", assetrt::place({8, 8}), {.color = {255, 220, 0, 255}});
//
// A character is a Unicode code point, and they are counted from 0, line ends included. Each stretch of bytes
// that is not UTF-8 counts as one, and shows as the font's replacement.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "assetrt/draw_list.h"
#include "assetrt/font.h"
#include "assetrt/handle.h"
#include "assetrt/scene_values.h"

namespace assetrt {

/// A colour for `count` characters from `first` on.
struct ColorRange {
    std::size_t first = 0;
    std::size_t count = 0;
    Color color = white;
};

/// How text is laid out and coloured. Its box is `width` wide, or else as wide as its longest line.
struct TextStyle {
    float size = 0;   ///< Pixels to the em, to which the font is scaled. With 0, it keeps its own size.
    float width = 0;  ///< Lines wrap to fit this. With 0, only `\n` ends a line.
    TextAlign align = TextAlign::left;
    Vec2 origin;             ///< The point of the box that lies at 0, 0, as a share of it: 0.5, 0.5 centres.
    float line_spacing = 1;  ///< Multiplies the font's line height.
    bool kerning = true;
    Color color = white;                 ///< Its alpha also fades the outline.
    std::optional<Color> outline_color;  ///< Replaces the font's.
    /// Colours that replace `color`; the later one wins. It is a view: keep what it points to.
    std::span<const ColorRange> colors;
    /// Only so many characters are drawn, each where the whole text has it: for a typewriter.
    std::size_t shown = SIZE_MAX;
};

/// What measure_text finds.
struct TextSize {
    Vec2 size;  ///< The width of the longest line, and the height of all of them.
    Box box;    ///< The text's box, from its origin.
    std::size_t lines = 0;
    std::size_t characters = 0;
};

/// Lays text out without drawing it.
TextSize measure_text(const Font& font, std::string_view text, const TextStyle& style = {});

/// Adds text in front of the list's quads. `transform` goes from the text's own pixels to the world. The
/// list's state is left as it was.
void add_text(DrawList& list, const Font& font, std::string_view text, const Transform& transform,
              const TextStyle& style = {});

/// The character under a point in the text's own pixels, if there is one.
std::optional<std::size_t> character_at(const Font& font, std::string_view text, Vec2 point,
                                        const TextStyle& style = {});

/// The room that a character takes on its line. Past the last one it has no width, and lies where a caret
/// would.
Box character_box(const Font& font, std::string_view text, std::size_t character,
                  const TextStyle& style = {});

/// Text in a scene. It is drawn in front of its layer's objects, or just in front of the one that it is on.
struct Text {
    std::uint32_t id = 0;
    std::string name;
    Font font;
    std::string text;
    Vec2 position;  ///< Of its origin: in its layer, or in the frame of `object`.
    TextStyle style;
    float rotation = 0;  ///< In degrees, about its origin.
    /// An object of the same layer, with which it moves, turns, fades, hides and is freed.
    ObjectId object;
    BlendMode blend = BlendMode::normal;  ///< If normal, the layer's applies.
    bool visible = true;
};

}  // namespace assetrt
