#include "inspect/report/font_pictures.h"

#include <algorithm>
#include <map>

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

tree::List describe_glyphs(const assetrt::Pack& pack) {
    tree::List glyphs;
    for (const assetrt::FontId font : pack.fonts()) {
        for (const assetrt::SpriteId id :
             sprites_of(value_or_throw(assetrt::Font::load(pack, font)).info())) {
            tree::Record glyph = describe_glyph_place(pack.sprite(id));
            glyph.add("number", id.index);
            glyph.add("font", font.index);
            glyphs.emplace_back(std::move(glyph));
        }
    }
    return glyphs;
}

void resolve_distance_fields(const assetrt::Pack& pack, assetrt::PageId id, Image& page) {
    std::map<std::pair<int, int>, std::pair<Rect, float>> fields;  // By corner, as glyphs may share pixels.
    for (const assetrt::FontId each : pack.fonts()) {
        const assetrt::Font font = value_or_throw(assetrt::Font::load(pack, each));
        if (font.info().kind == assetrt::FontKind::bitmap) continue;
        for (const assetrt::SpriteId glyph : sprites_of(font.info())) {
            const assetrt::Sprite& sprite = pack.sprite(glyph);
            if (sprite.page == id)
                fields[{sprite.rect.x, sprite.rect.y}] = {sprite.rect, font.info().distance_range};
        }
    }
    for (const auto& [corner, field] : fields) {
        const auto [rect, range] = field;
        for (int y = rect.y; y < rect.bottom(); ++y) {
            for (Color& c : page.row(y).subspan(rect.x, rect.width)) {
                const int median = std::clamp(c.b, std::min(c.r, c.g), std::max(c.r, c.g));
                const float coverage = (static_cast<float>(median) - 127.5F) * range + 127.5F;
                c = {255, 255, 255, static_cast<std::uint8_t>(std::clamp(coverage, 0.0F, 255.0F))};
            }
        }
    }
}

}  // namespace assetc
