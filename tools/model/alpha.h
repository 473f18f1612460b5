#pragma once

#include <algorithm>
#include <cstdint>

#include "model/geometry.h"

namespace assetc {

/// A premultiplied colour with straight alpha. One of alpha 0 stays as it is.
inline Color unpremultiplied(Color color) {
    if (color.a == 0 || color.a == 255) return color;
    const auto undo = [&](int value) {
        return static_cast<std::uint8_t>(std::min((value * 255 + color.a / 2) / color.a, 255));
    };
    return {undo(color.r), undo(color.g), undo(color.b), color.a};
}

}  // namespace assetc
