// The limits on what a binary file may say it holds. Both throw BadData, which blames `offset`.
#pragma once

#include <cstdint>

#include "model/geometry.h"

namespace assetc {

/// The size that a header gives, unless it is empty or past the limit.
Size checked_image_size(std::int64_t width, std::int64_t height, std::uint64_t offset);

/// Limits the number of frames, and the pixels in them all: an empty frame costs its file only a few bytes.
void check_frame_total(std::uint64_t frames, Size size, std::uint64_t offset);

}  // namespace assetc
