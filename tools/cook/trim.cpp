#include "cook/trim.h"

#include <algorithm>
#include <cstdint>
#include <cstring>

namespace assetc {
namespace {

// With no early exit and alpha as a word's top byte, the loop vectorises.
bool any_reaches(std::span<const Color> row, int least_alpha) {
    std::uint32_t found = 0;
    for (const Color& pixel : row) {
        std::uint32_t word = 0;
        std::memcpy(&word, &pixel, sizeof word);
        found |= static_cast<std::uint32_t>(static_cast<int>(word >> 24) >= least_alpha);
    }
    return found != 0;
}

}  // namespace

Rect alpha_bounds(ImageView image, int least_alpha) {
    int top = 0;
    while (top < image.height && !any_reaches(image.row(top), least_alpha)) ++top;
    if (top == image.height) return {};
    int bottom = image.height;
    while (!any_reaches(image.row(bottom - 1), least_alpha)) --bottom;

    // Each row is searched only outside what the rows before it have found.
    int left = image.width;
    int right = 0;
    for (int y = top; y < bottom; ++y) {
        const std::span<const Color> row = image.row(y);
        if (any_reaches(row.first(left), least_alpha)) {
            for (left = 0; row[left].a < least_alpha;) ++left;
        }
        if (any_reaches(row.subspan(right), least_alpha)) {
            for (right = image.width; row[right - 1].a < least_alpha;) --right;
        }
    }
    return {left, top, right - left, bottom - top};
}

void copy_cleared(ImageView image, Color* out) {
    for (int y = 0; y < image.height; ++y, out += image.width) {
        const Color* in = image.row(y).data();
        for (int x = 0; x < image.width; ++x) {
            std::uint32_t word = 0;
            std::memcpy(&word, in + x, sizeof word);
            word = word >> 24 != 0 ? word : 0;
            std::memcpy(static_cast<void*>(out + x), &word, sizeof word);
        }
    }
}

}  // namespace assetc
