// Units everywhere: pixels, x right and y down; degrees, clockwise.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <span>

namespace assetrt {

/// A point or a displacement.
struct Vec2 {
    float x = 0;
    float y = 0;

    bool operator==(const Vec2&) const = default;
};

/// Arithmetic goes coordinate by coordinate.
constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
constexpr Vec2 operator-(Vec2 v) { return {-v.x, -v.y}; }
constexpr Vec2 operator*(Vec2 a, Vec2 b) { return {a.x * b.x, a.y * b.y}; }
constexpr Vec2 operator*(Vec2 v, float s) { return {v.x * s, v.y * s}; }
constexpr Vec2 operator/(Vec2 v, float s) { return {v.x / s, v.y / s}; }
constexpr Vec2& operator+=(Vec2& a, Vec2 b) { return a = a + b; }
constexpr Vec2& operator-=(Vec2& a, Vec2 b) { return a = a - b; }
constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
/// Positive when `b` lies clockwise of `a` on screen.
constexpr float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
/// The distance from 0, 0.
inline float length(Vec2 v) { return std::sqrt(dot(v, v)); }
/// Whether neither coordinate is NaN or infinite.
inline bool is_finite(Vec2 v) { return std::isfinite(v.x) && std::isfinite(v.y); }

/// `v` at length 1, or zero if it has no direction.
Vec2 normalized(Vec2 v);

/// Cosine and sine of an angle: exact at right angles, and the same on every system. {1, 0} if not finite.
Vec2 unit_vector(float degrees);

/// The angle of a direction, from -180 to 180 degrees: 0 is to the right, and 90 down. It is 0 for zero.
float angle_of(Vec2 direction);

/// A size in whole pixels.
struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

/// A rectangle of whole pixels.
struct Rect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    /// The first column and row outside it.
    constexpr int right() const { return x + width; }
    constexpr int bottom() const { return y + height; }
    constexpr Size size() const { return {width, height}; }
    constexpr bool empty() const { return width <= 0 || height <= 0; }
    bool operator==(const Rect&) const = default;
};

/// An axis-aligned box, half open: `max` is outside it.
struct Box {
    Vec2 min;
    Vec2 max;

    constexpr Vec2 size() const { return max - min; }
    constexpr Vec2 center() const { return (min + max) * 0.5F; }
    /// Whether it has no area, or holds a NaN.
    constexpr bool empty() const { return !(min.x < max.x && min.y < max.y); }
    bool operator==(const Box&) const = default;
};

/// From whole pixels.
constexpr Vec2 to_vec2(Size s) { return {static_cast<float>(s.width), static_cast<float>(s.height)}; }
constexpr Box to_box(Rect r) { return {to_vec2({r.x, r.y}), to_vec2({r.right(), r.bottom()})}; }
/// A box, moved.
constexpr Box operator+(Box b, Vec2 by) { return {b.min + by, b.max + by}; }

/// Points on the top and left edges are inside, and those on the others are not.
constexpr bool contains(Box b, Vec2 p) {
    return p.x >= b.min.x && p.x < b.max.x && p.y >= b.min.y && p.y < b.max.y;
}

/// The part that both cover; empty if there is none.
constexpr Box intersection(Box a, Box b) {
    return {{a.min.x > b.min.x ? a.min.x : b.min.x, a.min.y > b.min.y ? a.min.y : b.min.y},
            {a.max.x < b.max.x ? a.max.x : b.max.x, a.max.y < b.max.y ? a.max.y : b.max.y}};
}

/// Boxes that only touch do not overlap, and an empty box overlaps nothing.
constexpr bool overlaps(Box a, Box b) { return !intersection(a, b).empty(); }

/// The smallest box round both. An empty box adds nothing.
constexpr Box merged(Box a, Box b) {
    if (a.empty()) return b;
    if (b.empty()) return a;
    return {{a.min.x < b.min.x ? a.min.x : b.min.x, a.min.y < b.min.y ? a.min.y : b.min.y},
            {a.max.x > b.max.x ? a.max.x : b.max.x, a.max.y > b.max.y ? a.max.y : b.max.y}};
}

/// A disc.
struct Circle {
    Vec2 center;
    float radius = 0;

    bool operator==(const Circle&) const = default;
};

/// A convex polygon, clockwise on screen.
struct Polygon {
    static constexpr int max_corners = 8;

    std::array<Vec2, max_corners> corners{};
    int count = 0;  ///< Of the corners in use.

    /// The corners in use, as a view of this value.
    std::span<const Vec2> points() const { return {corners.data(), static_cast<std::size_t>(count)}; }
    bool operator==(const Polygon&) const = default;
};

/// An affine map: where it sends the unit vectors and the origin.
struct Transform {
    Vec2 x_axis{1, 0};
    Vec2 y_axis{0, 1};
    Vec2 origin;

    bool operator==(const Transform&) const = default;
};

/// A mapped point.
constexpr Vec2 operator*(const Transform& t, Vec2 p) { return t.x_axis * p.x + t.y_axis * p.y + t.origin; }

/// `inner`, then `outer`.
constexpr Transform operator*(const Transform& outer, const Transform& inner) {
    return {outer.x_axis * inner.x_axis.x + outer.y_axis * inner.x_axis.y,
            outer.x_axis * inner.y_axis.x + outer.y_axis * inner.y_axis.y, outer * inner.origin};
}

/// The tight box round a mapped box.
inline Box operator*(const Transform& t, Box b) {
    const auto low = [](float p, float q) { return p < q ? p : q; };
    const auto high = [](float p, float q) { return p > q ? p : q; };
    const Vec2 x0 = t.x_axis * b.min.x;
    const Vec2 x1 = t.x_axis * b.max.x;
    const Vec2 y0 = t.y_axis * b.min.y;
    const Vec2 y1 = t.y_axis * b.max.y;
    return {Vec2{low(x0.x, x1.x) + low(y0.x, y1.x), low(x0.y, x1.y) + low(y0.y, y1.y)} + t.origin,
            Vec2{high(x0.x, x1.x) + high(y0.x, y1.x), high(x0.y, x1.y) + high(y0.y, y1.y)} + t.origin};
}

/// The map that undoes `t`. One that flattens the plane has none, and gives the map of everything to 0, 0.
Transform inverse(const Transform& t);

/// From a frame's pixels to the world: scaled, then turned about `pivot`, with the unturned frame's top left
/// at `position`.
Transform place(Vec2 position, Vec2 pivot = {}, Vec2 scale = {1, 1}, float degrees = 0);

}  // namespace assetrt
