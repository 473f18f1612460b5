// The compiler speaks of points, boxes and colours as the runtime does.
#pragma once

#include "assetrt/color.h"
#include "assetrt/geometry.h"

namespace assetc {

using assetrt::BlendMode;
using assetrt::Box;
using assetrt::Circle;
using assetrt::Color;
using assetrt::Polygon;
using assetrt::Rect;
using assetrt::Size;
using assetrt::Transform;
using assetrt::Vec2;

/// The same part of a picture that is `factor` times as large.
constexpr Rect enlarged(Rect rect, int factor) {
    return {rect.x * factor, rect.y * factor, rect.width * factor, rect.height * factor};
}

}  // namespace assetc
