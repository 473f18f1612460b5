#include "import/image/png_filter.h"

#include <cstdlib>
#include <cstring>

#include "format/lanes.h"

namespace assetc {
namespace {

int paeth_predictor(int left, int up, int corner) {
    const int to_left = std::abs(up - corner);
    const int to_up = std::abs(left - corner);
    const int to_corner = std::abs(left + up - 2 * corner);
    if (to_left <= to_up && to_left <= to_corner) return left;
    return to_up <= to_corner ? up : corner;
}

// From byte `first` on.
template <class Predict>
void add_predictions(FilteredRow row, std::size_t first, Predict predict) {
    const std::size_t step = row.pixel_bytes;
    std::size_t i = first;
    for (; i < step; ++i) row.output[i] = row.input[i] + predict(0, row.above[i], 0);
    for (; i < row.size; ++i) {
        row.output[i] = row.input[i] + predict(row.output[i - step], row.above[i], row.above[i - step]);
    }
}

void unfilter_from(const FilteredRow& row, std::size_t first) {
    switch (row.filter) {
    case PngFilter::none: return add_predictions(row, first, [](int, int, int) { return 0; });
    case PngFilter::sub: return add_predictions(row, first, [](int left, int, int) { return left; });
    case PngFilter::up: return add_predictions(row, first, [](int, int up, int) { return up; });
    case PngFilter::average:
        return add_predictions(row, first, [](int left, int up, int) { return (left + up) / 2; });
    case PngFilter::paeth:
        return add_predictions(
            row, first, [](int left, int up, int corner) { return paeth_predictor(left, up, corner); });
    }
}

#ifdef ASSETRT_LANES

/// A pixel's channels in the first four lanes.
using PixelLanes = assetrt::I16x8;

// Always reads four bytes; the lanes past a smaller pixel are never stored.
PixelLanes load_pixel(const std::uint8_t* bytes) {
    std::uint32_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return std::bit_cast<PixelLanes>(
        assetrt::zipped<0>(std::bit_cast<assetrt::U8x16>(assetrt::U32x4{word}), assetrt::U8x16{}));
}

// Each channel is less than 256.
std::uint32_t packed(PixelLanes pixel) {
    const auto pairs = std::bit_cast<assetrt::U32x4>(pixel);
    const auto halves = std::bit_cast<assetrt::U16x8>(pairs | pairs >> 8);
    return std::bit_cast<assetrt::U32x4>(__builtin_shufflevector(halves, halves, 0, 2, 2, 3, 4, 5, 6, 7))[0];
}

// Each pixel waits for the one on its left, so what counts is the length of that chain. Comparing the lower
// and the higher neighbour with one threshold picks as the specification's three distances do, in fewer
// steps.
PixelLanes paeth_lanes(PixelLanes left, PixelLanes up, PixelLanes corner) {
    const PixelLanes threshold = corner * 3 - up - left;
    const PixelLanes low = assetrt::lowest(left, up);
    const PixelLanes high = assetrt::highest(left, up);
    return threshold > low ? (high > threshold ? corner : low) : high;
}

// Returns how many bytes it did.
template <std::size_t PixelBytes, class Predict>
std::size_t add_lane_predictions(FilteredRow row, Predict predict) {
    PixelLanes left{};
    PixelLanes corner = left;
    std::size_t i = 0;
    for (; i + 4 <= row.size; i += PixelBytes) {
        const PixelLanes up = load_pixel(row.above + i);
        left = std::bit_cast<PixelLanes>(std::bit_cast<assetrt::U8x16>(load_pixel(row.input + i)) +
                                         std::bit_cast<assetrt::U8x16>(predict(left, up, corner)));
        corner = up;
        const std::uint32_t word = packed(left);
        std::memcpy(row.output + i, &word, PixelBytes);
    }
    return i;
}

template <std::size_t PixelBytes>
std::size_t unfilter_lanes(const FilteredRow& row) {
    using L = PixelLanes;
    const auto with = [&](auto predict) { return add_lane_predictions<PixelBytes>(row, predict); };
    switch (row.filter) {
    case PngFilter::sub: return with([](L left, L, L) { return left; });
    case PngFilter::average: return with([](L left, L up, L) { return (left + up) >> 1; });
    case PngFilter::paeth: return with([](L left, L up, L corner) { return paeth_lanes(left, up, corner); });
    default: return 0;  // The compiler vectorises `up` well enough.
    }
}

std::size_t unfilter_start(const FilteredRow& row) {
    switch (row.pixel_bytes) {
    case 1: return unfilter_lanes<1>(row);
    case 2: return unfilter_lanes<2>(row);
    case 3: return unfilter_lanes<3>(row);
    case 4: return unfilter_lanes<4>(row);
    default: return 0;
    }
}

#else

std::size_t unfilter_start(const FilteredRow& /*row*/) { return 0; }

#endif

}  // namespace

void unfilter_plainly(const FilteredRow& row) { unfilter_from(row, 0); }

void unfilter(const FilteredRow& row) {
    if (row.filter != PngFilter::none) {
        unfilter_from(row, unfilter_start(row));
    } else if (row.output != row.input) {
        std::memcpy(row.output, row.input, row.size);
    }
}

}  // namespace assetc
