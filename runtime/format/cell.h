// A cell is the room that a bitmap has on its page: the bitmap, its padding, and what alignment adds. The
// runtime fills the cells of RGBA8 pages at load; the compiler fills those of block formats in the same way.
#pragma once

#include <cstddef>
#include <cstdint>

#include "assetrt/color.h"
#include "assetrt/page.h"

namespace assetrt {

/// The sides of a bitmap that are copied outwards. The others are bordered by transparency.
enum Edge : std::uint8_t { left_edge = 1, top_edge = 2, right_edge = 4, bottom_edge = 8, all_edges = 15 };

struct CellLayout {
    int padding = 0;
    int alignment = 1;  ///< Of corners and sizes, so that no block at any mipmap level spans two cells.

    static CellLayout of(PixelFormat format, int levels, int padding) {
        return {padding, format_info(format).block_side << (levels - 1)};
    }

    constexpr int margin() const { return padding / 2; }
    constexpr int side(int bitmap_side) const {
        return (bitmap_side + padding + alignment - 1) / alignment * alignment;
    }
    constexpr Rect around(Rect bitmap) const {
        return {bitmap.x - margin(), bitmap.y - margin(), side(bitmap.width), side(bitmap.height)};
    }
};

/// RGBA8 pixels to write to.
struct Canvas {
    Color* pixels = nullptr;
    Size size;

    static Canvas of(Pixels& level) { return {reinterpret_cast<Color*>(level.bytes.data()), level.size}; }
    Color* at(int x, int y) const { return pixels + static_cast<std::ptrdiff_t>(y) * size.width + x; }
};

/// The bytes of an image in a format.
std::size_t pixel_bytes(Size size, PixelFormat format);

/// Copies the given edges of `bitmap` out to the border of `cell`, or of the canvas if that comes first.
void extrude(Canvas canvas, Rect bitmap, Rect cell, unsigned edges);

void premultiply(Color* pixels, std::size_t count);

/// The next mipmap level of RGBA8 pixels whose sides are even.
Pixels halve(const Pixels& level, Alpha alpha);

}  // namespace assetrt
