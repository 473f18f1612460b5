// Bitmaps as pixel chunks hold them. assetrt::BitmapReader is the other half.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "format/streams.h"
#include "model/image.h"
#include "write/compress.h"
#include "write/stream_writer.h"

namespace assetc {

using PixelStreams = std::array<std::vector<std::uint8_t>, assetrt::format::pixel_stream_count>;

/// A chunk of just one bitmap, and then one of the companion below it if there are two planes. Each is
/// palettised, filtered or raw.
std::vector<std::uint8_t> encode_planes(ImageView pixels, int planes, Effort effort);

/// Joins chunks of one bitmap each. They come to share a palette, in which a colour keeps its slot from one
/// bitmap to the next, so the frames of an animation repeat each other's bytes and zstd can see that.
class ChunkJoiner {
public:
    /// `encoded` is what encode_planes gave.
    void append(std::span<const std::uint8_t> encoded);

    JoinedChunk chunk() const;

    /// Starts a new chunk, and keeps the memory.
    void clear();

private:
    void append_indexed(std::span<const std::uint8_t> head, std::span<const std::uint8_t> indices);

    PixelStreams streams_;
    std::array<std::uint32_t, 256> colors_{};
    std::array<std::uint32_t, 256> last_use_{};
    std::uint32_t clock_ = 0;
};

}  // namespace assetc
