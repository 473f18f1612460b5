#include "scene/picture.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace assetrt {
namespace {

Vec2 fill_scale(Fill fill, Vec2 from, Vec2 to) {
    const Vec2 ratio{to.x / from.x, to.y / from.y};
    switch (fill) {
    case Fill::stretch:
    case Fill::repeat: return ratio;
    case Fill::contain: return Vec2{1, 1} * std::min(ratio.x, ratio.y);
    case Fill::cover: return Vec2{1, 1} * std::max(ratio.x, ratio.y);
    case Fill::crop:
    case Fill::overflow: break;
    }
    return {1, 1};
}

std::optional<Borders> borders_of(const Picture& picture) {
    if (picture.sizing == nullptr || picture.cropped) return std::nullopt;
    const std::optional<Borders>& given = picture.sizing->nine_slice;
    if (!given) return picture.sprite->nine_slice;
    const Size frame = picture.sprite->size;
    const int left = std::clamp(given->left, 0, frame.width);
    const int top = std::clamp(given->top, 0, frame.height);
    return Borders{left, top, std::clamp(given->right, 0, frame.width - left),
                   std::clamp(given->bottom, 0, frame.height - top)};
}

// Along one axis, the sprite from `from` to `to` is repeated over the frame from `start` to `end`.
struct RepeatedBand {
    float from = 0;
    float to = 0;
    float start = 0;
    float end = 0;
};

// In a frame too small for both borders, each keeps its outer part.
std::array<RepeatedBand, 3> repeated_bands(float from, float to, int before, int after, float size) {
    const float fixed = static_cast<float>(before) + static_cast<float>(after);
    const float share = size < fixed ? size / fixed : 1;
    const float head = static_cast<float>(before) * share;
    const float tail = static_cast<float>(after) * share;
    return {{{from, from + head, 0, head},
             {from + static_cast<float>(before), to - static_cast<float>(after), head, size - tail},
             {to - tail, to, size - tail, size}}};
}

// Visits each copy that reaches between `low` and `high`, with its scale, its offset and where its crop ends.
template <class Visit>
void for_each_copy(const RepeatedBand& band, float low, float high, int most, Visit visit) {
    const Repeats copies = repeats_between(std::max(low, band.start) - band.start,
                                           std::min(high, band.end) - band.start, band.to - band.from, most);
    for (int i = 0; i < copies.count; ++i) {
        const float start = band.start + copies.start(i);
        visit(copies.stretch, start - band.from * copies.stretch,
              std::min(band.to, band.from + (band.end - start) / copies.stretch));
    }
}

void draw_repeated(DrawList& list, const Picture& picture, const Quad& whole, Box seen,
                   std::uint8_t nearness) {
    const Borders borders = borders_of(picture).value_or(Borders{});
    const Box source = picture.source;
    const Box part = inverse(whole.transform) * seen;
    const auto columns =
        repeated_bands(source.min.x, source.max.x, borders.left, borders.right, picture.size.x);
    for (const RepeatedBand& row :
         repeated_bands(source.min.y, source.max.y, borders.top, borders.bottom, picture.size.y)) {
        for_each_copy(
            row, part.min.y, part.max.y, picture.most_copies, [&](float scale_y, float y, float bottom) {
                for (const RepeatedBand& column : columns) {
                    for_each_copy(column, part.min.x, part.max.x, picture.most_copies,
                                  [&](float scale_x, float x, float right) {
                                      const Transform copy{{scale_x, 0}, {0, scale_y}, {x, y}};
                                      list.add({whole.transform * copy, whole.sprite, whole.tint},
                                               {{{column.from, row.from}, {right, bottom}}, nearness});
                                  });
                }
            });
    }
}

}  // namespace

Picture::Picture(SpriteId sprite_id, const Sprite& shown, const std::optional<Sizing>& new_size,
                 const std::optional<Box>& crop)
    : id(sprite_id),
      sprite(&shown),
      sizing(new_size ? &*new_size : nullptr),
      source(crop.value_or(Box{{}, to_vec2(shown.size)})),
      cropped(crop.has_value()),
      size(new_size ? new_size->size : source.size()),
      fit{.origin = -source.min} {
    if (sizing == nullptr || source.empty()) return;
    const Vec2 scale = fill_scale(sizing->fill, source.size(), size);
    const Vec2 spare = sizing->fill == Fill::stretch ? Vec2{} : size - source.size() * scale;
    fit = {{scale.x, 0}, {0, scale.y}, spare * sizing->align - source.min * scale};
}

bool Picture::rebuilt() const {
    if (sizing == nullptr) return false;
    if (sizing->fill == Fill::stretch) return borders_of(*this).has_value();
    return sizing->fill != Fill::contain && sizing->fill != Fill::overflow;
}

Vec2 Picture::pivot(const std::optional<Pivot>& given, Vec2 own) const {
    if (given) return given->offset + given->fraction * size;
    return cropped ? size / 2 : fit * own;
}

Transform Picture::flip(bool x, bool y) const {
    return {{x ? -1.0F : 1.0F, 0}, {0, y ? -1.0F : 1.0F}, {x ? size.x : 0, y ? size.y : 0}};
}

Box Picture::extent() const {
    const bool overflows = sizing != nullptr && sizing->fill == Fill::overflow;
    if (!sprite->page || (Box{{}, size}.empty() && !overflows)) return {};
    if (rebuilt()) return {{}, size};
    const Box stored = intersection(to_box(sprite->trim), source);
    return stored.empty() ? Box{} : fit * stored;
}

Repeats repeats_between(float from, float to, float period, int most) {
    const double wanted = (double{to} - from) / period;
    if (!(period > 0 && wanted > 0) || !std::isfinite(wanted)) return {.count = 0};
    const auto stretch = static_cast<float>(std::ceil(wanted / most));
    const double stride = double{period} * stretch;
    const double first = std::floor(from / stride);
    const double count = std::ceil(to / stride) - first;
    if (!(count <= most + 2)) return {.count = 0};
    return {first, static_cast<int>(count), static_cast<float>(stride), stretch};
}

void draw_picture(DrawList& list, const Picture& picture, const Transform& placed, Box seen, Color tint,
                  std::uint8_t nearness) {
    const Quad fitted{placed * picture.fit, picture.id, tint};
    if (!picture.rebuilt()) {
        if (picture.cropped) return list.add(fitted, {picture.source, nearness});
        return nearness == 255 ? list.add(fitted) : list.add(fitted, {.nearness = nearness});
    }
    if (picture.sizing->fill == Fill::repeat) {
        draw_repeated(list, picture, {placed, picture.id, tint}, seen, nearness);
    } else if (picture.sizing->fill == Fill::stretch) {
        Sprite sliced = *picture.sprite;
        sliced.nine_slice = borders_of(picture);
        list.add_sized({placed, picture.id, tint}, sliced, picture.size, nearness);
    } else {
        list.add(fitted,
                 {intersection(picture.source, inverse(picture.fit) * Box{{}, picture.size}), nearness});
    }
}

}  // namespace assetrt
