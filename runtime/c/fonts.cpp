// Fonts, and laying out text.

#include <algorithm>

#include "c/convert.h"

namespace assetrt::c {
namespace {

std::uint32_t saturated(std::size_t count) {
    return static_cast<std::uint32_t>(std::min<std::size_t>(count, UINT32_MAX));
}

/// The arguments that every question of layout has.
struct LayoutArguments {
    LayoutArguments(Call& call, assetrt_pack pack, assetrt_asset given_font, const char* given_text,
                    const assetrt_text_style* given_style) {
        call.enter(pack);
        font = font_from_c(call, given_font);
        text = call.text(given_text);
        style = from_c(call, given_style);
    }

    Font font;
    std::string_view text;
    TextStyle style;
};

}  // namespace

Font font_from_c(Call& call, const assetrt_asset& font) {
    const FontId id = asset_from_c<AssetKind::font>(call, font);
    return call.ok() ? call.take(Font::load(call.pack(), id)) : Font();
}

assetrt_text_style to_c(const TextStyle& style, Arena& arena) {
    assetrt_text_style out{.size = style.size,
                           .width = style.width,
                           .align = static_cast<assetrt_align>(style.align),
                           .origin = to_c(style.origin),
                           .line_spacing = style.line_spacing,
                           .kerning = style.kerning,
                           .color = to_c(style.color),
                           .has_outline_color = style.outline_color.has_value(),
                           .outline_color = to_c(style.outline_color.value_or(Color{})),
                           .shown = saturated(style.shown)};
    set_array(out.colors, out.color_count, arena.map(style.colors, [](const ColorRange& range) {
        return assetrt_color_range{saturated(range.first), saturated(range.count), to_c(range.color)};
    }));
    return out;
}

TextStyle from_c(Call& call, const assetrt_text_style* style) {
    if (style == nullptr) return {};
    const auto range = [](const assetrt_color_range& each) {
        return ColorRange{each.first, each.count, from_c(each.color)};
    };
    return {.size = style->size,
            .width = style->width,
            .align = call.choice(style->align, TextAlign::justify, "text's alignment"),
            .origin = from_c(style->origin),
            .line_spacing = style->line_spacing,
            .kerning = style->kerning,
            .color = from_c(style->color),
            .outline_color =
                style->has_outline_color ? std::optional(from_c(style->outline_color)) : std::nullopt,
            .colors = call.arguments().map(call.array(style->colors, style->color_count), range),
            .shown = style->shown == UINT32_MAX ? SIZE_MAX : style->shown};
}

}  // namespace assetrt::c

using namespace assetrt;
using namespace assetrt::c;

assetrt_text_style assetrt_default_text_style(void) {
    Arena unused;
    return to_c(TextStyle{}, unused);
}

assetrt_status assetrt_pack_font(assetrt_pack pack, assetrt_asset asset, assetrt_font* font) {
    Call call;
    call.enter(pack);
    const Font loaded = font_from_c(call, asset);
    return call.give(font, [&] {
        const FontInfo& info = loaded.info();
        return assetrt_font{.family = to_c(info.family),
                            .size = info.size,
                            .ascent = info.ascent,
                            .descent = info.descent,
                            .line_height = info.line_height,
                            .is_distance_field = info.kind != FontKind::bitmap};
    });
}

assetrt_status assetrt_pack_measure_text(assetrt_pack pack, assetrt_asset font, const char* text,
                                         const assetrt_text_style* style, assetrt_text_size* size) {
    Call call;
    const LayoutArguments given(call, pack, font, text, style);
    return call.give(size, [&] {
        const TextSize found = measure_text(given.font, given.text, given.style);
        return assetrt_text_size{to_c(found.size), to_c(found.box), saturated(found.lines),
                                 saturated(found.characters)};
    });
}

assetrt_status assetrt_pack_character_at(assetrt_pack pack, assetrt_asset font, const char* text,
                                         assetrt_vec2 point, const assetrt_text_style* style,
                                         int32_t* character) {
    Call call;
    const LayoutArguments given(call, pack, font, text, style);
    return call.give(character, [&] {
        const auto found = character_at(given.font, given.text, from_c(point), given.style);
        return found ? static_cast<std::int32_t>(*found) : -1;
    });
}

assetrt_status assetrt_pack_character_box(assetrt_pack pack, assetrt_asset font, const char* text,
                                          uint32_t character, const assetrt_text_style* style,
                                          assetrt_box* box) {
    Call call;
    const LayoutArguments given(call, pack, font, text, style);
    return call.give(box,
                     [&] { return to_c(character_box(given.font, given.text, character, given.style)); });
}
