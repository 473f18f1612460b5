#include "format/cell.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "format/lanes.h"

namespace assetrt {

void extrude(Canvas canvas, Rect bitmap, Rect cell, unsigned edges) {
    const int left = (edges & left_edge) != 0 ? std::max(cell.x, 0) : bitmap.x;
    const int top = (edges & top_edge) != 0 ? std::max(cell.y, 0) : bitmap.y;
    const int right = (edges & right_edge) != 0 ? std::min(cell.right(), canvas.size.width) : bitmap.right();
    const int bottom =
        (edges & bottom_edge) != 0 ? std::min(cell.bottom(), canvas.size.height) : bitmap.bottom();
    for (int y = bitmap.y; y < bitmap.bottom(); ++y) {
        Color* row = canvas.at(0, y);
        std::fill(row + left, row + bitmap.x, row[bitmap.x]);
        std::fill(row + bitmap.right(), row + right, row[bitmap.right() - 1]);
    }
    for (int y = top; y < bitmap.y; ++y)
        std::copy_n(canvas.at(left, bitmap.y), right - left, canvas.at(left, y));
    for (int y = bitmap.bottom(); y < bottom; ++y) {
        std::copy_n(canvas.at(left, bitmap.bottom() - 1), right - left, canvas.at(left, y));
    }
}

// Two channels to a multiplication, rounded to nearest.
void premultiply(Color* pixels, std::size_t count) {
    std::size_t i = 0;
#ifdef ASSETRT_LANES
    // Compilers would vectorise the loop below with 32-bit products, which are far slower.
    for (; i + 4 <= count; i += 4) store_lanes(pixels + i, premultiplied(load_lanes(pixels + i)));
#endif
    const auto scale_pair = [](std::uint32_t pair, std::uint32_t alpha) {
        const std::uint32_t product = (pair & 0x00ff00ff) * alpha + 0x00800080;
        return ((product + ((product >> 8) & 0x00ff00ff)) >> 8) & 0x00ff00ff;
    };
    for (; i < count; ++i) {
        std::uint32_t word = 0;
        std::memcpy(&word, pixels + i, sizeof word);
        const std::uint32_t alpha = word >> 24;
        word = scale_pair(word, alpha) | scale_pair(word >> 8 | 0x00ff0000, alpha) << 8;
        std::memcpy(static_cast<void*>(pixels + i), &word, sizeof word);
    }
}

Pixels halve(const Pixels& level, Alpha alpha) {
    const Size size{level.size.width / 2, level.size.height / 2};
    Pixels half{size, std::vector<std::uint8_t>(pixel_bytes(size, PixelFormat::rgba8))};
    const std::ptrdiff_t stride = 4 * level.size.width;
    const std::array<std::ptrdiff_t, 4> taps{0, 4, stride, stride + 4};
    std::uint8_t* out = half.bytes.data();
    for (int y = 0; y < size.height; ++y) {
        const std::uint8_t* in = level.bytes.data() + 2 * y * stride;
        for (int x = 0; x < size.width; ++x, in += 8, out += 4) {
            const int coverage = in[3] + in[7] + in[stride + 3] + in[stride + 7];
            for (int channel = 0; channel < 3; ++channel) {
                int sum = 0;
                for (const std::ptrdiff_t tap : taps)
                    sum += in[tap + channel] * (alpha == Alpha::straight ? in[tap + 3] : 1);
                const int mean =
                    alpha == Alpha::straight ? (sum + coverage / 2) / std::max(coverage, 1) : (sum + 2) / 4;
                out[channel] = static_cast<std::uint8_t>(mean);
            }
            out[3] = static_cast<std::uint8_t>((coverage + 2) / 4);
        }
    }
    return half;
}

}  // namespace assetrt
