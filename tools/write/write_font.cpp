#include "write/write_font.h"

#include <font_generated.h>

#include <algorithm>
#include <bit>

#include "write/write_values.h"

namespace assetc {
namespace {

apak::font::Glyph glyph_to_pack(const Glyph& glyph, std::size_t pair_count) {
    const auto image = [](const GlyphImage& given) {
        return apak::font::Image(given.sprite.target, to_pack(given.offset));
    };
    return {glyph.code,
            glyph.advance,
            image(glyph.image),
            image(glyph.outline),
            static_cast<std::uint32_t>(pair_count),
            glyph.needed};
}

}  // namespace

std::vector<std::uint8_t> write_font(const Font& font) {
    std::vector<apak::font::Glyph> glyphs;
    glyphs.reserve(font.glyphs.size());
    for (const Glyph& glyph : font.glyphs)
        glyphs.push_back(glyph_to_pack(
            glyph, std::ranges::equal_range(font.kerning, glyph.code, {}, &KerningPair::first).size()));
    std::vector<apak::font::Pair> pairs;
    pairs.reserve(font.kerning.size());
    for (const KerningPair& pair : font.kerning) pairs.emplace_back(pair.next, pair.amount);

    flatbuffers::FlatBufferBuilder builder;
    const auto family = builder.CreateString(font.typeface.family);
    const auto stored_glyphs = write_structs(builder, glyphs);
    const auto stored_pairs = write_structs(builder, pairs);
    const apak::font::Glyph replacement = glyph_to_pack(font.replacement, 0);
    apak::font::FinishFontBuffer(
        builder, apak::font::CreateFont(builder, family, font.typeface.bold, font.typeface.italic,
                                        static_cast<apak::font::Kind>(font.kind), font.size, font.ascent,
                                        font.descent, font.line_height, font.distance_range, font.outline,
                                        std::bit_cast<std::uint32_t>(font.outline_color), stored_glyphs,
                                        &replacement, stored_pairs));
    return finished_bytes(builder);
}

}  // namespace assetc
