// The same page at lower resolutions, for small screens.
#pragma once

#include "export/atlas.h"

namespace assetc {

struct PageVariant {
    ExportPage page;
    Image image;
};

/// Lays the frames of a page, which lie upright in `image`, out again at a lower `scale`.
PageVariant variant_of(const ExportPage& page, const Image& image, float scale);

/// `@0.5x`, by which PixiJS knows a file's resolution.
std::string scale_suffix(float scale);

}  // namespace assetc
