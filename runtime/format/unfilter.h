// The filtered encoding of a bitmap: four planes of what the median predictor leaves.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "assetrt/color.h"
#include "assetrt/page.h"
#include "format/streams.h"

namespace assetrt {

/// What the filtered encoding takes to lie outside a bitmap's spans: transparent black.
inline constexpr std::array<std::uint8_t, 4> outside_samples{128, 0, 128, 0};

struct FilteredBitmap {
    std::array<const std::uint8_t*, 4> planes{};  ///< Each has a byte for each pixel of the spans.
    std::span<const format::RowSpan> spans;       ///< One for each row.
    int width = 0;
};

/// Decodes the spans into rows `stride` pixels apart. `scratch` is memory to reuse.
void unfilter(FilteredBitmap bitmap, Color* out, std::ptrdiff_t stride, Alpha alpha,
              std::vector<Color>& scratch);

/// The same without vector instructions.
void unfilter_plain(FilteredBitmap bitmap, Color* out, std::ptrdiff_t stride, Alpha alpha,
                    std::vector<Color>& scratch);

}  // namespace assetrt
