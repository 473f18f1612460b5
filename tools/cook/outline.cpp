// Pixel corners are whole numbers, so the hull is exact, and the rest uses only arithmetic that IEEE 754
// fixes.
#include "cook/outline.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <vector>

namespace assetc {
namespace {

struct Corner {
    double x = 0;
    double y = 0;

    Corner operator+(Corner other) const { return {x + other.x, y + other.y}; }
    Corner operator-(Corner other) const { return {x - other.x, y - other.y}; }
    Corner operator*(double factor) const { return {x * factor, y * factor}; }
    double cross(Corner other) const { return x * other.y - y * other.x; }
    double squared() const { return x * x + y * y; }
    assetrt::Vec2 rounded() const { return {static_cast<float>(x), static_cast<float>(y)}; }
};

// Adds a corner to a clockwise chain, dropping those that it hides.
void extend_hull(std::vector<Corner>& chain, int x, int y) {
    const Corner next{static_cast<double>(x), static_cast<double>(y)};
    while (chain.size() >= 2 && (chain.back() - chain[chain.size() - 2]).cross(next - chain.back()) <= 0) {
        chain.pop_back();
    }
    chain.push_back(next);
}

// Down the right ends of the rows, then up their left ends.
std::vector<Corner> exact_hull(const assetrt::Mask& mask) {
    const assetrt::Rect bounds = mask.bounds;
    std::vector<Corner> hull;
    hull.reserve(64);
    for (int y = 0; y < bounds.height; ++y) {
        int strip = mask.strip_count() - 1;
        while (strip >= 0 && mask.strip(strip)[y] == 0) --strip;
        if (strip < 0) continue;
        const int right = bounds.x + strip * 64 + 64 - std::countl_zero(mask.strip(strip)[y]);
        extend_hull(hull, right, bounds.y + y);
        extend_hull(hull, right, bounds.y + y + 1);
    }
    for (int y = bounds.height - 1; y >= 0; --y) {
        int strip = 0;
        while (strip < mask.strip_count() && mask.strip(strip)[y] == 0) ++strip;
        if (strip == mask.strip_count()) continue;
        const int left = bounds.x + strip * 64 + std::countr_zero(mask.strip(strip)[y]);
        extend_hull(hull, left, bounds.y + y + 1);
        extend_hull(hull, left, bounds.y + y);
    }
    return hull;
}

struct Disc {
    Corner center;
    double squared_radius = 0;

    bool holds(Corner corner) const { return (corner - center).squared() <= squared_radius * (1 + 1e-12); }
};

Disc disc_through(Corner a, Corner b) { return {(a + b) * 0.5, (a - b).squared() / 4}; }

// No three corners of a hull are in line.
Disc disc_through(Corner a, Corner b, Corner c) {
    const Corner u = b - a;
    const Corner v = c - a;
    const Corner offset =
        Corner{v.y * u.squared() - u.y * v.squared(), u.x * v.squared() - v.x * u.squared()} *
        (0.5 / u.cross(v));
    return {a + offset, offset.squared()};
}

// Welzl's algorithm, which is linear if the corners come in scattered order.
assetrt::Circle smallest_circle(const std::vector<Corner>& hull) {
    std::vector<Corner> corners = hull;
    std::uint32_t seed = 1;
    for (std::size_t i = corners.size(); i > 1; --i) {
        seed = seed * 1664525 + 1013904223;
        std::swap(corners[i - 1], corners[std::uint64_t{seed} * i >> 32]);
    }
    Disc disc{corners[0]};
    for (std::size_t i = 1; i < corners.size(); ++i) {
        if (disc.holds(corners[i])) continue;
        disc = {corners[i]};
        for (std::size_t j = 0; j < i; ++j) {
            if (disc.holds(corners[j])) continue;
            disc = disc_through(corners[i], corners[j]);
            for (std::size_t k = 0; k < j; ++k) {
                if (!disc.holds(corners[k])) disc = disc_through(corners[i], corners[j], corners[k]);
            }
        }
    }

    // Measure again from the centre as it is stored, and round up.
    const assetrt::Vec2 center = disc.center.rounded();
    double squared = 0;
    for (const Corner corner : hull)
        squared = std::max(squared, (corner - Corner{center.x, center.y}).squared());
    const auto radius = static_cast<float>(std::sqrt(squared));
    return {center, double{radius} * radius < squared ? std::nextafter(radius, 2 * radius) : radius};
}

// What dropping an edge does: its neighbours run on until they meet.
struct Merge {
    Corner meeting;
    double added_area = std::numeric_limits<double>::infinity();
};

Merge merge_at(const std::vector<Corner>& hull, std::size_t i) {
    const auto corner = [&](std::size_t at) { return hull[at < hull.size() ? at : at - hull.size()]; };
    const Corner before = hull[i] - corner(i + hull.size() - 1);
    const Corner edge = corner(i + 1) - hull[i];
    const Corner after = corner(i + 2) - corner(i + 1);
    const double turn = before.cross(after);
    // The hull's flat sides are what a sprite stands on, and they keep it within its box.
    if (edge.x == 0 || edge.y == 0 || turn <= 0) return {};
    const Corner run = before * (edge.cross(after) / turn);
    Corner meeting = hull[i] + run;
    if (after.x == 0) meeting.x = corner(i + 1).x;  // Rounding must not tilt a flat side.
    if (after.y == 0) meeting.y = corner(i + 1).y;
    return {meeting, run.cross(edge)};
}

// Drops the edge that adds least area until few enough are left. The 4 flat ones stay, so no other edge's
// neighbours differ by more than a quarter turn, and they always meet.
assetrt::Polygon simplified(std::vector<Corner> hull) {
    std::vector<Merge> merges(hull.size());
    for (std::size_t i = 0; i < hull.size(); ++i) merges[i] = merge_at(hull, i);
    while (hull.size() > assetrt::Polygon::max_corners) {
        const auto cheaper = [](const Merge& a, const Merge& b) { return a.added_area < b.added_area; };
        const auto edge = std::min_element(merges.begin(), merges.end(), cheaper) - merges.begin();
        hull[(edge + 1) % hull.size()] = merges[edge].meeting;
        hull.erase(hull.begin() + edge);
        merges.erase(merges.begin() + edge);
        for (const std::size_t i : {edge % hull.size(), (edge + hull.size() - 1) % hull.size()}) {
            merges[i] = merge_at(hull, i);
        }
    }
    assetrt::Polygon polygon;
    for (const Corner corner : hull) polygon.corners[polygon.count++] = corner.rounded();
    return polygon;
}

}  // namespace

assetrt::Outline outline_of(const assetrt::Mask& mask) {
    std::vector<Corner> hull = exact_hull(mask);
    if (hull.empty()) return {};
    const assetrt::Circle circle = smallest_circle(hull);
    return {circle, simplified(std::move(hull))};
}

}  // namespace assetc
