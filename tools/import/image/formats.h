// The reader of each format, for decode.cpp. All throw BadData.
#pragma once

#include <cstdint>
#include <optional>

#include "import/image/animated_image.h"
#include "import/image/byte_reader.h"
#include "import/image/size_checks.h"
#include "model/image.h"

namespace assetc {

/// Sample `index` of a row that packs samples of 1, 2, 4 or 8 bits, the leftmost in the high bits.
inline unsigned packed_sample(const std::uint8_t* row, int index, int bits) {
    const int bit = index * bits;
    return (row[bit >> 3] >> (8 - bits - (bit & 7))) & ((1U << bits) - 1);
}

/// Makes an image opaque if no pixel has any alpha: some programs leave that byte at 0 when they mean nothing
/// by it.
void make_opaque_if_invisible(Image& image);

Size png_size(ByteSpan file);
Image decode_png(ByteSpan file);
std::optional<AnimatedImage> animate_png(ByteSpan file);
ByteSpan png_exif(ByteSpan file);

Size jpeg_size(ByteSpan file);
Image decode_jpeg(ByteSpan file);
ByteSpan jpeg_exif(ByteSpan file);

Size gif_size(ByteSpan file);
Image decode_gif(ByteSpan file);
std::optional<AnimatedImage> animate_gif(ByteSpan file);

Size webp_size(ByteSpan file);
Image decode_webp(ByteSpan file);
std::optional<AnimatedImage> animate_webp(ByteSpan file);
ByteSpan webp_exif(ByteSpan file);

Size qoi_size(ByteSpan file);
Image decode_qoi(ByteSpan file);

Size psd_size(ByteSpan file);
Image decode_psd(ByteSpan file);

Size bmp_size(ByteSpan file);
Image decode_bmp(ByteSpan file);

Size pcx_size(ByteSpan file);
Image decode_pcx(ByteSpan file);

Size tga_size(ByteSpan file);
Image decode_tga(ByteSpan file);

}  // namespace assetc
