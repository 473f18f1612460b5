#include "blocks/codec.h"

#ifdef ASSETC_HAVE_SQUISH
#include <squish.h>
#include <stb_dxt.h>

#include <array>
#include <cstring>

namespace assetc {
namespace {

// stb_dxt is many times quicker, but only squish writes the transparent blocks of BC1.
void encode_bc(const assetrt::Pixels& rgba, PixelFormat format, std::uint8_t* blocks) {
    const bool bc3 = format == PixelFormat::bc3;
    const auto stride = 4 * static_cast<std::size_t>(rgba.size.width);
    for (int y = 0; y < rgba.size.height; y += 4) {
        for (int x = 0; x < rgba.size.width; x += 4, blocks += bc3 ? 16 : 8) {
            std::array<std::uint8_t, 64> block{};
            for (int row = 0; row < 4; ++row)
                std::memcpy(&block[16 * row], &rgba.bytes[(y + row) * stride + 4 * x], 16);
            bool opaque = true;
            for (std::size_t i = 3; i < block.size(); i += 4) opaque = opaque && block[i] == 255;
            if (bc3 || opaque) {
                stb_compress_dxt_block(blocks, block.data(), bc3 ? 1 : 0, STB_DXT_HIGHQUAL);
            } else {
                squish::Compress(block.data(), blocks, squish::kDxt1 | squish::kColourClusterFit);
            }
        }
    }
}

void decode_bc(const std::uint8_t* blocks, PixelFormat format, Image& image) {
    const bool bc3 = format == PixelFormat::bc3;
    for (int y = 0; y < image.height; y += 4) {
        for (int x = 0; x < image.width; x += 4, blocks += bc3 ? 16 : 8) {
            std::array<std::uint8_t, 64> block{};
            squish::Decompress(block.data(), blocks, bc3 ? squish::kDxt5 : squish::kDxt1);
            for (int row = 0; row < 4; ++row)
                std::memcpy(static_cast<void*>(&image.at(x, y + row)), &block[16 * row], 16);
        }
    }
}

}  // namespace

Codec bc_codec() { return {"libsquish", encode_bc, decode_bc}; }

}  // namespace assetc
#else
assetc::Codec assetc::bc_codec() { return {"libsquish"}; }
#endif
