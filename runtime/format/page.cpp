#include "assetrt/page.h"

#include "format/cell.h"

namespace assetrt {

PixelFormatInfo format_info(PixelFormat format) {
    switch (format) {
    case PixelFormat::bc1: return {"bc1", 4, 8};
    case PixelFormat::bc3: return {"bc3", 4, 16};
    case PixelFormat::astc4x4: return {"astc4x4", 4, 16};
    case PixelFormat::astc5x5: return {"astc5x5", 5, 16};
    case PixelFormat::astc6x6: return {"astc6x6", 6, 16};
    case PixelFormat::astc8x8: return {"astc8x8", 8, 16};
    case PixelFormat::astc10x10: return {"astc10x10", 10, 16};
    case PixelFormat::astc12x12: return {"astc12x12", 12, 16};
    case PixelFormat::rgba8: break;
    }
    return {"rgba8", 1, 4};
}

std::size_t pixel_bytes(Size size, PixelFormat format) {
    const PixelFormatInfo info = format_info(format);
    const auto blocks = [&](int side) {
        return static_cast<std::size_t>((side + info.block_side - 1) / info.block_side);
    };
    return blocks(size.width) * blocks(size.height) * static_cast<std::size_t>(info.block_bytes);
}

std::size_t texture_bytes(const Page& page) {
    std::size_t bytes = 0;
    for (int level = 0; level < page.levels; ++level) {
        bytes += pixel_bytes({page.size.width >> level, page.size.height >> level}, page.format);
    }
    return page.has_companion ? 2 * bytes : bytes;
}

}  // namespace assetrt
