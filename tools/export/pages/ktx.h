#pragma once

#include <span>
#include <string>

#include "assetrt/page.h"

namespace assetc {

/// The bytes of a KTX 1.1 file that holds a page's levels as they are, top row first.
std::string encode_ktx(std::span<const assetrt::Pixels> levels, assetrt::PixelFormat format);

}  // namespace assetc
