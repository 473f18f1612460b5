#pragma once

#include <array>
#include <span>

#include "assetrt/shape.h"
#include "collision/point.h"

namespace assetrt::collision {

/// A box, polygon or circle in one form: distinct corners, clockwise, or else one point and a radius. It has
/// no corners if the shape meets nothing.
struct Convex {
    std::array<Point, Polygon::max_corners> corners;
    std::size_t count = 0;
    double radius = 0;

    std::span<const Point> points() const { return {corners.data(), count}; }
    bool round() const { return count == 1; }
    /// From a corner to the next.
    Point edge(std::size_t i) const { return corners[i + 1 == count ? 0 : i + 1] - corners[i]; }
    /// Out of that edge, at length 1.
    Point normal(std::size_t i) const {
        const Point along = edge(i);
        return Point{along.y, -along.x} / length(along);
    }
};

/// Whether the points on an edge of a clockwise polygon belong to it.
constexpr bool is_top_or_left(Point edge) { return edge.y < 0 || (edge.y == 0 && edge.x > 0); }

/// A mask gives no corners.
Convex to_convex(const Shape& shape);

/// A rectangle under a map that does not flatten it.
Convex to_convex(Rect rect, const Affine& map);

Convex moved(Convex convex, Point by);
Extent extent(const Convex& convex);
bool overlaps(const Convex& a, const Convex& b);

/// How far apart two things are along a direction; negative if they overlap along it.
struct Gap {
    Point normal;
    double distance = -endless;
    bool flat = true;  ///< It is measured from an edge, not from a corner.
};

/// From the corners and edges of a convex, without its radius, to a point.
Gap gap_to(const Convex& convex, Point point);

}  // namespace assetrt::collision
