#include "assetrt/draw_list.h"

#include <algorithm>
#include <array>

namespace assetrt {
namespace {

/// A third of a nine-slice on one axis: the frame's `from` to `to` lands at `offset + scale * x`.
struct SliceBand {
    float from = 0;
    float to = 0;
    float scale = 0;
    float offset = 0;
};

std::array<SliceBand, 3> slice_bands(int frame, int before, int after, float size) {
    const auto band = [](int from, int to, float start, float end) {
        const float scale = to > from ? (end - start) / static_cast<float>(to - from) : 0;
        return SliceBand{static_cast<float>(from), static_cast<float>(to), scale,
                         start - scale * static_cast<float>(from)};
    };
    const auto fixed = static_cast<float>(before + after);
    const float shrink = size < fixed ? std::max(size, 0.0F) / std::max(fixed, 1.0F) : 1;
    const float start = static_cast<float>(before) * shrink;
    const float end = size < fixed ? start : size - static_cast<float>(after);
    return {band(0, before, 0, start), band(before, frame - after, start, end),
            band(frame - after, frame, end, size)};
}

}  // namespace

void DrawList::grow() { quads_.resize(std::max<std::size_t>(2 * count_, 256)); }

void DrawList::add_sized(const Quad& quad, const Sprite& sprite, Vec2 size, std::uint8_t nearness) {
    const Borders borders = sprite.nine_slice.value_or(Borders{});
    for (const SliceBand& row : slice_bands(sprite.size.height, borders.top, borders.bottom, size.y)) {
        for (const SliceBand& column : slice_bands(sprite.size.width, borders.left, borders.right, size.x)) {
            if (!(row.scale > 0 && column.scale > 0)) continue;
            const Transform stretch{{column.scale, 0}, {0, row.scale}, {column.offset, row.offset}};
            add({quad.transform * stretch, quad.sprite, quad.tint},
                {{{column.from, row.from}, {column.to, row.to}}, nearness});
        }
    }
}

}  // namespace assetrt
