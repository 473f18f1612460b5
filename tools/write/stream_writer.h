// The streams of a chunk, which runtime/format/streams.h reads.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace assetc {

inline void put_bytes(std::vector<std::uint8_t>& stream, const void* bytes, std::size_t count) {
    const auto* first = static_cast<const std::uint8_t*>(bytes);
    stream.insert(stream.end(), first, first + count);
}

inline void put_number(std::vector<std::uint8_t>& stream, int number) {
    int bits = number < 0 ? -2 * number - 1 : 2 * number;
    for (; bits > 0x7f; bits >>= 7) stream.push_back(static_cast<std::uint8_t>(bits | 0x80));
    stream.push_back(static_cast<std::uint8_t>(bits));
}

/// Appends the streams' sizes, and then the streams.
inline void put_streams(std::vector<std::uint8_t>& chunk,
                        std::span<const std::vector<std::uint8_t>> streams) {
    std::size_t total = chunk.size();
    for (const auto& stream : streams) total += sizeof(std::uint32_t) + stream.size();
    chunk.reserve(total);
    for (const auto& stream : streams) {
        const auto size = static_cast<std::uint32_t>(stream.size());
        put_bytes(chunk, &size, sizeof size);
    }
    for (const auto& stream : streams) put_bytes(chunk, stream.data(), stream.size());
}

}  // namespace assetc
