#pragma once

#include <string>

#include "model/image.h"

namespace assetc {

/// The bytes of an RGBA PNG file, made quickly. The image must not be empty, nor hold more than 500 million
/// pixels.
std::string encode_png(ImageView image);

/// The same pixels in a file to ship: it has a palette if they allow one, and the filters that compress best.
std::string encode_small_png(ImageView image);

}  // namespace assetc
