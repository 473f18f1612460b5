// zlib and gzip streams, whose output is always bounded.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace assetc {

enum class Wrapper : std::uint8_t { zlib, gzip };

enum class Inflated : std::uint8_t {
    exactly,
    too_little,  ///< The stream is sound, and ends before the output is full.
    too_much,    ///< The stream holds more than fits. The output's contents are undefined.
    damaged,     ///< Bad codes, a wrong checksum, or a stream that is cut off.
};

/// Decompresses a stream that should fill `output`, but for up to `slack` bytes at its end.
Inflated inflate_into(std::span<std::uint8_t> output, std::span<const std::uint8_t> stream,
                      Wrapper wrapper = Wrapper::zlib, std::size_t slack = 0);

/// Whether a stream of this length could expand to `output_bytes`, and the limit allows it. Ask before
/// allocating.
bool can_inflate_to(std::uint64_t output_bytes, std::size_t stream_bytes);

}  // namespace assetc
