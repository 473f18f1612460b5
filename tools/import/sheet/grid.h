#pragma once

#include <string_view>
#include <vector>

#include "import/context/art_options.h"

namespace assetc {

/// The cells of a grid, by cell size or count, over the image `file`, in reading order. None, once reported,
/// if the grid does not fit. Unless both size and count are given, it must reach the image's far edges.
std::vector<Rect> grid_cells(Size image, const Slicing& slicing, std::string_view file,
                             Diagnostics& diagnostics);

}  // namespace assetc
