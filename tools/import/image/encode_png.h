#pragma once

#include <string>

#include "model/image.h"

namespace assetc {

/// The bytes of an RGBA PNG file. The image must not be empty, nor hold more than 500 million pixels.
std::string encode_png(ImageView image);

}  // namespace assetc
