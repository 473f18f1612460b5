#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "assetrt/color.h"
#include "assetrt/page.h"
#include "format/streams.h"

namespace assetrt {

/// Reads the bitmaps of a pixel chunk, in order: each may use the palette that those before it left.
class BitmapReader {
public:
    explicit BitmapReader(format::Stream chunk);

    /// Decodes the next bitmap into rows `stride` pixels apart, which must be zeros, or skips it if `out` is
    /// null. False if the chunk does not hold one of that size.
    bool read(Size size, Color* out, std::ptrdiff_t stride, Alpha alpha);

    /// The next bitmap's blocks, or null if the chunk does not hold them.
    const std::uint8_t* read_blocks(std::size_t bytes);

    bool finished() const;

private:
    std::optional<format::Stream> take(format::PixelStream stream, std::size_t count);
    bool update_palette();
    std::optional<std::size_t> read_spans(Size size);

    std::array<format::Stream, format::pixel_stream_count> streams_;
    bool split_ = false;  ///< Otherwise all is in the first stream, and rows are whole.
    std::array<Color, 256> palette_{};
    std::array<Color, 256> premultiplied_palette_{};
    std::vector<format::RowSpan> spans_;
    std::vector<Color> scratch_;
};

}  // namespace assetrt
