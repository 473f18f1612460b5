// Cuts any outline into trapezoids with upright sides, in time that follows its corners and its crossings.
#pragma once

#include <span>
#include <vector>

#include "assetrt/geometry.h"

namespace assetrt::collision {

/// The inside by the even-odd rule, in pieces of which some may have no area. There are none if the outline
/// is past the limit, or has a corner that is not finite.
std::vector<Polygon> cut_trapezoids(std::span<const Vec2> outline);

}  // namespace assetrt::collision
