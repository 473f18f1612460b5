#pragma once

#include <functional>
#include <vector>

#include "model/image.h"

namespace assetc {

/// The frames of a GIF, an APNG or a WebP file. It points into the file's bytes.
struct AnimatedImage {
    Size size;
    int plays = 0;                ///< 0 is for ever.
    std::vector<float> delays;    ///< In milliseconds, one for each frame; 0 where the file gives none.
    std::function<Image()> next;  ///< The whole canvas with the next frame drawn. It throws BadData.
};

}  // namespace assetc
