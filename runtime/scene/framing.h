#pragma once

#include "assetrt/camera.h"

namespace assetrt {

/// The rectangle of the world that a camera shows, once its anchor and bounds have had their say.
struct Framing {
    Vec2 corner;  ///< The top left, before it is turned.
    Vec2 size;
    float zoom = 1;
    float rotation = 0;

    Transform to_view() const;
};

Framing frame_view(const Camera& camera, Vec2 view_size);

}  // namespace assetrt
