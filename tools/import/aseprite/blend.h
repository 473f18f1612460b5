// Aseprite's blend modes, rounded as Aseprite rounds them.
#pragma once

#include <cstdint>
#include <span>

#include "model/geometry.h"

namespace assetc {

/// In the order of their numbers in a file.
enum class AseBlend : std::uint8_t {
    normal,
    multiply,
    screen,
    overlay,
    darken,
    lighten,
    color_dodge,
    color_burn,
    hard_light,
    soft_light,
    difference,
    exclusion,
    hue,
    saturation,
    color,
    luminosity,
    addition,
    subtract,
    divide,
    // No file has these numbers. They are what Aseprite drew for hue and saturation until version 1.3.13.
    early_hue,
    early_saturation,
};

/// `a * b / 255`, rounded. `a` may be negative.
constexpr int times_unit(int a, int b) {
    const int product = a * b + 128;
    return (product + (product >> 8)) >> 8;
}

/// Draws `source` over as many pixels of `backdrop`, at an opacity from 0 to 255.
void blend_row(Color* backdrop, std::span<const Color> source, AseBlend mode, int opacity);

}  // namespace assetc
