#pragma once

#include <cstdint>

#include "model/cook_options.h"
#include "model/image.h"

namespace assetc {

/// A library's encoder and decoder. Images are whole numbers of blocks. Without the library both are null.
struct Codec {
    const char* library = "";
    void (*encode)(const assetrt::Pixels& rgba, PixelFormat format, std::uint8_t* blocks) = nullptr;
    void (*decode)(const std::uint8_t* blocks, PixelFormat format, Image& image) = nullptr;
};

Codec bc_codec();
Codec astc_codec();

}  // namespace assetc
