#include "collision/convex.h"

namespace assetrt::collision {
namespace {

// Puts corners in clockwise order, or drops them if they enclose nothing.
void wind_clockwise(Convex& convex) {
    double area = 0;
    for (std::size_t i = 1; i + 1 < convex.count; ++i) {
        area += cross(convex.corners[i] - convex.corners[0], convex.edge(i));
    }
    if (area == 0 || !std::isfinite(area)) convex.count = 0;
    if (area > 0) return;
    for (std::size_t i = 0; i < convex.count / 2; ++i) {
        std::swap(convex.corners[i], convex.corners[convex.count - 1 - i]);
    }
}

template <class Corner, class ToPoint>
Convex from_corners(std::span<const Corner> corners, ToPoint to_point) {
    Convex convex;
    for (const Corner& corner : corners) {
        const Point point = to_point(corner);
        if (convex.count > 0 && (point == convex.corners[convex.count - 1] || point == convex.corners[0]))
            continue;
        convex.corners[convex.count++] = point;
    }
    wind_clockwise(convex);
    return convex;
}

// Whether all of `b` lies on or beyond some edge of `a`.
bool edge_separates(const Convex& a, const Convex& b) {
    for (std::size_t i = 0; i < a.count; ++i) {
        const Point edge = a.edge(i);
        const auto inside = [&](Point p) { return cross(edge, p - a.corners[i]) > 0; };
        if (std::none_of(b.points().begin(), b.points().end(), inside)) return true;
    }
    return false;
}

Gap gap_from_corner(Point corner, Point point) {
    const double distance = length(point - corner);
    return {distance > 0 ? (point - corner) / distance : Point{0, -1}, distance, false};
}

}  // namespace

Convex to_convex(const Shape& shape) {
    if (const auto* box = std::get_if<Box>(&shape); box && !box->empty()) {
        const Point min = widened(narrowed(widened(box->min)));  // Brings infinite sides in.
        const Point max = widened(narrowed(widened(box->max)));
        if (min.x == max.x || min.y == max.y) return {};
        return {{min, Point{max.x, min.y}, max, Point{min.x, max.y}}, 4};
    }
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        if (!(circle->radius > 0) || !std::isfinite(circle->radius) || !is_finite(circle->center)) return {};
        return {{widened(circle->center)}, 1, circle->radius};
    }
    const auto* polygon = std::get_if<Polygon>(&shape);
    if (!polygon || polygon->count < 3 || polygon->count > Polygon::max_corners) return {};
    return from_corners(polygon->points(), widened);
}

Convex to_convex(Rect rect, const Affine& map) {
    const Point min{static_cast<double>(rect.x), static_cast<double>(rect.y)};
    const Point max{static_cast<double>(rect.right()), static_cast<double>(rect.bottom())};
    const std::array corners{min, Point{max.x, min.y}, max, Point{min.x, max.y}};
    return from_corners(std::span<const Point>(corners), map);
}

Convex moved(Convex convex, Point by) {
    if (!convex.round()) return from_corners(convex.points(), [&](Point corner) { return corner + by; });
    convex.corners[0] = convex.corners[0] + by;
    return convex;
}

Extent extent(const Convex& convex) {
    Extent all;
    for (const Point corner : convex.points()) all.add(corner);
    return all.grown(convex.radius);
}

bool overlaps(const Convex& a, const Convex& b) {
    if (a.count == 0 || b.count == 0) return false;
    if (a.round()) return gap_to(b, a.corners[0]).distance < a.radius + b.radius;
    if (b.round()) return gap_to(a, b.corners[0]).distance < b.radius;
    return !edge_separates(a, b) && !edge_separates(b, a);
}

Gap gap_to(const Convex& convex, Point point) {
    if (convex.round()) return gap_from_corner(convex.corners[0], point);
    Gap widest;
    for (std::size_t i = 0; i < convex.count; ++i) {
        const Point normal = convex.normal(i);
        const Point offset = point - convex.corners[i];
        const double distance = dot(normal, offset);
        const double along = dot(offset, convex.edge(i));
        if (distance > 0 && along >= 0 && along <= dot(convex.edge(i), convex.edge(i)))
            return {normal, distance};
        if (distance > widest.distance) widest = {normal, distance};
    }
    if (widest.distance <= 0) return widest;

    // Outside, and in front of no edge.
    const auto nearer = [&](Point a, Point b) {
        return dot(a - point, a - point) < dot(b - point, b - point);
    };
    return gap_from_corner(*std::min_element(convex.points().begin(), convex.points().end(), nearer), point);
}

}  // namespace assetrt::collision
