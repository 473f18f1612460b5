// The filtered encoding of a bitmap: four planes of what the median predictor leaves.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "assetrt/color.h"
#include "assetrt/page.h"

namespace assetrt {

/// What the filtered encoding takes to lie left of and above a bitmap: transparent black.
inline constexpr std::array<std::uint8_t, 4> outside_samples{128, 0, 128, 0};

/// Decodes the planes into rows `stride` pixels apart. `scratch` is memory to reuse.
void unfilter(const std::uint8_t* planes, Size size, Color* out, std::ptrdiff_t stride, Alpha alpha,
              std::vector<Color>& scratch);

/// The same without vector instructions.
void unfilter_plain(const std::uint8_t* planes, Size size, Color* out, std::ptrdiff_t stride, Alpha alpha,
                    std::vector<Color>& scratch);

}  // namespace assetrt
