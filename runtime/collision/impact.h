// When and where one convex, moving in a straight line, meets another.
#pragma once

#include <optional>

#include "collision/convex.h"

namespace assetrt::collision {

/// Normals that are nearer than this differ only by rounding.
constexpr double same_normal = 2e-7;

struct Impact {
    double time = 0;   ///< In units of the way.
    Point normal;      ///< Out of the obstacle.
    bool flat = true;  ///< On an edge, not round a corner.
};

/// The impact before the end of the way, if any. A body passes what it would reach no more than `slop` into.
std::optional<Impact> find_impact(const Convex& body, Point way, const Convex& obstacle, double slop);

/// The way out of an obstacle in which a body is furthest from it. The distance is negative if they overlap.
Gap widest_gap(const Convex& body, const Convex& obstacle);

/// Where a point from outside, going on for ever, comes within `radius` of a convex's corners and edges.
std::optional<Impact> approach(Point from, Point way, const Convex& convex, double radius);

inline Hit to_hit(const Impact& impact) { return {static_cast<float>(impact.time), narrowed(impact.normal)}; }

}  // namespace assetrt::collision
