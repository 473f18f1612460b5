#include "inspect/report/font_pictures.h"

#include <algorithm>

#include "assetrt/text.h"
#include "inspect/describe/describe_font.h"
#include "inspect/read/open_pack.h"
#include "model/names.h"

namespace assetc {

tree::Record font_specimen(const assetrt::Pack& pack, assetrt::FontId id) {
    const assetrt::Font font = value_or_throw(assetrt::Font::load(pack, id));
    std::string text;
    for (const char code : std::string_view("AaBbGgRr0123!?&@")) {
        if (font.find(static_cast<char32_t>(code)) != nullptr) text += code;
    }
    // A font of digits, icons or another script shows the last of what it has.
    const std::span<const assetrt::Glyph> glyphs = font.info().glyphs;
    if (text.size() < 8 || glyphs.size() > 500) {
        text.resize(glyphs.size() > 500 ? std::min<std::size_t>(text.size(), 8) : 0);
        for (const assetrt::Glyph& glyph : glyphs.last(std::min<std::size_t>(glyphs.size(), 12)))
            text += to_utf8(glyph.code);
    }
    const assetrt::TextStyle style{.width = 4 * font.info().size, .outline_color = Color{}};
    assetrt::DrawList list;
    add_text(list, font, text, {}, style);
    tree::List quads;
    for (const assetrt::Quad& quad : list.quads())
        quads.emplace_back(tree::List{quad.sprite.index, quad.transform.origin.x, quad.transform.origin.y});
    return {{"size", measure_text(font, text, style).size}, {"quads", std::move(quads)}};
}

tree::List describe_glyphs(const assetrt::Pack& pack, const PackSizes& sizes) {
    tree::List glyphs;
    for (const assetrt::FontId font : pack.fonts()) {
        for (const assetrt::SpriteId id :
             sprites_of(value_or_throw(assetrt::Font::load(pack, font)).info())) {
            tree::Record glyph = describe_glyph_place(pack.sprite(id));
            glyph.add("number", id.index);
            glyph.add("font", font.index);
            glyph.add("bytes", asset_bytes(pack, sizes, asset_of(id)));
            glyphs.emplace_back(std::move(glyph));
        }
    }
    return glyphs;
}

}  // namespace assetc
