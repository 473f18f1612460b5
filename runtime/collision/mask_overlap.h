#pragma once

#include "assetrt/shape.h"
#include "collision/convex.h"

namespace assetrt::collision {

/// Whether a solid pixel of one shares some area with a solid pixel of the other.
bool masks_overlap(const PlacedMask& a, const PlacedMask& b);

/// Whether a solid pixel shares some area with the convex.
bool mask_overlaps(const PlacedMask& placed, const Convex& convex);

}  // namespace assetrt::collision
