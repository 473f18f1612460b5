// Layout keeps no list of glyphs: each question walks the text again, a line at a time, so none allocates.
// It works in the font's own pixels.

#include "text/layout.h"

#include <algorithm>
#include <cmath>

#include "format/characters.h"
#include "text/font_state.h"
#include "text/line_breaks.h"

namespace assetrt {
namespace {

constexpr float spaces_to_a_tab = 4;

// Halves go up, as they do in FreeType.
float nearest_pixel(float x) { return std::floor(x + 0.5F); }

// A binary search with no branch to mispredict.
float kerning_between(const Glyph& glyph, char32_t next) {
    if (glyph.kerning.empty()) return 0;
    const KerningPair* pair = glyph.kerning.data();
    for (std::size_t count = glyph.kerning.size(); count > 1; count -= count / 2)
        pair += pair[count / 2].next <= next ? count / 2 : 0;
    return pair->next == next ? pair->amount : 0;
}

// Moves along one line.
class Pen {
public:
    Pen(const FontState& font, bool kerning) : font_(font), kerning_(kerning) {}

    float start = 0;  // Of the last character.
    float x = 0;

    // Passes a character, and gives its glyph, if it has one.
    const Glyph* pass(char32_t code) {
        start = x;
        if (format::is_invisible(code)) {
            if (code == '\t') pass_tab();
            return nullptr;
        }
        const Glyph* glyph = font_.find(code);
        if (glyph == nullptr && format::is_blank(code)) glyph = font_.find(' ');
        if (glyph == nullptr) glyph = &font_.info.replacement;
        if (kerning_ && last_ != nullptr) start += kerning_between(*last_, code);
        x = start + glyph->advance;
        return last_ = glyph;
    }

private:
    void pass_tab() {
        const Glyph* space = font_.find(' ');
        const float stop = space != nullptr ? spaces_to_a_tab * space->advance : 0;
        if (stop > 0) x = (std::floor(x / stop) + 1) * stop;
        last_ = nullptr;
    }

    const FontState& font_;
    bool kerning_;
    const Glyph* last_ = nullptr;
};

struct Line {
    std::size_t end = 0;  // The byte after it, and after its `\n` if it has one.
    float width = 0;
    int spaces = 0;  // Between its words, if it was wrapped.
    bool is_last = false;
};

// A character in its place.
struct Placed {
    std::size_t index = 0;
    const Glyph* glyph = nullptr;
    Vec2 corner;  // The top left of its room on the line.
    float advance = 0;
};

class Layout {
public:
    Layout(const Font& handle, std::string_view text, const TextStyle& style)
        : font(FontState::of(handle)),
          scale(style.size > 0 ? style.size / font.info.size : 1),
          line_step(font.info.line_height * style.line_spacing),
          text_(text),
          style_(style),
          limit_(style.width > 0 ? style.width / scale : 0),
          box_width_(limit_) {
        const bool aligns_to_longest = limit_ == 0 && style.align != TextAlign::left;
        if (style.origin == Vec2{} && !aligns_to_longest) return;
        const Box box = measure().box;
        box_width_ = box.size().x;
        corner_ = box.min;
    }

    const FontState& font;
    const float scale;
    const float line_step;

    // Bitmap glyphs lie on whole pixels, where they are as sharp as they were baked.
    float snap(float length) const {
        return font.info.kind == FontKind::bitmap ? nearest_pixel(length) : length;
    }

    // But for the count of characters.
    TextSize measure() const {
        TextSize found;
        for (Line line; !line.is_last; ++found.lines) {
            line = line_from(line.end);
            found.size.x = std::max(found.size.x, line.width);
        }
        found.size.y = snap(line_step * static_cast<float>(found.lines - 1)) + font.info.line_height;
        const Vec2 box{limit_ > 0 ? limit_ : found.size.x, found.size.y};
        const Vec2 corner{snap(-box.x * style_.origin.x), snap(-box.y * style_.origin.y)};
        found.box = {corner, corner + box};
        return found;
    }

    // Shows `visit` each character and then the end of the text, until it returns false.
    template <class Visit>
    void walk(Visit visit) const {
        const bool is_plain = limit_ == 0 && style_.align == TextAlign::left;
        std::size_t at = 0;
        std::size_t index = 0;
        for (std::size_t number = 0;; ++number) {
            const Line line = is_plain ? unmeasured_line_from(at) : line_from(at);
            const float spare = box_width_ - line.width;
            Vec2 corner = corner_ + Vec2{indent(spare), snap(line_step * static_cast<float>(number))};
            const bool justified = style_.align == TextAlign::justify && line.spaces > 0;
            const float stretch = justified ? spare / static_cast<float>(line.spaces) : 0;
            Pen pen(font, style_.kerning);
            while (at < line.end) {
                const char32_t code = format::next_character(text_, at);
                const Glyph* glyph = pen.pass(code);
                const float extra = code == ' ' ? stretch : 0;
                if (!visit(
                        Placed{index++, glyph, {corner.x + pen.start, corner.y}, pen.x - pen.start + extra}))
                    return;
                corner.x += extra;
            }
            if (!line.is_last) continue;
            visit(Placed{index, nullptr, {corner.x + pen.x, corner.y}});
            return;
        }
    }

private:
    float indent(float spare) const {
        return snap(style_.align == TextAlign::center  ? spare / 2
                    : style_.align == TextAlign::right ? spare
                                                       : 0);
    }

    Line unmeasured_line_from(std::size_t start) const {
        const std::size_t end = text_.find('\n', start);
        return end == std::string_view::npos ? Line{text_.size(), 0, 0, true} : Line{end + 1};
    }

    Line line_from(std::size_t at) const {
        constexpr float slack = 1.0F / 64;  // Text must fit the width that it was measured to have.
        Pen pen(font, style_.kerning);
        Line words;  // Without the spaces that follow them.
        std::optional<Line> last_break;
        int spaces = 0;
        char32_t code = 0;
        for (char32_t before = 0; at < text_.size() && code != '\n'; before = code) {
            words.end = at;
            code = format::next_character(text_, at);
            const Glyph* glyph = pen.pass(code);
            spaces += code == ' ' ? 1 : 0;
            if (glyph == nullptr || is_breaking_space(code)) continue;
            if (limit_ > 0 && pen.start > 0) {
                if (may_break_between(before, code)) last_break = words;
                // A word that is longer than a line breaks where it must.
                if (pen.x > limit_ + slack) return last_break.value_or(words);
            }
            words.width = pen.x;
            words.spaces = spaces;
        }
        const bool hangs = limit_ > 0 && pen.x > limit_;
        return {at, hangs ? words.width : pen.x, 0, code != '\n'};
    }

    std::string_view text_;
    const TextStyle& style_;
    float limit_;
    float box_width_;
    Vec2 corner_;
};

// Gives the colours of characters that are asked for in order.
class Colors {
public:
    Colors(const TextStyle& style, Color tint) : style_(style), tint_(tint) {}

    Color at(std::size_t index) {
        if (index < next_change_) return color_;
        color_ = style_.color;
        next_change_ = SIZE_MAX;
        for (const ColorRange& range : style_.colors) {
            const std::size_t end = range.first + std::min(range.count, SIZE_MAX - range.first);
            if (index >= end) continue;
            if (index >= range.first) color_ = range.color;
            next_change_ = std::min(next_change_, index < range.first ? range.first : end);
        }
        return color_ = color_ * tint_;
    }

private:
    const TextStyle& style_;
    Color tint_;
    Color color_;
    std::size_t next_change_ = 0;
};

// With an `outline` colour, it adds the outlines in place of the letters.
void add_glyphs(DrawList& list, const Layout& layout, const Transform& to_world, const TextStyle& style,
                Color tint, std::optional<Color> outline) {
    const FontInfo& font = layout.font.info;
    const bool is_field = font.kind != FontKind::bitmap;
    if (is_field) {
        DrawState state = list.state();
        state.field = {font.distance_range, outline ? font.outline : 0};
        list.set_state(state);
    }
    const auto image_of = outline && !is_field ? &Glyph::outline : &Glyph::image;
    Colors colors(style, tint);
    layout.walk([&](const Placed& placed) {
        if (placed.index >= style.shown) return false;
        if (placed.glyph == nullptr || !(placed.glyph->*image_of).sprite) return true;
        const GlyphImage& image = placed.glyph->*image_of;
        const Vec2 pen{layout.snap(placed.corner.x), placed.corner.y + font.ascent};
        Color color = colors.at(placed.index);
        if (outline) color = *outline * Color{tint.r, tint.g, tint.b, color.a};
        list.add({{to_world.x_axis, to_world.y_axis, to_world * (pen + image.offset)}, image.sprite, color});
        return true;
    });
}

}  // namespace

void add_tinted_text(DrawList& list, const Font& font, std::string_view text, const Transform& transform,
                     const TextStyle& style, Color tint) {
    const Layout layout(font, text, style);
    const Transform to_world{transform.x_axis * layout.scale, transform.y_axis * layout.scale,
                             transform.origin};
    const DrawState before = list.state();
    // All outlines go first, so that none covers the letter before it.
    const Color outline = style.outline_color.value_or(font.info().outline_color);
    if (font.info().outline > 0 && outline.a > 0) add_glyphs(list, layout, to_world, style, tint, outline);
    add_glyphs(list, layout, to_world, style, tint, std::nullopt);
    list.set_state(before);
}

void add_text(DrawList& list, const Font& font, std::string_view text, const Transform& transform,
              const TextStyle& style) {
    add_tinted_text(list, font, text, transform, style, white);
}

TextSize measure_text(const Font& font, std::string_view text, const TextStyle& style) {
    const Layout layout(font, text, style);
    TextSize found = layout.measure();
    found.size = found.size * layout.scale;
    found.box = {found.box.min * layout.scale, found.box.max * layout.scale};
    for (std::size_t at = 0; at < text.size(); ++found.characters) format::next_character(text, at);
    return found;
}

std::optional<std::size_t> character_at(const Font& font, std::string_view text, Vec2 point,
                                        const TextStyle& style) {
    const Layout layout(font, text, style);
    const Vec2 at = point / layout.scale;
    const float height = font.info().line_height;
    std::optional<std::size_t> found;
    // Where kerning or close lines make rooms overlap, the later character lies on top.
    layout.walk([&](const Placed& placed) {
        if (contains(Box{placed.corner, placed.corner + Vec2{placed.advance, height}}, at))
            found = placed.index;
        return true;
    });
    return found;
}

Box character_box(const Font& font, std::string_view text, std::size_t character, const TextStyle& style) {
    const Layout layout(font, text, style);
    Placed found;
    layout.walk([&](const Placed& placed) {
        found = placed;
        return placed.index < character;
    });
    return {found.corner * layout.scale,
            (found.corner + Vec2{found.advance, font.info().line_height}) * layout.scale};
}

}  // namespace assetrt
