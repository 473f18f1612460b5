// Cuts the shapes that level editors draw into convex polygons. The results are the same on every system.
// Input with no area, or with a point that is not finite, gives none.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "assetrt/geometry.h"

namespace assetrt {

/// How often an outline may cross itself. Each crossing makes a piece, and n corners can make n * n / 2.
inline constexpr std::size_t most_crossings = std::size_t{1} << 18;

/// About how often an outline crosses itself. It stops counting once past the limit.
std::size_t count_crossings(std::span<const Vec2> outline);

/// The inside of a closed outline of either winding. It may be concave; where it crosses itself, the even-odd
/// rule holds. One that does so more than 262,144 times gives none.
std::vector<Polygon> split_polygon(std::span<const Vec2> outline);

/// The ellipse that fills a box, right to a quarter of a pixel if the box is under 4,000 pixels across.
std::vector<Polygon> split_ellipse(Box box);

/// An open line as a thin wall: what a square pen `thickness` wide draws along it, so joints have no notch.
std::vector<Polygon> split_polyline(std::span<const Vec2> line, float thickness = 0.125F);

}  // namespace assetrt
