#include "collision/mask_overlap.h"

#include "collision/mask_scan.h"

namespace assetrt {
namespace collision {
namespace {

// Masks that lie further apart than this cannot meet.
constexpr int far_apart = 1 << 24;

// A column of a mask's pixels, from some row down.
struct Column {
    const std::uint64_t* words;
    unsigned bit;

    Column(const Mask& mask, unsigned x, unsigned y)
        : words(mask.words + (x / 64 * static_cast<unsigned>(mask.bounds.height) + y)), bit(x % 64) {}
};

// Whether two columns' words, lined up, share a pixel. Those left of the columns line up too, so none need
// be masked off.
bool words_meet(Column a, Column b) {
    const unsigned common = std::min(a.bit, b.bit);
    return ((*a.words >> (a.bit - common)) & (*b.words >> (b.bit - common))) != 0;
}

// The same for `height` rows, four to a step and from both ends.
bool strips_meet(Column a, Column b, std::ptrdiff_t height) {
    const std::uint64_t* shifted = a.bit > b.bit ? a.words : b.words;
    const std::uint64_t* other = a.bit > b.bit ? b.words : a.words;
    const unsigned shift = std::max(a.bit, b.bit) - std::min(a.bit, b.bit);
    const auto shared = [&](std::ptrdiff_t row) { return (shifted[row] >> shift) & other[row]; };
    const std::ptrdiff_t next = height > 1 ? 1 : 0;
    for (std::ptrdiff_t top = 0, bottom = height - 1; top <= bottom; top += 2, bottom -= 2) {
        if ((shared(top) | shared(top + next) | shared(bottom - next) | shared(bottom)) != 0) return true;
    }
    return false;
}

// With `b`'s bounds a whole number of pixels from `a`'s. Mispredicted branches cost more here than the words
// do, so there are few, and little stands before the first two.
bool aligned_overlap(const Mask& a, const Mask& b, int dx, int dy) {
    const int left = std::max(dx, 0);
    const int top = std::max(dy, 0);
    const int right = std::min(a.bounds.width, dx + b.bounds.width);
    const int bottom = std::min(a.bounds.height, dy + b.bounds.height);
    if (((left - right) & (top - bottom)) >= 0) return false;  // Unless both are negative.

    // Most sprites that overlap do so broadly, and one word in the middle shows it.
    const int middle_x = (left + right) >> 1;
    const int middle_y = (top + bottom) >> 1;
    if (words_meet(Column(a, middle_x, middle_y), Column(b, middle_x - dx, middle_y - dy))) return true;

    for (int x = left; x < right;) {
        const Column in_a(a, x, top);
        const Column in_b(b, x - dx, top - dy);
        if (strips_meet(in_a, in_b, bottom - top)) return true;
        x += 64 - static_cast<int>(std::max(in_a.bit, in_b.bit));
    }
    return false;
}

// At a fraction of a pixel, each pixel lies across its neighbours.
[[gnu::noinline]] bool straddling_overlap(const Mask& a, const Mask& b, int dx, int dy, bool across,
                                          bool down) {
    return aligned_overlap(a, b, dx, dy) || (across && aligned_overlap(a, b, dx + 1, dy)) ||
           (down && aligned_overlap(a, b, dx, dy + 1)) ||
           (across && down && aligned_overlap(a, b, dx + 1, dy + 1));
}

// With `b`'s frame at any offset from `a`'s.
bool shifted_overlap(const Mask& a, const Mask& b, Point offset) {
    if (!(std::abs(offset.x) + std::abs(offset.y) < far_apart)) return false;
    const int x = static_cast<int>(offset.x + (far_apart + sliver)) - far_apart;  // Rounded down.
    const int y = static_cast<int>(offset.y + (far_apart + sliver)) - far_apart;
    const bool across = offset.x - x > sliver;
    const bool down = offset.y - y > sliver;
    const int dx = x + b.bounds.x - a.bounds.x;
    const int dy = y + b.bounds.y - a.bounds.y;
    if (!across && !down)
        return aligned_overlap(a, b, dx, dy);  // With no branch on an answer that is a toss-up.
    return straddling_overlap(a, b, dx, dy, across, down);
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
[[gnu::noinline]] bool mapped_overlap(const PlacedMask& a, const PlacedMask& b) {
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
    return shifted_overlap(a.mask, b.mask, widened(b.transform.origin) - widened(a.transform.origin));
}

bool mask_overlaps(const PlacedMask& placed, const Convex& convex) {
    const auto space = space_of(placed);
    if (!space || convex.count == 0) return false;
    const Rect area = pixels_under(placed.mask, space->to_pixels(extent(convex)));
    return any_run(placed.mask, area,
                   [&](Rect run) { return overlaps(to_convex(run, space->to_world), convex); });
}

}  // namespace collision

bool overlaps(const Mask& a, const Mask& b, int dx, int dy) {
    using collision::far_apart;
    if (dx < -far_apart || dx > far_apart || dy < -far_apart || dy > far_apart) return false;
    return collision::aligned_overlap(a, b, dx + b.bounds.x - a.bounds.x, dy + b.bounds.y - a.bounds.y);
}

}  // namespace assetrt
