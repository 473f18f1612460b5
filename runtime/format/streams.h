// A chunk keeps bytes of each sort together, in streams, so that zstd fits its codes to each sort.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <utility>

namespace assetrt::format {

using Stream = std::span<const std::uint8_t>;

enum PixelStream : std::uint8_t { heads, row_spans, slots, reds, greens, blues, alphas, pixel_stream_count };

enum MaskStream : std::uint8_t { outlines, run_counts, edge_moves, edge_gaps, mask_stream_count };

/// The pixels of a row from its first that is not zero to its last. The others are not stored.
struct RowSpan {
    int begin = 0;
    int end = 0;

    int size() const { return end - begin; }
};

/// Removes bytes from the front of a stream. Nothing if there are too few.
inline std::optional<Stream> take(Stream& stream, std::size_t count) {
    if (count > stream.size()) return std::nullopt;
    return std::exchange(stream, stream.subspan(count)).first(count);
}

/// Removes a number of up to three bytes: seven bits in each, lowest first, with its sign in the lowest.
inline std::optional<int> take_number(Stream& stream) {
    int bits = 0;
    for (int shift = 0; shift < 21 && !stream.empty(); shift += 7) {
        const int byte = std::exchange(stream, stream.subspan(1)).front();
        bits |= (byte & 0x7f) << shift;
        if (byte < 0x80) return (bits >> 1) ^ -(bits & 1);
    }
    return std::nullopt;
}

/// Removes a list of sizes, and then the streams that have those sizes.
template <std::size_t count>
std::optional<std::array<Stream, count>> take_streams(Stream& chunk) {
    std::array<std::uint32_t, count> sizes{};
    const auto list = take(chunk, sizeof sizes);
    if (!list) return std::nullopt;
    std::memcpy(sizes.data(), list->data(), sizeof sizes);
    std::array<Stream, count> streams;
    for (std::size_t i = 0; i < count; ++i) {
        const auto stream = take(chunk, sizes[i]);
        if (!stream) return std::nullopt;
        streams[i] = *stream;
    }
    return streams;
}

/// The edges of a mask's row are where its solid runs begin and end. This is the one in the row above from
/// which edge `i` of `count` is measured, or null if it is measured from the edge before it.
inline const int* edge_above(std::span<const int> above, std::size_t i, std::size_t count) {
    if (above.size() == count) return &above[i];
    if (above.empty()) return nullptr;
    return i == 0 ? &above.front() : i + 1 == count ? &above.back() : nullptr;
}

}  // namespace assetrt::format
