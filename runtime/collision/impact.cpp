#include "collision/impact.h"

namespace assetrt::collision {
namespace {

// A way that was just turned along a surface still points into it by a rounding error.
bool heads_into(Point way, Point normal) { return dot(way, normal) < -2 * same_normal * length(way); }

// The gaps between two polygons along the normals of all their edges, each pointing from obstacle to body.
class Gaps {
public:
    Gaps(const Convex& body, const Convex& obstacle) {
        add(obstacle, body, 1);
        add(body, obstacle, -1);
    }

    std::span<const Gap> all() const { return {gaps_.data(), count_}; }

private:
    void add(const Convex& edges, const Convex& corners, double sign) {
        for (std::size_t i = 0; i < edges.count; ++i) {
            const Point normal = edges.normal(i);
            double distance = endless;
            for (const Point p : corners.points())
                distance = std::min(distance, dot(normal, p - edges.corners[i]));
            gaps_[count_++] = {normal * sign, distance};
        }
    }

    std::array<Gap, std::size_t{2} * Polygon::max_corners> gaps_;
    std::size_t count_ = 0;
};

std::optional<Impact> polygon_impact(const Convex& body, Point way, const Convex& obstacle, double slop) {
    const Gaps gaps(body, obstacle);
    Passage passage;
    for (const Gap& gap : gaps.all()) passage.clip(gap.distance, dot(gap.normal, way));
    if (!(passage.enter < std::min(passage.leave, 1.0))) return {};

    const auto at_impact = [&](const Gap& gap) {
        return gap.distance + dot(gap.normal, way) * passage.enter;
    };
    double widest = -endless;
    for (const Gap& gap : gaps.all()) widest = std::max(widest, at_impact(gap));

    // Corner to corner, several sides have a claim. The one that hinders least wins, and if that does not
    // hinder at all, the body only grazes.
    std::optional<Impact> impact;
    for (const Gap& gap : gaps.all()) {
        if (at_impact(gap) < widest - slop) continue;
        if (!impact || dot(gap.normal, way) > dot(impact->normal, way)) impact = {passage.enter, gap.normal};
    }
    return impact && heads_into(way, impact->normal) ? impact : std::nullopt;
}

std::optional<Impact> circle_impact(const Convex& circle, Point way, const Convex& obstacle, double slop) {
    const Point center = circle.corners[0];
    const double radius = circle.radius + obstacle.radius;
    const double core = std::max(radius - slop, radius / 2);
    const Gap gap = gap_to(obstacle, center);
    const auto impact =
        gap.distance <= radius ? Impact{0, gap.normal, gap.flat} : approach(center, way, obstacle, radius);
    if (!impact || impact->time >= 1 || !heads_into(way, impact->normal)) return {};
    const bool grazes = !impact->flat && gap.distance > core && !approach(center, way, obstacle, core);
    return grazes ? std::nullopt : impact;
}

}  // namespace

std::optional<Impact> find_impact(const Convex& body, Point way, const Convex& obstacle, double slop) {
    if (body.count == 0 || obstacle.count == 0 || way == Point{}) return {};
    if (body.round()) return circle_impact(body, way, obstacle, slop);
    if (!obstacle.round()) return polygon_impact(body, way, obstacle, slop);
    auto impact = circle_impact(obstacle, -way, body, slop);
    if (impact) impact->normal = -impact->normal;
    return impact;
}

Gap widest_gap(const Convex& body, const Convex& obstacle) {
    if (body.count == 0 || obstacle.count == 0) return {{}, endless};
    if (body.round()) {
        const Gap gap = gap_to(obstacle, body.corners[0]);
        return {gap.normal, gap.distance - body.radius - obstacle.radius};
    }
    if (obstacle.round()) {
        const Gap gap = widest_gap(obstacle, body);
        return {-gap.normal, gap.distance};
    }
    const Gaps gaps(body, obstacle);
    return *std::ranges::max_element(gaps.all(), {}, &Gap::distance);
}

std::optional<Impact> approach(Point from, Point way, const Convex& convex, double radius) {
    for (std::size_t i = 0; i < convex.count && !convex.round(); ++i) {
        const Point normal = convex.normal(i);
        const double gap = dot(normal, from - convex.corners[i]) - radius;
        const double rate = dot(normal, way);
        if (gap < 0 || rate >= 0) continue;
        const double time = gap / -rate;
        const double along = dot(from + way * time - convex.corners[i], convex.edge(i));
        if (along >= 0 && along <= dot(convex.edge(i), convex.edge(i))) return Impact{time, normal};
    }

    const double speed = length(way);
    const Point forward = way / speed;
    std::optional<Impact> first;
    for (const Point corner : convex.points()) {
        const double ahead = dot(corner - from, forward);
        const double aside = cross(forward, from - corner);
        if (ahead <= 0 || std::abs(aside) >= radius) continue;
        const double half_chord = std::sqrt(radius * radius - aside * aside);
        const double time = std::max(ahead - half_chord, 0.0) / speed;
        const Point normal = (Point{-forward.y, forward.x} * aside - forward * half_chord) / radius;
        if (!first || time < first->time) first = {time, normal, false};
    }
    return first;
}

}  // namespace assetrt::collision
