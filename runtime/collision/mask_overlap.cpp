#include "collision/mask_overlap.h"

#include "collision/mask_scan.h"

namespace assetrt::collision {
namespace {

// Whether `left` shares a bit with `right`, which lies `shift` pixels further right, in any of the rows.
bool strips_meet(const std::uint64_t* left, const std::uint64_t* right, int shift, int rows) {
    constexpr int batch = 8;  // Rows to a branch. Compilers turn a batch into vector instructions.
    const auto meet = [&](int first, int count) {
        std::uint64_t shared = 0;
        for (int i = 0; i < count; ++i) shared |= left[first + i] & (right[first + i] << shift);
        return shared != 0;
    };
    if (rows < batch) return meet(0, rows);
    for (int y = 0; y < rows - batch; y += batch) {
        if (meet(y, batch)) return true;
    }
    return meet(rows - batch, batch);
}

// With `b`'s bounds a whole number of pixels from `a`'s.
bool aligned_overlap(const Mask& a, const Mask& b, int dx, int dy) {
    const bool swap = dx < 0;
    const Mask& left = swap ? b : a;
    const Mask& right = swap ? a : b;
    const int x = swap ? -dx : dx;
    const int y = swap ? -dy : dy;
    const int top = std::max(y, 0);
    const int rows = std::min(left.bounds.height, y + right.bounds.height) - top;
    if (rows <= 0) return false;

    // Each strip of the right mask lies across two of the left one.
    const int shift = x % 64;
    const int end = std::min(left.bounds.width, x + right.bounds.width);
    for (int strip = x / 64, other = 0; x + other * 64 < end; ++strip, ++other) {
        const std::uint64_t* words = right.strip(other) + (top - y);
        if (strips_meet(left.strip(strip) + top, words, shift, rows)) return true;
        if (shift == 0 || (strip + 1) * 64 >= end) continue;
        if (strips_meet(words, left.strip(strip + 1) + top, 64 - shift, rows)) return true;
    }
    return false;
}

// With `b`'s bounds at any offset from `a`'s. At a fraction of a pixel, each pixel lies across its
// neighbours.
bool shifted_overlap(const Mask& a, const Mask& b, Point offset) {
    if (!(offset.x < a.bounds.width && offset.x > -b.bounds.width && offset.y < a.bounds.height &&
          offset.y > -b.bounds.height)) {
        return false;
    }
    const Point from_corner =
        offset + Point{b.bounds.width + sliver, b.bounds.height + sliver};  // Above zero.
    const int x = static_cast<int>(from_corner.x) - b.bounds.width;
    const int y = static_cast<int>(from_corner.y) - b.bounds.height;
    const int last_x = offset.x - x > sliver ? x + 1 : x;
    const int last_y = offset.y - y > sliver ? y + 1 : y;
    for (int dy = y; dy <= last_y; ++dy) {
        for (int dx = x; dx <= last_x; ++dx) {
            if (aligned_overlap(a, b, dx, dy)) return true;
        }
    }
    return false;
}

// The box round the part of a polygon that lies in one row of pixels.
Extent slice(const Convex& polygon, int row) {
    const double top = row + sliver;
    const double bottom = row + 1 - sliver;
    Extent part;
    for (std::size_t i = 0; i < polygon.count; ++i) {
        const Point from = polygon.corners[i];
        const Point edge = polygon.edge(i);
        const double low = std::max(std::min(from.y, from.y + edge.y), top);
        const double high = std::min(std::max(from.y, from.y + edge.y), bottom);
        if (low > high || edge.y == 0) continue;
        const double slope = edge.x / edge.y;
        part.add({from.x + (low - from.y) * slope, top});
        part.add({from.x + (high - from.y) * slope, bottom});
    }
    return part;
}

// With the polygon in the mask's pixels.
bool polygon_overlap(const Mask& mask, const Convex& polygon) {
    const Rect area = pixels_under(mask, extent(polygon));
    if (!any_solid(mask, area)) return false;
    for (int row = area.y; row < area.bottom(); ++row) {
        if (!any_solid(mask, {area.x, row, area.width, 1})) continue;
        if (any_solid(mask, pixels_under(mask, slice(polygon, row)))) return true;
    }
    return false;
}

Extent extent_of(Rect rect) {
    return {{static_cast<double>(rect.x), static_cast<double>(rect.y)},
            {static_cast<double>(rect.right()), static_cast<double>(rect.bottom())}};
}

// Under any two transforms: each run of `a`'s pixels is a parallelogram among `b`'s.
bool mapped_overlap(const PlacedMask& a, const PlacedMask& b) {
    const auto a_space = space_of(a);
    const auto b_space = space_of(b);
    if (!a_space || !b_space) return false;
    const Affine a_to_b = b_space->to_pixels.after(a_space->to_world);
    const Affine b_to_a = a_space->to_pixels.after(b_space->to_world);
    const Rect area =
        pixels_under(a.mask, b_to_a(extent_of({0, 0, b.mask.bounds.width, b.mask.bounds.height})));
    const auto box_is_solid = [&](Rect rect) {
        return any_solid(b.mask, pixels_under(b.mask, a_to_b(extent_of(rect))));
    };
    if (keeps_axes(a_to_b)) return any_run(a.mask, area, box_is_solid);

    // Turned runs cost more, so first rule out whole blocks by their boxes.
    constexpr int side = 16;
    const auto run_is_solid = [&](Rect run) { return polygon_overlap(b.mask, to_convex(run, a_to_b)); };
    for (int y = area.y; y < area.bottom(); y += side) {
        for (int x = area.x; x < area.right(); x += side) {
            const Rect block{x, y, std::min(side, area.right() - x), std::min(side, area.bottom() - y)};
            if (any_solid(a.mask, block) && box_is_solid(block) && any_run(a.mask, block, run_is_solid))
                return true;
        }
    }
    return false;
}

bool only_moves(const Transform& t) { return t.x_axis == Vec2{1, 0} && t.y_axis == Vec2{0, 1}; }

}  // namespace

bool masks_overlap(const PlacedMask& a, const PlacedMask& b) {
    if (!only_moves(a.transform) || !only_moves(b.transform)) return mapped_overlap(a, b);
    const Point trims{static_cast<double>(b.mask.bounds.x - a.mask.bounds.x),
                      static_cast<double>(b.mask.bounds.y - a.mask.bounds.y)};
    return shifted_overlap(a.mask, b.mask, widened(b.transform.origin) - widened(a.transform.origin) + trims);
}

bool mask_overlaps(const PlacedMask& placed, const Convex& convex) {
    const auto space = space_of(placed);
    if (!space || convex.count == 0) return false;
    const Rect area = pixels_under(placed.mask, space->to_pixels(extent(convex)));
    return any_run(placed.mask, area,
                   [&](Rect run) { return overlaps(to_convex(run, space->to_world), convex); });
}

}  // namespace assetrt::collision
