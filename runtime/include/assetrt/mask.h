#pragma once

#include <cstddef>
#include <cstdint>

#include "assetrt/geometry.h"

namespace assetrt {

/// A view of a one-bit collision mask. It does not own its words: those of a pack's mask live as long as the
/// pack.
///
/// The bits are cut to the solid pixels' bounds and lie in strips 64 pixels wide, each a word for every row
/// from the top, so that a test between two masks runs down contiguous memory. Bit 0 is the leftmost pixel,
/// and bits past the right edge are 0.
struct Mask {
    Rect bounds;  ///< In the untrimmed frame. Empty if no pixel is solid.
    const std::uint64_t* words = nullptr;

    /// How many strips there are, and the `bounds.height` words of one of them.
    constexpr int strip_count() const { return (bounds.width + 63) / 64; }
    constexpr const std::uint64_t* strip(int index) const {
        return words + static_cast<std::ptrdiff_t>(index) * bounds.height;
    }

    /// Whether a pixel of the frame is solid. False outside the frame.
    constexpr bool is_solid(int x, int y) const {
        if (x < bounds.x || y < bounds.y || x >= bounds.right() || y >= bounds.bottom()) return false;
        const int column = x - bounds.x;
        return ((strip(column / 64)[y - bounds.y] >> (column % 64)) & 1) != 0;
    }
};

/// Simple shapes that enclose every solid pixel of a mask, in the frame's pixels.
struct Outline {
    Circle circle;  ///< The smallest.
    Polygon hull;   ///< No corners if no pixel is solid.
};

}  // namespace assetrt
