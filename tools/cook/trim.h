#pragma once

#include "model/image.h"

namespace assetc {

/// The tight bounds of the pixels whose alpha is at least `least_alpha`; all zero if there are none.
Rect alpha_bounds(ImageView image, int least_alpha);

/// Copies pixels, with those of alpha 0 made all zero so that hidden colour neither costs bytes nor keeps
/// equal pictures apart.
void copy_cleared(ImageView image, Color* out);

}  // namespace assetc
