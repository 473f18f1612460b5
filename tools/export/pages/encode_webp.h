#pragma once

#include <optional>
#include <string>

#include "model/image.h"

namespace assetc {

/// The bytes of a WebP file. With no `quality` it is lossless, down to the colour of transparent pixels.
std::string encode_webp(const Image& image, std::optional<int> quality);

}  // namespace assetc
