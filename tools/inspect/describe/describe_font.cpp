#include "inspect/describe/describe_font.h"

#include <set>

#include "inspect/read/open_pack.h"

namespace assetc {
namespace {

tree::Record describe_character(const assetrt::Glyph& glyph, const GlyphDescriber& describe_glyph) {
    tree::Record record{{"code", std::uint32_t{glyph.code}}, {"advance", glyph.advance}};
    for (const auto& [key, image] : {std::pair("image", glyph.image), std::pair("outline", glyph.outline)}) {
        if (!image.sprite) continue;
        tree::Record described = describe_glyph(image.sprite);
        described.add("offset", image.offset);
        record.add(key, std::move(described));
    }
    record.add_if_any("kerning", tree::list_of(glyph.kerning, [](assetrt::KerningPair pair) {
                          return tree::List{std::uint32_t{pair.next}, pair.amount};
                      }));
    return record;
}

}  // namespace

tree::Record describe_font(const assetrt::Pack& pack, assetrt::FontId id,
                           const GlyphDescriber& describe_glyph) {
    const assetrt::Font loaded = value_or_throw(assetrt::Font::load(pack, id));
    const assetrt::FontInfo& font = loaded.info();
    std::size_t pairs = 0;
    for (const assetrt::Glyph& glyph : font.glyphs) pairs += glyph.kerning.size();
    tree::Record record{{"name", name_of(pack, asset_of(id))},
                        {"size", font.size},
                        {"glyphs", font.glyphs.size()},
                        {"type", word_for(font.kind, {"bitmap", "sdf", "msdf"})},
                        {"ascent", font.ascent},
                        {"descent", font.descent},
                        {"line_height", font.line_height},
                        {"kerning_pairs", pairs}};
    record.add_if_any("family", font.family);
    record.add_if_any("bold", font.bold);
    record.add_if_any("italic", font.italic);
    record.add_unless("distance_range", font.distance_range, 0.0F);
    record.add_unless("outline", font.outline, 0.0F);
    if (font.outline > 0) record.add("outline_color", font.outline_color);
    if (!describe_glyph) return record;
    record.add("characters", tree::list_of(font.glyphs, [&](const assetrt::Glyph& glyph) {
                   return describe_character(glyph, describe_glyph);
               }));
    record.add("replacement", describe_character(font.replacement, describe_glyph));
    return record;
}

tree::Record describe_glyph_place(const assetrt::Sprite& sprite) {
    return {{"size", sprite.size},
            {"trim", sprite.trim},
            {"page", sprite.page ? sprite.page.index : tree::Value()},
            {"rect", sprite.rect},
            {"rotated", sprite.rotated}};
}

std::vector<assetrt::SpriteId> sprites_of(const assetrt::FontInfo& font) {
    std::set<assetrt::SpriteId> sprites{font.replacement.image.sprite, font.replacement.outline.sprite};
    for (const assetrt::Glyph& glyph : font.glyphs)
        sprites.insert({glyph.image.sprite, glyph.outline.sprite});
    sprites.erase(assetrt::SpriteId{});
    return {sprites.begin(), sprites.end()};
}

}  // namespace assetc
