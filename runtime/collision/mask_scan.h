// Reads a mask a word at a time. Pixels here count from the top left of the mask's bounds.
#pragma once

#include <bit>
#include <cstdint>

#include "assetrt/shape.h"
#include "collision/point.h"

namespace assetrt::collision {

/// The part of a pixel that is put down to rounding: less of an overlap than this is none.
constexpr double sliver = 1.0 / 4096;

/// The maps between a mask's pixels and the world.
struct MaskSpace {
    Affine to_world;
    Affine to_pixels;
};

/// None if the mask meets nothing: it is empty, flattened, or nowhere.
inline std::optional<MaskSpace> space_of(const PlacedMask& placed) {
    const Transform& t = placed.transform;
    Affine map{widened(t.x_axis), widened(t.y_axis), widened(t.origin)};
    const double area = cross(map.x_axis, map.y_axis);
    if (placed.mask.bounds.empty() || area == 0 || !std::isfinite(area) || !is_finite(t.origin)) return {};
    map.origin =
        map(Point{static_cast<double>(placed.mask.bounds.x), static_cast<double>(placed.mask.bounds.y)});
    Affine undo{Point{map.y_axis.y, -map.x_axis.y} / area, Point{-map.y_axis.x, map.x_axis.x} / area, {}};
    undo.origin = -undo.turn(map.origin);
    return MaskSpace{map, undo};
}

/// The pixels of a mask that an extent reaches into.
inline Rect pixels_under(const Mask& mask, const Extent& extent) {
    const auto within = [](double at, int size) { return at > 0 ? std::min<double>(at, size) : 0.0; };
    const auto down = [&](double at, int size) { return static_cast<int>(within(at + sliver, size)); };
    const auto up = [&](double at, int size) {
        return size - static_cast<int>(within(size - at + sliver, size));
    };
    const int x = down(extent.min.x, mask.bounds.width);
    const int y = down(extent.min.y, mask.bounds.height);
    return {x, y, up(extent.max.x, mask.bounds.width) - x, up(extent.max.y, mask.bounds.height) - y};
}

/// The bits of a strip's words that lie in an area which reaches into the strip.
constexpr std::uint64_t columns_of(Rect area, int strip) {
    constexpr std::uint64_t all = ~std::uint64_t{0};
    return (all << std::max(area.x - strip * 64, 0)) & (all >> std::max(strip * 64 + 64 - area.right(), 0));
}

/// Whether any pixel is solid in an area that lies within the mask.
inline bool any_solid(const Mask& mask, Rect area) {
    if (area.empty()) return false;
    for (int strip = area.x / 64; strip * 64 < area.right(); ++strip) {
        const std::uint64_t columns = columns_of(area, strip);
        const std::uint64_t* words = mask.strip(strip);
        for (int y = area.y; y < area.bottom(); ++y) {
            if ((words[y] & columns) != 0) return true;
        }
    }
    return false;
}

/// Offers `test` rectangles that together make up the solid pixels of an area, until it returns true. Each is
/// a run of pixels, as tall as the equal rows below it allow.
template <class Test>
bool any_run(const Mask& mask, Rect area, Test test) {
    if (area.empty()) return false;
    for (int strip = area.x / 64; strip * 64 < area.right(); ++strip) {
        const std::uint64_t columns = columns_of(area, strip);
        const std::uint64_t* words = mask.strip(strip);
        for (int y = area.y, below = y; y < area.bottom(); y = below) {
            std::uint64_t row = words[y] & columns;
            while (below < area.bottom() && (words[below] & columns) == row) ++below;
            while (row != 0) {
                const int first = std::countr_zero(row);
                if (test(Rect{strip * 64 + first, y, std::countr_one(row >> first), below - y})) return true;
                row &= row + (std::uint64_t{1} << first);  // The carry clears the run.
            }
        }
    }
    return false;
}

}  // namespace assetrt::collision
