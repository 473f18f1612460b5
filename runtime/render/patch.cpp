#include "render/patch.h"

#include <algorithm>
#include <cmath>

namespace assetrt {
namespace {

/// The size of a sprite's rect once its rotation is undone.
Vec2 upright_size(const Sprite& sprite) {
    const Vec2 size = to_vec2(sprite.rect.size());
    return sprite.rotated ? Vec2{size.y, size.x} : size;
}

/// Where a point of the frame lies on the page. Exact at the trim's corners.
Vec2 on_page(const Sprite& sprite, Vec2 point) {
    const Box trim = to_box(sprite.trim);
    const Vec2 size = upright_size(sprite);
    Vec2 texel{(point.x - trim.min.x) / trim.size().x * size.x,
               (point.y - trim.min.y) / trim.size().y * size.y};
    if (size == trim.size()) texel = point - trim.min;
    if (sprite.mirror_x) texel.x = size.x - texel.x;
    if (sprite.mirror_y) texel.y = size.y - texel.y;
    if (sprite.rotated) texel = {size.y - texel.y, texel.x};
    return texel + to_box(sprite.rect).min;
}

/// How many texels beyond a trimmed edge the filter still sees the sprite from, as far as the margin allows.
int fade_width(const Page& page) {
    if (page.levels > 1) return page.margin;
    return page.filter == Filter::linear ? std::min(page.margin, 1) : 0;
}

Box grown(Box box, Vec2 by) { return {box.min - by, box.max + by}; }

/// The texels that a crop touches and that are the sprite's own.
std::array<std::uint16_t, 4> readable_texels(const Sprite& sprite, const Page& page, Box crop) {
    const Vec2 a = on_page(sprite, crop.min);
    const Vec2 b = on_page(sprite, crop.max);
    const auto margin = static_cast<float>(fade_width(page));
    const Box own = intersection(grown(to_box(sprite.rect), {margin, margin}), {{}, to_vec2(page.size)});
    const auto first = [](float p, float q, float low, float high) {
        return static_cast<std::uint16_t>(std::clamp(std::floor(std::min(p, q)), low, high - 1));
    };
    const auto last = [](float p, float q, float low, float high) {
        return static_cast<std::uint16_t>(std::clamp(std::ceil(std::max(p, q)) - 1, low, high - 1));
    };
    return {first(a.x, b.x, own.min.x, own.max.x), first(a.y, b.y, own.min.y, own.max.y),
            last(a.x, b.x, own.min.x, own.max.x), last(a.y, b.y, own.min.y, own.max.y)};
}

}  // namespace

Patch make_patch(const Sprite& sprite, const Page& page, Box crop) {
    if (sprite.trim.empty() || sprite.rect.empty() || crop.empty()) return {};
    const Box trim = to_box(sprite.trim);
    const Vec2 texels = upright_size(sprite);
    // It ends at the last texel's centre, or a back end that cannot clamp would filter in a neighbour.
    const float reach = std::max(static_cast<float>(fade_width(page)) - 0.5F, 0.0F);
    const Vec2 fade = Vec2{trim.size().x / texels.x, trim.size().y / texels.y} * reach;
    crop = intersection(crop, {{}, to_vec2(sprite.size)});
    const Box shown = intersection(grown(trim, fade), crop);
    if (shown.empty()) return {};
    return {.corner = shown.min,
            .size = shown.size(),
            .texels = {on_page(sprite, shown.min), on_page(sprite, shown.max),
                       readable_texels(sprite, page, crop)},
            .page = sprite.page.index,
            .flags = static_cast<std::uint8_t>((sprite.rotated ? BatchQuad::rotated : 0) |
                                               (page.filter == Filter::nearest ? BatchQuad::nearest : 0))};
}

}  // namespace assetrt
