#pragma once

#include "model/image.h"

namespace assetc {

/// The pixels of `rect`, transparent where it leaves the image.
Image crop(ImageView image, Rect rect);

/// Each pixel is the one under its centre.
Image resize_nearest(ImageView image, Size size);

/// Filters with colour weighted by alpha, so that hidden colour does not seep in.
Image resize_smooth(ImageView image, Size size);

/// Each pixel's alpha is the mean of a square of `factor` pixels a side; colour is dropped.
Image shrink_alpha(ImageView image, int factor);

}  // namespace assetc
