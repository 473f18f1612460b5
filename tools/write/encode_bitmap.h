// Bitmaps as pixel chunks hold them. assetrt::BitmapReader is the other half.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "model/image.h"
#include "write/compress.h"

namespace assetc {

/// A chunk of just one bitmap, or of one and the companion below it: each palettised, filtered or raw. Rows
/// must follow each other with no gap.
std::vector<std::uint8_t> encode_planes(ImageView pixels, int planes, Effort effort);

/// Joins chunks of one bitmap each. They come to share a palette, in which a colour keeps its slot from one
/// bitmap to the next, so the frames of an animation repeat each other's bytes and zstd can see that.
class ChunkJoiner {
public:
    /// `encoded` is what encode_planes gave for `count` images of `size`, one after another.
    void append(std::span<const std::uint8_t> encoded, Size size, int count);

    std::span<const std::uint8_t> bytes() const { return bytes_; }

    /// Starts a new chunk, and keeps the memory.
    void clear();

private:
    std::size_t append_indexed(std::span<const std::uint8_t> encoded, std::size_t pixels);

    std::vector<std::uint8_t> bytes_;
    std::array<std::uint32_t, 256> colors_{};
    std::array<std::uint32_t, 256> last_use_{};
    std::uint32_t clock_ = 0;
};

}  // namespace assetc
