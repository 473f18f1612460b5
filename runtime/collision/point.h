// Geometry in double precision. Shapes are given in floats, so their differences and products are exact here,
// or nearly, and cannot overflow.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

#include "assetrt/geometry.h"

namespace assetrt::collision {

constexpr double endless = std::numeric_limits<double>::infinity();

struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
constexpr Point operator-(Point p) { return {-p.x, -p.y}; }
constexpr Point operator*(Point p, double s) { return {p.x * s, p.y * s}; }
constexpr Point operator/(Point p, double s) { return {p.x / s, p.y / s}; }
constexpr double dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
constexpr double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline double length(Point p) { return std::sqrt(dot(p, p)); }

/// The nearest value that a finite float can hold.
constexpr double in_float_range(double value) {
    constexpr double largest = std::numeric_limits<float>::max();
    return std::clamp(value, -largest, largest);
}

constexpr Point widened(Vec2 v) { return {v.x, v.y}; }

constexpr Vec2 narrowed(Point p) {
    // Adding zero turns -0 into 0.
    return {static_cast<float>(in_float_range(p.x)) + 0.0F, static_cast<float>(in_float_range(p.y)) + 0.0F};
}

/// The box round some points.
struct Extent {
    Point min{endless, endless};
    Point max{-endless, -endless};

    constexpr void add(Point p) {
        min = {std::min(min.x, p.x), std::min(min.y, p.y)};
        max = {std::max(max.x, p.x), std::max(max.y, p.y)};
    }
    constexpr Extent grown(double by) const { return {min - Point{by, by}, max + Point{by, by}}; }
    constexpr Extent swept(Point by) const {
        Extent all = *this;
        all.add(min + by);
        all.add(max + by);
        return all;
    }
    constexpr bool touches(Box box) const {
        return box.min.x <= max.x && min.x <= box.max.x && box.min.y <= max.y && min.y <= box.max.y;
    }
};

/// A `Transform` in double precision.
struct Affine {
    Point x_axis{1, 0};
    Point y_axis{0, 1};
    Point origin;

    constexpr Point turn(Point v) const { return x_axis * v.x + y_axis * v.y; }
    constexpr Point operator()(Point p) const { return turn(p) + origin; }
    constexpr Extent operator()(const Extent& e) const {
        Extent mapped;
        for (const Point p : {e.min, Point{e.max.x, e.min.y}, e.max, Point{e.min.x, e.max.y}}) {
            mapped.add((*this)(p));
        }
        return mapped;
    }
    /// `inner`, then this.
    constexpr Affine after(const Affine& inner) const {
        return {turn(inner.x_axis), turn(inner.y_axis), (*this)(inner.origin)};
    }
};

/// Whether a map takes axis-aligned boxes to axis-aligned boxes.
template <class Map>
constexpr bool keeps_axes(const Map& map) {
    return (map.x_axis.y == 0 && map.y_axis.x == 0) || (map.x_axis.x == 0 && map.y_axis.y == 0);
}

/// The times at which something that moves is inside a shape, narrowed one side of the shape at a time.
struct Passage {
    double enter = 0;
    double leave = endless;

    /// Takes in a side that is `gap` away, a distance that changes by `rate` in a unit of time.
    constexpr void clip(double gap, double rate) {
        if (rate < 0) enter = std::max(enter, gap / -rate);
        if (rate > 0) leave = std::min(leave, gap / -rate);
        if (rate == 0 && gap > 0) leave = -endless;
    }
};

}  // namespace assetrt::collision
