// A character's step: sideways along the ground, and up or down. It needs no memory of the last one.
#pragma once

#include <optional>

#include "assetrt/contact.h"
#include "collision/terrain.h"

namespace assetrt::collision {

/// The steepest ground that can be stood on.
struct Slope {
    explicit Slope(float degrees);

    double floor_limit;  ///< A surface whose normal has a y below this can be stood on.
    double steepest;     ///< The rise of such a surface, for each pixel across.
};

/// WalkOptions, checked and worked out.
struct Gait : Slope {
    Gait(Slope slope, const WalkOptions& options);

    /// How far the ground may rise or fall under a body that goes so far sideways.
    double reach(double sideways) const { return std::abs(sideways) * steepest + step_height; }

    double step_height;
    bool drop;
};

/// The outcome of a step.
struct Stride {
    Vec2 position;
    std::optional<Touch> ground;
    std::optional<Touch> wall;
    std::optional<Touch> ceiling;
    float held_back = 0;  ///< The part of the way sideways that the wall cut off, in pixels.
};

/// The part of the world that a terrain needs for `take_stride`. The body is relative to the position.
Box stride_region(Box body, Vec2 position, Vec2 by, const Gait& gait);

Stride take_stride(const Terrain& terrain, Vec2 position, Vec2 by, const Gait& gait);

/// The nearest free place for a body that is in something, no further than `most` along either axis. The
/// terrain must reach that far.
std::optional<Vec2> squeeze_out(Terrain& terrain, Vec2 position, Vec2 most);

}  // namespace assetrt::collision
