#pragma once

#include <cstdint>
#include <vector>

#include "assetrt/mask.h"

namespace assetc {

/// A sprite's part of a mask chunk; nothing for a mask with no solid pixel.
std::vector<std::uint8_t> encode_mask(const assetrt::Mask& mask, const assetrt::Outline& outline);

}  // namespace assetc
