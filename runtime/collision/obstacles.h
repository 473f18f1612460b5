#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "assetrt/sweep.h"

namespace assetrt::collision {

/// Whether a surface faces up enough for a one-way obstacle to block there.
constexpr bool is_top(Vec2 normal) { return normal.y < -0.5F; }

/// Shapes, of which several may make one obstacle, as the convex pieces of a concave object do.
struct Obstacles {
    std::span<const Shape> shapes;
    std::span<const std::uint32_t>
        owners;  ///< A rising number for each shape. If empty, each is an obstacle.
    std::span<const std::uint8_t> one_way;  ///< For each shape, or empty if none is.

    bool is_one_way(std::size_t shape) const { return !one_way.empty() && one_way[shape] != 0; }

    /// All the shapes of the obstacle that one belongs to.
    std::span<const Shape> parts_with(std::size_t shape) const {
        if (owners.empty()) return shapes.subspan(shape, 1);
        const auto [first, end] = std::equal_range(owners.begin(), owners.end(), owners[shape]);
        return shapes.subspan(first - owners.begin(), end - first);
    }
};

/// As assetrt::slide.
Slide slide_among(const Shape& body, Vec2 position, Vec2 by, const Obstacles& obstacles, OnHit on_hit);

}  // namespace assetrt::collision
