// Undoes PNG's row filters.
#pragma once

#include <cstddef>
#include <cstdint>

namespace assetc {

enum class PngFilter : std::uint8_t { none, sub, up, average, paeth };

/// One row. `output` may be `input`. Above the first row is a row of zeros.
struct FilteredRow {
    PngFilter filter = PngFilter::none;
    const std::uint8_t* input = nullptr;
    const std::uint8_t* above = nullptr;
    std::uint8_t* output = nullptr;
    std::size_t size = 0;         ///< In bytes.
    std::size_t pixel_bytes = 1;  ///< At least 1.
};

/// With vector instructions, where the processor has them.
void unfilter(const FilteredRow& row);

/// A byte at a time, as the specification words it.
void unfilter_plainly(const FilteredRow& row);

}  // namespace assetc
