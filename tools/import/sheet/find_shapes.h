// Finds the sprites of an irregular sheet by the transparent space between them.
#pragma once

#include <optional>
#include <vector>

#include "model/image.h"

namespace assetc {

/// Visible pixels side by side in a row.
struct PixelRun {
    int y = 0;
    int left = 0;
    int right = 0;  ///< The first pixel after it.
};

struct Shape {
    Rect bounds;
    std::vector<PixelRun> runs;
};

/// The sprites of a sheet in reading order; nothing if there are more than the limit. Pieces with at most
/// `gap` clear pixels between them are one sprite. With no gap given, a piece joins a near neighbour that is
/// much larger. Either way, a piece inside another's bounds belongs to it.
std::optional<std::vector<Shape>> find_shapes(ImageView image, std::optional<int> gap);

/// A shape's bounds, without the pixels of neighbours that reach into them.
Image pixels_of(const Shape& shape, ImageView image);

}  // namespace assetc
