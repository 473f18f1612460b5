#include "import/font/font_builder.h"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "format/characters.h"
#include "import/font/characters.h"
#include "import/font/import_font.h"

namespace assetc {
namespace {

// With a border of nothing, since an edge that reaches its frame's is extruded for the linear filter.
Image with_border(const Image& image, int width) {
    Image wider = Image::blank({image.width + 2 * width, image.height + 2 * width});
    for (int y = 0; y < image.height; ++y)
        std::ranges::copy(image.view().row(y), &wider.at(width, y + width));
    return wider;
}

// Each pixel takes the greatest coverage within reach, so a pixel font's outline is as hard as its letters.
GlyphPicture grown(const GlyphPicture& picture, int by) {
    Image image = Image::blank({picture.image.width + 2 * by, picture.image.height + 2 * by});
    for (int dy = -by; dy <= by; ++dy) {
        for (int dx = -by; dx <= by; ++dx) {
            if (dx * dx + dy * dy > by * by + by) continue;
            for (int y = 0; y < picture.image.height; ++y) {
                for (int x = 0; x < picture.image.width; ++x) {
                    Color& pixel = image.at(x + by + dx, y + by + dy);
                    pixel = {255, 255, 255, std::max(pixel.a, picture.image.at(x, y).a)};
                }
            }
        }
    }
    return {std::move(image), picture.offset - to_vec2(Size{by, by})};
}

DrawnGlyph empty_box(const Font& font) {
    const int height = std::clamp(static_cast<int>(font.ascent * 0.75F), 3, 256);
    const int width = std::max(height * 2 / 3, 3);
    // A distance field is opaque, and white within the glyph.
    const Color ground = font.kind == FontKind::bitmap ? Color{} : Color{0, 0, 0, 255};
    Image image = Image::blank({width, height});
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            image.at(x, y) = x % (width - 1) == 0 || y % (height - 1) == 0 ? assetrt::white : ground;
    }
    return {static_cast<float>(width + 1), {std::move(image), {0, static_cast<float>(-height)}}};
}

}  // namespace

FontBuilder::FontBuilder(ImportContext& context, Font font, const FontOptions& options)
    : context_(context), font_(std::move(font)) {
    font_.outline = static_cast<float>(options.outline);
    if (options.outline > 0) font_.outline_color = options.outline_color;
}

GlyphImage FontBuilder::add_sprite(std::string name, const GlyphPicture& picture) {
    if (picture.image.view().is_blank()) return {};
    const GlyphKind kind = font_.kind == FontKind::bitmap ? GlyphKind::coverage : GlyphKind::distance;
    context_.add_sprite({.name = name, .glyph = kind}, with_border(picture.image, 1).view());
    return {context_.refer_to_own(std::move(name)), picture.offset - Vec2{1, 1}};
}

Glyph FontBuilder::make_glyph(char32_t code, const std::string& name, const DrawnGlyph& drawn) {
    const std::string sprite = font_.name + '#' + name;
    Glyph glyph{code, drawn.advance, add_sprite(sprite, drawn.picture)};
    if (font_.outline == 0 || font_.kind != FontKind::bitmap || !glyph.image.sprite.given()) return glyph;
    glyph.outline =
        drawn.outline.image.pixels.empty()
            ? add_sprite(sprite + "-outline", grown(drawn.picture, static_cast<int>(font_.outline)))
            : add_sprite(sprite + "-outline", drawn.outline);
    return glyph;
}

void FontBuilder::add(char32_t code, const DrawnGlyph& glyph) {
    font_.glyphs.push_back(make_glyph(code, code_point_name(code), glyph));
}

void FontBuilder::add_replacement(const DrawnGlyph& glyph) {
    font_.replacement = make_glyph(assetrt::format::replacement_character, "replacement", glyph);
    has_replacement_ = font_.replacement.image.sprite.given();
}

Font& FontBuilder::finish(std::vector<KerningPair> kerning) && {
    if (std::ranges::count(font_.glyphs, U' ', &Glyph::code) == 0) add(' ', {std::round(font_.size / 3)});
    std::ranges::sort(font_.glyphs, {}, &Glyph::code);
    for (const char32_t code : {assetrt::format::replacement_character, U'?'}) {
        const Glyph* glyph = has_replacement_ ? nullptr : find_glyph(font_, code);
        if (glyph == nullptr || !glyph->image.sprite.given()) continue;
        font_.replacement = *glyph;
        has_replacement_ = true;
    }
    if (!has_replacement_) add_replacement(empty_box(font_));

    const auto codes = [](const KerningPair& pair) { return std::tuple(pair.first, pair.next); };
    std::ranges::reverse(kerning);
    std::ranges::stable_sort(kerning, {}, codes);
    kerning.erase(std::ranges::unique(kerning, {}, codes).begin(), kerning.end());
    std::erase_if(kerning, [&](const KerningPair& pair) {
        return pair.amount == 0 || find_glyph(font_, pair.first) == nullptr ||
               find_glyph(font_, pair.next) == nullptr;
    });
    font_.kerning = std::move(kerning);
    return context_.add_font(std::move(font_));
}

void require_letters(Font& font, std::span<const Letters> texts, std::string_view file,
                     Diagnostics& diagnostics) {
    const auto claim = [&](char32_t code) {
        Glyph* glyph = find_glyph(font, code);
        if (glyph != nullptr) glyph->needed = true;
        return glyph != nullptr;
    };
    const char* hint = is_outline_font_name(file) ? "give its rule a 'fallback' font that has it"
                                                  : "add it to the font, or use another";
    for (const Letters& letters : texts) check_letters(letters, file, claim, diagnostics, hint);
}

void clear_black_ground(Image& image) {
    const auto is_opaque_gray = [](Color c) { return c.a == 255 && c.r == c.g && c.g == c.b; };
    if (!std::ranges::all_of(image.pixels, is_opaque_gray)) return;
    const auto dark = std::ranges::count(image.pixels, Color{0, 0, 0, 255});
    if (dark == 0 || dark < std::ranges::count(image.pixels, assetrt::white) / 2) return;
    for (Color& pixel : image.pixels) pixel = {255, 255, 255, pixel.r};
}

}  // namespace assetc
