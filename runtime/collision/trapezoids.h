// Cuts any outline into trapezoids with upright sides, in time that follows its corners and its crossings.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "assetrt/geometry.h"

namespace assetrt::collision {

/// How often an outline may cross itself. Each crossing makes a piece, and n corners can make n * n / 2.
inline constexpr std::size_t most_crossings = std::size_t{1} << 18;

/// About how often an outline crosses itself. It stops counting once past the limit.
std::size_t count_crossings(std::span<const Vec2> outline);

/// The inside by the even-odd rule, in pieces of which some may have no area. There are none if the outline
/// is past the limit, or has a corner that is not finite.
std::vector<Polygon> cut_trapezoids(std::span<const Vec2> outline);

}  // namespace assetrt::collision
