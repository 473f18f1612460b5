// Moving a body among obstacles, by testing its whole way before it moves.
//
//     const Slide step = slide(body, position, velocity * dt, obstacles);
//     position = step.position;
//     for (const Blocker& blocker : step.blockers()) on_ground |= blocker.normal.y < -0.5F;
//
// A body stops touching what it hits, with no gap. It passes what it would only graze, by 1/256 of a pixel or
// a few steps of a float if that is more, so the seams between tiles do not catch it. A body that is a mask
// moves as the oriented box round it; obstacles are exact. A way that is not finite moves nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "assetrt/detail.h"
#include "assetrt/shape.h"

namespace assetrt {

/// Where a body that moves by `by` is stopped by an obstacle. If they overlap already, it is stopped at time
/// 0 if it would go deeper, and is free to go along or out.
std::optional<Hit> sweep(const Shape& body, Vec2 by, const Shape& obstacle);

/// What a body does on meeting an obstacle.
enum class OnHit : std::uint8_t { stop, slide };

/// A surface that stopped or turned a body.
struct Blocker {
    std::size_t obstacle = 0;  ///< Its index among those given.
    Vec2 normal;               ///< Of length 1, pointing out of it.
};

/// The outcome of `slide`.
struct Slide {
    Vec2 position;   ///< Where the body ends. Store this: adding a difference to the old one rounds again.
    float time = 1;  ///< The part of the way that was free before the first blocker.
    detail::Met<Blocker> met;

    /// In the order met, one for each normal, as a view of this value. Empty if the way was free.
    std::span<const Blocker> blockers() const { return met.all(); }
};

/// Moves a body from `position` as near to `position + by` as the obstacles let it. `body` is relative to the
/// position, and the obstacles are in the world. An obstacle in which the body's centre starts does not hold
/// it until that centre is out; all the others do.
Slide slide(const Shape& body, Vec2 position, Vec2 by, std::span<const Shape> obstacles,
            OnHit on_hit = OnHit::slide);

/// The part of the world whose obstacles `slide` needs for the same arguments.
Box reach(const Shape& body, Vec2 position, Vec2 by, OnHit on_hit = OnHit::slide);

}  // namespace assetrt
