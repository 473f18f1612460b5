#include "assetrt/shape.h"

#include "collision/convex.h"
#include "collision/mask_overlap.h"
#include "collision/mask_scan.h"

namespace assetrt {
namespace collision {
namespace {

Polygon transformed_polygon(Polygon polygon, const Transform& transform) {
    if (polygon.count < 0 || polygon.count > Polygon::max_corners) return {};
    const bool mirrored = cross(transform.x_axis, transform.y_axis) < 0;
    Polygon mapped{.count = polygon.count};
    for (int i = 0; i < polygon.count; ++i) {
        mapped.corners[mirrored ? polygon.count - 1 - i : i] = transform * polygon.corners[i];
    }
    return mapped;
}

Shape transformed_box(Box box, const Transform& t) {
    if (box.empty()) return Box{};
    if (!keeps_axes(t)) {
        return transformed_polygon({{box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}}, 4},
                                   t);
    }
    // Without the zero terms, which would make NaN of an infinite side.
    const auto map = [&](Vec2 p) {
        const bool upright = t.x_axis.y == 0 && t.y_axis.x == 0;
        return t.origin + (upright ? Vec2{t.x_axis.x * p.x, t.y_axis.y * p.y}
                                   : Vec2{t.y_axis.x * p.y, t.x_axis.y * p.x});
    };
    Box mapped{map(box.min), map(box.max)};
    if (mapped.min.x > mapped.max.x) std::swap(mapped.min.x, mapped.max.x);
    if (mapped.min.y > mapped.max.y) std::swap(mapped.min.y, mapped.max.y);
    return mapped;
}

// The most that a transform lengthens anything, or 0 if it flattens the plane.
double largest_scale(const Transform& t) {
    const Point x = widened(t.x_axis);
    const Point y = widened(t.y_axis);
    if (cross(x, y) == 0) return 0;
    return (length({x.x + y.y, x.y - y.x}) + length({x.x - y.y, x.y + y.x})) / 2;
}

float rounded_up(double value) {
    const auto nearest = static_cast<float>(in_float_range(value));
    return nearest < value ? std::nextafter(nearest, std::numeric_limits<float>::max()) : nearest;
}

bool convex_contains(const Convex& convex, Point point) {
    if (convex.round()) return length(point - convex.corners[0]) < convex.radius;
    for (std::size_t i = 0; i < convex.count; ++i) {
        const Point edge = convex.edge(i);
        const double depth = cross(edge, point - convex.corners[i]);
        if (depth < 0 || (depth == 0 && !is_top_or_left(edge))) return false;
    }
    return convex.count > 0;
}

bool mask_contains(const PlacedMask& placed, Point point) {
    const auto space = space_of(placed);
    if (!space) return false;
    // Rounding, or a mirror, must not move a point on a pixel's top or left edge into its neighbour.
    const Point nudge = space->to_pixels.turn({1, 1.0 / 64});
    const Point pixel = space->to_pixels(point) + nudge * (1e-7 / length(nudge));
    const Rect bounds = placed.mask.bounds;
    return pixel.x >= 0 && pixel.y >= 0 && pixel.x < bounds.width && pixel.y < bounds.height &&
           placed.mask.is_solid(bounds.x + static_cast<int>(pixel.x), bounds.y + static_cast<int>(pixel.y));
}

// Apart from `overlaps`, so that the common pairs do not pay for this one's stack.
bool mixed_overlap(const Shape& a, const Shape& b) {
    if (const auto* mask = std::get_if<PlacedMask>(&a)) return mask_overlaps(*mask, to_convex(b));
    if (const auto* mask = std::get_if<PlacedMask>(&b)) return mask_overlaps(*mask, to_convex(a));
    return overlaps(to_convex(a), to_convex(b));
}

}  // namespace
}  // namespace collision

Shape transformed(const Shape& shape, const Transform& transform) {
    if (const auto* box = std::get_if<Box>(&shape)) return collision::transformed_box(*box, transform);
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        const double radius = collision::in_float_range(circle->radius * collision::largest_scale(transform));
        return Circle{transform * circle->center, static_cast<float>(radius)};
    }
    if (const auto* placed = std::get_if<PlacedMask>(&shape)) {
        return PlacedMask{placed->mask, transform * placed->transform};
    }
    return collision::transformed_polygon(*std::get_if<Polygon>(&shape), transform);
}

Box shrunk(Box box, float factor) {
    if (box.empty()) return {};
    const Vec2 margin = box.size() * ((1 - factor) / 2);
    return {box.min + margin, box.max - margin};
}

Box bounds(const Shape& shape) {
    if (const auto* box = std::get_if<Box>(&shape)) return *box;
    if (const auto* placed = std::get_if<PlacedMask>(&shape)) {
        return placed->mask.bounds.empty() ? Box{} : placed->transform * to_box(placed->mask.bounds);
    }
    const collision::Convex convex = collision::to_convex(shape);
    if (convex.count == 0) return {};
    const collision::Extent all = extent(convex);
    using collision::rounded_up;
    return {-Vec2{rounded_up(-all.min.x), rounded_up(-all.min.y)},
            {rounded_up(all.max.x), rounded_up(all.max.y)}};
}

bool overlaps(const Shape& a, const Shape& b) {
    if (a.index() == b.index()) {
        if (const auto* box = std::get_if<Box>(&a)) {
            const Box other = *std::get_if<Box>(&b);
            return !box->empty() && !other.empty() && overlaps(*box, other);
        }
        if (const auto* mask = std::get_if<PlacedMask>(&a)) {
            return collision::masks_overlap(*mask, *std::get_if<PlacedMask>(&b));
        }
    }
    return collision::mixed_overlap(a, b);
}

bool contains(const Shape& shape, Vec2 point) {
    if (!is_finite(point)) return false;
    if (const auto* box = std::get_if<Box>(&shape)) return contains(*box, point);
    if (const auto* mask = std::get_if<PlacedMask>(&shape)) {
        return collision::mask_contains(*mask, collision::widened(point));
    }
    return collision::convex_contains(collision::to_convex(shape), collision::widened(point));
}

}  // namespace assetrt
