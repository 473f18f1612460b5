#pragma once

#include "model/sprite.h"

namespace assetc {

/// What rules say of images, sheets and Aseprite files.
struct ArtOptions {
    float fps = default_fps;  ///< Of animations whose source gives no timing.
};

}  // namespace assetc
