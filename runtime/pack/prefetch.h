#pragma once

#include "assetrt/color.h"

namespace assetrt {

/// Starts fetching pixels that are about to be written. The rows of a sprite lie too far apart on its page
/// for the processor to see them coming.
inline void prefetch_row([[maybe_unused]] const Color* row, [[maybe_unused]] int width) {
#ifdef __GNUC__
    constexpr int pixels_in_line = 16;
    for (int x = 0; x < width; x += pixels_in_line) __builtin_prefetch(row + x, 1);
    __builtin_prefetch(row + width - 1, 1);
#endif
}

}  // namespace assetrt
