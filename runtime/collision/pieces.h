#pragma once

#include "collision/convex.h"
#include "collision/mask_scan.h"

namespace assetrt::collision {

/// Calls `visit` with the convex pieces of an obstacle that may lie in a region.
template <class Visit>
void for_each_piece(const Shape& obstacle, const Extent& region, Visit visit) {
    if (!region.touches(bounds(obstacle))) return;
    const auto* placed = std::get_if<PlacedMask>(&obstacle);
    if (!placed) return visit(to_convex(obstacle));
    const auto space = space_of(*placed);
    if (!space) return;
    // Runs are cut at the area's edge, so keep that clear of the body.
    any_run(placed->mask, pixels_under(placed->mask, space->to_pixels(region).grown(1)), [&](Rect run) {
        visit(to_convex(run, space->to_world));
        return false;
    });
}

}  // namespace assetrt::collision
