#pragma once

#include <cstdint>
#include <vector>

#include "assetrt/mask.h"
#include "model/image.h"

namespace assetc {

/// A mask that owns its words.
struct MaskBits {
    Rect bounds;
    std::vector<std::uint64_t> words;

    assetrt::Mask view() const { return {bounds, words.data()}; }
};

/// The pixels whose alpha is at least `least_alpha`. Only `searched` is looked at.
MaskBits make_mask(ImageView image, Rect searched, int least_alpha);

}  // namespace assetc
