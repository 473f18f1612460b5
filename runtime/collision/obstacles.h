#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

#include "assetrt/sweep.h"

namespace assetrt::collision {

/// Shapes, of which several may make one obstacle, as the convex pieces of a concave object do.
struct Obstacles {
    std::span<const Shape> shapes;
    std::span<const std::uint32_t>
        owners;  ///< A rising number for each shape. If empty, each is an obstacle.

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
