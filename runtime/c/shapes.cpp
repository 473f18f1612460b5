// Masks and shapes, apart from any scene.

#include <algorithm>

#include "assetrt/sweep.h"
#include "c/convert.h"

namespace assetrt::c {
namespace {

std::size_t word_count(const Mask& mask) {
    return static_cast<std::size_t>(mask.strip_count()) * mask.bounds.height;
}

assetrt_mask mask_to_c(const Mask& mask) {
    return {to_c(mask.bounds), mask.words, static_cast<std::uint32_t>(word_count(mask))};
}

Mask mask_from_c(Call& call, const assetrt_mask& given) {
    const auto is_length = [](int length) { return length >= 0 && length <= 1 << 16; };
    const Mask mask{from_c(given.bounds), call.array(given.words, given.word_count).data()};
    const auto [x, y, width, height] = mask.bounds;
    call.require(std::ranges::all_of(std::array{x, y, width, height}, is_length) &&
                     word_count(mask) == given.word_count,
                 "a mask's words do not fit its bounds");
    return mask;
}

Polygon polygon_from_c(Call& call, std::span<const assetrt_vec2> corners) {
    Polygon polygon;
    if (!call.require(corners.size() <= Polygon::max_corners, "a polygon has more than 8 corners")) return {};
    for (const assetrt_vec2 corner : corners) polygon.corners[polygon.count++] = from_c(corner);
    return polygon;
}

std::span<assetrt_vec2> corners_to_c(const Polygon& polygon, Arena& arena) {
    return arena.map(polygon.points(), [](Vec2 corner) { return to_c(corner); });
}

assetrt_hit hit_to_c(const std::optional<Hit>& hit) {
    return hit ? assetrt_hit{true, hit->time, to_c(hit->normal)} : assetrt_hit{.time = 1};
}

}  // namespace

assetrt_shape to_c(const Shape& shape, Arena& arena) {
    assetrt_shape out = assetrt_default_shape();
    out.type = static_cast<assetrt_shape_type>(shape.index());
    if (const auto* box = std::get_if<Box>(&shape)) out.box = to_c(*box);
    if (const auto* circle = std::get_if<Circle>(&shape)) out.circle = to_c(*circle);
    if (const auto* polygon = std::get_if<Polygon>(&shape))
        set_array(out.corners, out.corner_count, corners_to_c(*polygon, arena));
    if (const auto* placed = std::get_if<PlacedMask>(&shape)) {
        out.mask = mask_to_c(placed->mask);
        out.transform = to_c(placed->transform);
    }
    return out;
}

Shape from_c(Call& call, const assetrt_shape* shape) {
    const assetrt_shape from = or_default(shape, assetrt_default_shape);
    switch (call.choice(from.type, ASSETRT_SHAPE_MASK, "shape's type")) {
    case ASSETRT_SHAPE_BOX: return from_c(from.box);
    case ASSETRT_SHAPE_CIRCLE: return from_c(from.circle);
    case ASSETRT_SHAPE_POLYGON: return polygon_from_c(call, call.array(from.corners, from.corner_count));
    case ASSETRT_SHAPE_MASK: return PlacedMask{mask_from_c(call, from.mask), from_c(from.transform)};
    }
    return {};
}

}  // namespace assetrt::c

using namespace assetrt;
using namespace assetrt::c;

assetrt_shape assetrt_default_shape(void) { return {.transform = assetrt_default_transform()}; }

assetrt_status assetrt_pack_mask(assetrt_pack pack, assetrt_asset sprite, assetrt_mask* mask) {
    Call call;
    call.enter(pack);
    const SpriteId id = asset_from_c<AssetKind::sprite>(call, sprite);
    return call.give(mask, [&] { return mask_to_c(call.take(call.pack().mask(id))); });
}

assetrt_status assetrt_pack_outline(assetrt_pack pack, assetrt_asset sprite, assetrt_outline* outline) {
    Call call;
    call.enter(pack);
    const SpriteId id = asset_from_c<AssetKind::sprite>(call, sprite);
    return call.give(outline, [&](Arena& arena) {
        const Outline from = call.take(call.pack().outline(id));
        assetrt_outline out{.circle = to_c(from.circle)};
        set_array(out.corners, out.corner_count, corners_to_c(from.hull, arena));
        return out;
    });
}

assetrt_status assetrt_overlaps(const assetrt_shape* a, const assetrt_shape* b, bool* overlap) {
    Call call;
    const Shape one = from_c(call, a);
    const Shape other = from_c(call, b);
    return call.give(overlap, [&] { return overlaps(one, other); });
}

assetrt_status assetrt_contains(const assetrt_shape* shape, assetrt_vec2 point, bool* inside) {
    Call call;
    const Shape area = from_c(call, shape);
    return call.give(inside, [&] { return contains(area, from_c(point)); });
}

assetrt_status assetrt_cast_ray(assetrt_vec2 start, assetrt_vec2 by, const assetrt_shape* shape,
                                assetrt_hit* hit) {
    Call call;
    const Shape target = from_c(call, shape);
    return call.give(hit, [&] { return hit_to_c(cast_ray(from_c(start), from_c(by), target)); });
}

assetrt_status assetrt_sweep(const assetrt_shape* body, assetrt_vec2 by, const assetrt_shape* obstacle,
                             assetrt_hit* hit) {
    Call call;
    const Shape moving = from_c(call, body);
    const Shape standing = from_c(call, obstacle);
    return call.give(hit, [&] { return hit_to_c(sweep(moving, from_c(by), standing)); });
}
