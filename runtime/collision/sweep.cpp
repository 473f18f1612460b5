#include "assetrt/sweep.h"

#include "collision/impact.h"
#include "collision/obstacles.h"
#include "collision/pieces.h"

namespace assetrt {
namespace collision {
namespace {

// What a body moves as.
Shape as_body(const Shape& shape) {
    const auto* placed = std::get_if<PlacedMask>(&shape);
    return placed ? transformed(to_box(placed->mask.bounds), placed->transform) : shape;
}

// The distance between neighbouring floats where a convex lies, or up to twice that.
double float_step(const Convex& convex) {
    const Extent all = extent(convex);
    return std::max({-all.min.x, -all.min.y, all.max.x, all.max.y, 1.0}) *
           std::numeric_limits<float>::epsilon();
}

// With more slop than this, a body could slip along the seam between two tiles.
double largest_slop(const Convex& body) {
    const Extent all = extent(body);
    return std::min(all.max.x - all.min.x, all.max.y - all.min.y) / 4;
}

double usual_slop(const Convex& body) {
    return std::min(std::max(1.0 / 256, 2 * float_step(body)), largest_slop(body));
}

// Whether a body is some way into an obstacle. One that is one-way then lets it go on.
bool is_within(const Convex& body, const Shape& obstacle, double slop) {
    bool within = false;
    for_each_piece(obstacle, extent(body),
                   [&](const Convex& piece) { within |= -widest_gap(body, piece).distance > slop; });
    return within;
}

struct Blocked {
    Impact impact;
    std::size_t obstacle = 0;
};

// How far a convex reaches in a direction.
double height_along(const Convex& convex, Point direction) {
    double height = -endless;
    for (const Point corner : convex.points()) height = std::max(height, dot(corner, direction));
    return height + convex.radius;
}

// A body among obstacles, for the length of one move.
class Course {
public:
    Course(const Convex& body, const Obstacles& obstacles)
        : body_(body), obstacles_(obstacles), slop_(usual_slop(body)) {
        for (const Point corner : body.points()) center_ = center_ + corner / static_cast<double>(body.count);
        for (std::size_t i = 0; i < obstacles.shapes.size(); ++i) {
            if (obstacles.is_one_way(i)) continue;
            for_each_piece(obstacles.shapes[i], extent(body), [&](const Convex& piece) {
                const Gap gap = widest_gap(body, piece);
                if (-gap.distance <= slop_) return;
                if (is_inside(center_, i)) {
                    buried_ = true;
                } else if (!sunk_in_.full() && slop_for(piece) <= -gap.distance) {
                    sunk_in_.add({gap.normal, height_along(piece, gap.normal), -gap.distance});
                }
            });
        }
    }

    // What the body meets first on `way`, having gone `gone` from its start.
    std::optional<Blocked> first_on(Point gone, Point way) const {
        const Convex body = moved(body_, gone);
        const Extent region = extent(body).swept(way);
        std::optional<Blocked> first;
        for (std::size_t i = 0; i < obstacles_.shapes.size(); ++i) {
            const bool one_way = obstacles_.is_one_way(i);
            if (one_way && is_within(body, obstacles_.shapes[i], slop_)) continue;
            for_each_piece(obstacles_.shapes[i], region, [&](const Convex& piece) {
                const auto impact = find_impact(body, way, piece, slop_for(piece));
                if (!impact || (first && first->impact.time <= impact->time)) return;
                if (one_way && !is_top(narrowed(impact->normal))) return;
                const bool lets_go =
                    buried_ && is_inside(center_, i) && is_inside(center_ + gone + way * impact->time, i);
                if (!lets_go) first = {*impact, i};
            });
        }
        return first;
    }

private:
    // A surface that the body starts a little way below.
    struct Surface {
        Point normal;
        double height = 0;
        double depth = 0;
    };

    // A body that was put a little way into a floor can still cross its seams. Only what is flush with that
    // floor gives way, so being in one thing opens no other.
    double slop_for(const Convex& piece) const {
        double slop = slop_;
        for (const Surface& surface : sunk_in_.all()) {
            if (std::abs(height_along(piece, surface.normal) - surface.height) <= slop_)
                slop = std::max(slop, std::min(slop_ + surface.depth, largest_slop(body_)));
        }
        return slop;
    }

    // Whether a point is in any shape of the obstacle that a shape belongs to.
    bool is_inside(Point point, std::size_t shape) const {
        const auto holds = [&](const Shape& each) { return contains(each, narrowed(point)); };
        return std::ranges::any_of(obstacles_.parts_with(shape), holds);
    }

    Convex body_;
    Obstacles obstacles_;
    double slop_;
    Point center_;
    bool buried_ = false;
    detail::Met<Surface> sunk_in_;
};

// Adds a blocker unless its normal is there or there is no room. Returns whether it did.
bool add_blocker(Slide& list, const Blocker& blocker) {
    const auto same = [&](const Blocker& known) {
        return length(known.normal - blocker.normal) < same_normal;
    };
    if (list.met.full() || std::any_of(list.blockers().begin(), list.blockers().end(), same)) {
        return false;
    }
    list.met.add(blocker);
    return true;
}

// A point that touches in double precision may overlap once it is a float. This finds the nearest that does
// not.
Vec2 round_clear(const Shape& body, Point position, Point outward, const Obstacles& obstacles) {
    const auto is_clear = [&](Vec2 at) {
        const Shape there = transformed(body, {.origin = at});
        const Convex convex = to_convex(there);
        const Extent around = extent(convex);
        for (std::size_t i = 0; i < obstacles.shapes.size(); ++i) {
            const Shape& obstacle = obstacles.shapes[i];
            if (!around.touches(bounds(obstacle)) || !overlaps(there, obstacle)) continue;
            if (!obstacles.is_one_way(i) || !is_within(convex, obstacle, usual_slop(convex))) return false;
        }
        return true;
    };
    const Vec2 nearest = narrowed(position);
    if (outward == Point{} || is_clear(nearest)) return nearest;
    const Convex there = moved(to_convex(body), position);
    // NOLINTNEXTLINE(bugprone-float-loop-counter): doubling is exact.
    for (double step = float_step(there) / 2; step > 0 && step <= 2 * usual_slop(there); step *= 2) {
        const Vec2 nudged = narrowed(position + outward * step);
        if (is_clear(nudged)) return nudged;
    }
    return nearest;
}

// Each leg runs along the last surface met, to its nearest point to the goal. The body so only ever nears the
// goal, and cannot shake in a corner. The surfaces met at one spot are tried in turn, and only the one that
// lets the body go on is reported: the others were the hidden sides of tiles.
Slide slide_body(const Shape& body, Point position, Point goal, const Obstacles& obstacles, OnHit on_hit) {
    constexpr int max_legs = 12;
    const Convex start = moved(to_convex(body), position);
    if (start.count == 0) return {narrowed(position + goal)};
    const Course course(start, obstacles);
    const double least_progress = usual_slop(start);

    Slide result;
    Slide here;  // The surfaces met at the spot where the body is.
    Point outward;
    Point gone;
    Point way = goal;
    for (int leg = 0; leg < max_legs; ++leg) {
        const auto blocked = course.first_on(gone, way);
        const Point free = blocked ? way * blocked->impact.time : way;
        if (leg > 0 && (!blocked || length(free) > least_progress)) {
            add_blocker(result, here.blockers().back());
            outward = widened(here.blockers().back().normal);
            here = {};
            if (on_hit == OnHit::stop) break;
        }
        if (leg == 0 || on_hit == OnHit::slide) gone = gone + free;
        if (!blocked) break;
        if (leg == 0) result.time = static_cast<float>(blocked->impact.time);
        const Point normal = blocked->impact.normal;
        if (!add_blocker(here, {blocked->obstacle, narrowed(normal)})) break;
        const Point along{-normal.y, normal.x};
        way = along * dot(goal - gone, along);
    }
    if (!here.blockers().empty()) outward = {};
    for (const Blocker& blocker : here.blockers()) {
        add_blocker(result, blocker);
        outward = outward + widened(blocker.normal);
    }
    result.position = round_clear(body, position + gone, outward, obstacles);
    return result;
}

std::optional<Hit> sweep_body(const Convex& body, Point way, const Shape& obstacle) {
    if (body.count == 0) return {};
    const double slop = usual_slop(body);
    std::optional<Impact> first;
    for_each_piece(obstacle, extent(body).swept(way), [&](const Convex& piece) {
        const auto impact = find_impact(body, way, piece, slop);
        if (impact && (!first || impact->time < first->time)) first = impact;
    });
    return first ? std::optional(to_hit(*first)) : std::nullopt;
}

}  // namespace

Slide slide_among(const Shape& body, Vec2 position, Vec2 by, const Obstacles& obstacles, OnHit on_hit) {
    if (!is_finite(position) || !is_finite(by) || by == Vec2{}) return {position};
    return slide_body(as_body(body), widened(position), widened(by), obstacles, on_hit);
}

}  // namespace collision

std::optional<Hit> sweep(const Shape& body, Vec2 by, const Shape& obstacle) {
    using namespace collision;
    return is_finite(by) ? sweep_body(to_convex(as_body(body)), widened(by), obstacle) : std::nullopt;
}

Slide slide(const Shape& body, Vec2 position, Vec2 by, std::span<const Shape> obstacles, OnHit on_hit) {
    return collision::slide_among(body, position, by, {obstacles, {}}, on_hit);
}

Box reach(const Shape& body, Vec2 position, Vec2 by, OnHit on_hit) {
    using namespace collision;
    if (!is_finite(position) || !is_finite(by)) return {};
    const Convex start = moved(to_convex(as_body(body)), widened(position));
    if (start.count == 0) return {};
    const Point way = widened(by);
    const Extent from = extent(start).grown(1 + 4 * float_step(start));
    Extent all = from.swept(way);
    if (on_hit == OnHit::slide) {
        // A sliding body is never further from its goal than it was at first.
        const Point radius{length(way), length(way)};
        all.add(from.min + way - radius);
        all.add(from.max + way + radius);
    }
    return {narrowed(all.min), narrowed(all.max)};
}

}  // namespace assetrt
