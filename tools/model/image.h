#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include "model/geometry.h"

namespace assetc {

/// A window on straight RGBA8 pixels that something else owns.
struct ImageView {
    const Color* pixels = nullptr;
    int width = 0;
    int height = 0;
    std::ptrdiff_t stride = 0;  ///< In pixels.

    Size size() const { return {width, height}; }
    bool empty() const { return width == 0 || height == 0; }
    std::span<const Color> row(int y) const { return {pixels + y * stride, static_cast<std::size_t>(width)}; }
    Color at(int x, int y) const { return pixels[y * stride + x]; }

    /// Whether no pixel is visible.
    bool is_blank() const {
        for (int y = 0; y < height; ++y) {
            if (std::ranges::any_of(row(y), [](Color pixel) { return pixel.a != 0; })) return false;
        }
        return true;
    }

    /// Whether all of `rect` is in the image. Safe for any numbers.
    bool holds(Rect rect) const {
        return rect.x >= 0 && rect.y >= 0 && rect.width >= 0 && rect.height >= 0 &&
               rect.width <= width - rect.x && rect.height <= height - rect.y;
    }

    /// A part that the image holds.
    ImageView part(Rect rect) const {
        return {pixels + rect.y * stride + rect.x, rect.width, rect.height, stride};
    }
};

/// Straight RGBA8 pixels, in rows from the top.
struct Image {
    int width = 0;
    int height = 0;
    std::vector<Color> pixels;

    /// A transparent image.
    static Image blank(Size size) {
        return {size.width, size.height,
                std::vector<Color>(static_cast<std::size_t>(size.width) * size.height)};
    }

    Size size() const { return {width, height}; }
    Color& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * width + x]; }
    Color at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * width + x]; }
    std::span<Color> row(int y) {
        return {pixels.data() + static_cast<std::size_t>(y) * width, static_cast<std::size_t>(width)};
    }
    ImageView view() const { return {pixels.data(), width, height, width}; }
    bool operator==(const Image&) const = default;
};

}  // namespace assetc
