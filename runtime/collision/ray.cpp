#include "assetrt/shape.h"
#include "collision/impact.h"
#include "collision/mask_scan.h"

namespace assetrt {
namespace collision {
namespace {

std::optional<Impact> ray_into_polygon(Point from, Point way, const Convex& polygon) {
    Passage passage{-endless, endless};
    Point normal;
    for (std::size_t i = 0; i < polygon.count; ++i) {
        const Point edge = polygon.edge(i);
        const double gap = cross(from - polygon.corners[i], edge);
        const double rate = cross(way, edge);
        // A ray along the seam between two tiles must meet one of them.
        if (gap == 0 && rate == 0 && !is_top_or_left(edge)) return {};
        const double before = passage.enter;
        passage.clip(gap, rate);
        if (passage.enter > before) normal = polygon.normal(i);
    }
    const double time = std::max(passage.enter, 0.0);
    if (!(time < passage.leave)) return {};
    return Impact{time, passage.enter < 0 ? Point{} : normal};
}

// A ray's progress along one axis of a mask.
struct Walk {
    double from = 0;
    double way = 0;
    int size = 0;
    int pixel = 0;

    // The times at which the ray is within the mask on this axis.
    Passage passage() const {
        Passage inside{-endless, way == 0 && from >= size ? -endless : endless};
        inside.clip(-from, -way);
        inside.clip(from - size, way);
        return inside;
    }
    void start(double time) {
        const double at = from + way * time;
        pixel = static_cast<int>(std::clamp(way < 0 ? std::ceil(at) - 1 : std::floor(at), 0.0, size - 1.0));
    }
    double crossing(int side) const { return way == 0 ? endless : (pixel + side - from) / way; }
    double entered() const { return way == 0 ? -endless : crossing(way < 0 ? 1 : 0); }
    double leaves() const { return crossing(way < 0 ? 0 : 1); }
    // Returns whether the ray is still in the mask.
    bool step() {
        pixel += way < 0 ? -1 : 1;
        return pixel >= 0 && pixel < size;
    }
};

// Visits the pixels on the ray in order, as far as the first solid one.
std::optional<Impact> ray_into_mask(Point from, Point way, const PlacedMask& placed) {
    const auto space = space_of(placed);
    if (!space) return {};
    const Affine& to_pixels = space->to_pixels;
    const Rect bounds = placed.mask.bounds;
    Walk x{to_pixels(from).x, to_pixels.turn(way).x, bounds.width};
    Walk y{to_pixels(from).y, to_pixels.turn(way).y, bounds.height};
    double time = std::max({x.passage().enter, y.passage().enter, 0.0});
    if (!(time < std::min({x.passage().leave, y.passage().leave, 1.0}))) return {};
    x.start(time);
    y.start(time);
    while (!placed.mask.is_solid(bounds.x + x.pixel, bounds.y + y.pixel)) {
        Walk& next = x.leaves() < y.leaves() ? x : y;
        time = next.leaves();
        if (time >= 1 || !next.step()) return {};
    }
    if (std::max(x.entered(), y.entered()) < 0) return Impact{};
    const Point across = x.entered() > y.entered() ? Point{to_pixels.x_axis.x, to_pixels.y_axis.x}
                                                   : Point{to_pixels.x_axis.y, to_pixels.y_axis.y};
    return Impact{time, across / (dot(across, way) < 0 ? length(across) : -length(across))};
}

std::optional<Impact> ray_into(Point from, Point way, const Shape& shape) {
    if (const auto* mask = std::get_if<PlacedMask>(&shape)) return ray_into_mask(from, way, *mask);
    const Convex convex = to_convex(shape);
    if (convex.count == 0) return {};
    if (!convex.round()) return ray_into_polygon(from, way, convex);
    if (length(from - convex.corners[0]) < convex.radius) return Impact{};
    return approach(from, way, convex, convex.radius);
}

}  // namespace
}  // namespace collision

std::optional<Hit> cast_ray(Vec2 from, Vec2 by, const Shape& shape) {
    if (!is_finite(from) || !is_finite(by)) return {};
    if (by == Vec2{}) return contains(shape, from) ? std::optional(Hit{}) : std::nullopt;
    const auto impact = collision::ray_into(collision::widened(from), collision::widened(by), shape);
    if (!impact || impact->time >= 1) return {};
    return to_hit(*impact);
}

}  // namespace assetrt
