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

struct JoinedChunk {
    std::vector<std::uint8_t> bytes;
    std::vector<std::size_t>
        breaks;  ///< Where each stream that is long enough to have codes of its own begins.
};

/// A mark, the streams' sizes, and then the streams.
inline JoinedChunk join_streams(std::span<const std::uint8_t> mark,
                                std::span<const std::vector<std::uint8_t>> streams) {
    JoinedChunk chunk;
    std::size_t total = mark.size();
    for (const auto& stream : streams) total += sizeof(std::uint32_t) + stream.size();
    chunk.bytes.reserve(total);
    put_bytes(chunk.bytes, mark.data(), mark.size());
    for (const auto& stream : streams) {
        const auto size = static_cast<std::uint32_t>(stream.size());
        put_bytes(chunk.bytes, &size, sizeof size);
    }
    for (const auto& stream : streams) {
        if (stream.size() >= 1024) chunk.breaks.push_back(chunk.bytes.size());
        put_bytes(chunk.bytes, stream.data(), stream.size());
    }
    return chunk;
}

}  // namespace assetc
