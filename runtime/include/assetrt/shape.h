// Collision shapes, and what can be asked of them while they stand still.
//
// Shapes that only touch do not overlap. One with no area, or with a NaN in it, meets nothing; so does one
// that is infinite, unless it is a box.
#pragma once

#include <optional>
#include <variant>

#include "assetrt/geometry.h"
#include "assetrt/mask.h"

namespace assetrt {

/// The squares of a mask's solid pixels, where `transform` draws them.
struct PlacedMask {
    Mask mask;
    Transform transform;  ///< From the untrimmed frame's pixels.
};

/// Any collision shape. An oriented box is a polygon. The default meets nothing.
using Shape = std::variant<Box, Circle, Polygon, PlacedMask>;

/// Where a ray or a moving body meets a shape.
struct Hit {
    float time = 0;  ///< The part of the way that is free: 0 to 1.
    Vec2 normal;     ///< Of length 1, pointing out of the shape.
};

/// A shape under a transform. A box that no longer lies along the axes becomes a polygon: for the tight
/// axis-aligned box use `transform * box`. A circle stays one, and under uneven scale takes the larger
/// factor.
Shape transformed(const Shape& shape, const Transform& transform);

/// A box scaled about its centre, by 0.8 for example.
Box shrunk(Box box, float factor);

/// The box round a shape.
Box bounds(const Shape& shape);

/// Whether two shapes of any kinds share some area.
bool overlaps(const Shape& a, const Shape& b);

/// The same for two masks, with `b`'s frame a whole number of pixels right of and below `a`'s.
bool overlaps(const Mask& a, const Mask& b, int dx, int dy);

/// Whether a point is in a shape. Top and left edges are, so of two tiles that meet at a point just one has
/// it.
bool contains(const Shape& shape, Vec2 point);

/// Where the line from `from` to `from + by` enters a shape. If it starts inside, time and normal are zero.
std::optional<Hit> cast_ray(Vec2 from, Vec2 by, const Shape& shape);

}  // namespace assetrt
