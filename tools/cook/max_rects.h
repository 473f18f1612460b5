#pragma once

#include <optional>
#include <vector>

#include "model/geometry.h"

namespace assetc {

/// The free room of a page, as the list of its largest empty rectangles, which overlap (the MaxRects method).
class MaxRects {
public:
    explicit MaxRects(Size page) : free_{{0, 0, page.width, page.height}} {}

    /// The place for a rectangle that is nearest the top, and then the left.
    std::optional<Rect> find(Size size) const;

    /// Takes a place that find gave. Gaps too small for `smallest` are forgotten, which keeps the list short.
    void take(Rect place, Size smallest);

    /// The widest rectangle of that height that still fits.
    int widest(int height) const;

private:
    std::vector<Rect> free_;
    std::vector<Rect> pieces_;
    std::vector<Rect> neighbors_;
};

}  // namespace assetc
