#pragma once

#include "assetrt/mask.h"

namespace assetc {

/// The smallest circle, and a convex hull of at most 8 corners, round the squares of a mask's solid pixels.
/// The hull is exact if 8 corners are enough. The result is the same on every system.
assetrt::Outline outline_of(const assetrt::Mask& mask);

}  // namespace assetc
