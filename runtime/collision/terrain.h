// Obstacles as an upright box meets them. Each convex piece is grown by the box into a *brush*, so that the
// box can be traced among them as a point. A walk makes several traces, and pays for the growing once.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "collision/convex.h"
#include "collision/obstacles.h"

namespace assetrt::collision {

/// Where a trace is stopped.
struct Touch {
    double time = 0;  ///< The part of the way that is free.
    Point normal;
    std::uint32_t shape = 0;
    double top = 0;  ///< The height at which the box would stand on the highest point of that piece.
};

/// It keeps its memory from one use to the next.
class Terrain {
public:
    /// Takes in what lies in `region`, for a body that is relative to `position`.
    void prepare(Box body, Vec2 position, const Obstacles& obstacles, Box region);

    /// How far a trace may go into a brush that it only grazes. This is what hides the seams between tiles.
    double slop() const { return slop_; }

    /// The first surface on a way. What is one-way counts only where its normal's y is below `one_way_limit`.
    std::optional<Touch> trace(Point from, Point way, double one_way_limit) const;

    /// Whether the box is in a brush that is not one-way.
    bool holds(Point at) const;

    /// How much further than rounding explains the body is inside something that is not one-way.
    double depth(Point at) const;
    /// How far the box must go, along an axis, to leave all those that it is in.
    double way_out(Point at, Point direction) const;
    /// Takes those away.
    void forget_around(Point at);
    /// Cuts back each of those to the box, which can then go along it or away, but no deeper.
    void make_room(Point at);

    /// The nearest position in floats at which the body overlaps nothing that it only touches.
    Vec2 round_clear(Point at) const;

private:
    struct Face {
        Point normal;
        double offset = 0;

        double distance(Point point) const { return dot(normal, point) - offset; }
    };

    struct Brush {
        Extent bounds;
        std::uint32_t first_slant = 0;  // Its faces besides the four of its bounds.
        std::uint32_t end_slant = 0;
        std::uint32_t shape = 0;
        bool one_way = false;
    };

    void add(const Extent& piece, std::uint32_t shape, bool one_way);
    void add_slant(Point normal, double offset);
    void add_slants(const Convex& piece);
    template <class Visit>
    void for_each_face(const Brush& brush, Visit visit) const;
    Face nearest_face(const Brush& brush, Point at) const;
    bool is_in(const Brush& brush, Point at) const;
    std::optional<Touch> trace(const Brush& brush, Point from, Point way) const;

    Box body_;
    double slop_ = 0;
    double float_step_ = 0;
    std::vector<Brush> brushes_;
    std::vector<Face> slants_;
};

}  // namespace assetrt::collision
