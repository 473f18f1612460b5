// Undoes what a packer did to a frame: turning it, trimming it, and fitting it between its neighbours.
#pragma once

#include <cstdint>

#include "import/sheet/descriptor.h"

namespace assetc {

struct RestoredFrame {
    Image image;
    bool lost_pixels = false;  ///< Whether visible ones fell outside the frame.
};

/// The page must hold the frame's stored rectangle.
RestoredFrame restore_frame(const DescribedFrame& frame, ImageView page);

/// How many pixels restore_frame looks at.
std::uint64_t restoring_work(const DescribedFrame& frame);

}  // namespace assetc
