// Shows what collision sees. It is part of assetrt::gl, but only adds to a DrawList.
#pragma once

#include "assetrt/camera.h"
#include "assetrt/draw_list.h"
#include "assetrt/shape.h"

namespace assetrt {

class Scene;

/// Outlines a box, circle or polygon just inside its edge, with a line of one logical pixel whatever the zoom
/// of the list's view. Fills a mask's solid pixels at half the colour's alpha.
void draw_shape(DrawList& list, const Shape& shape, Color color);

/// What draw_colliders shows, and how. A transparent colour leaves that kind out.
struct ColliderColors {
    Color box{0, 255, 0, 255};      ///< The tight boxes of collidable objects.
    Color shape{255, 0, 255, 255};  ///< Their colliders, where those are not that box.
    Color idle{255, 255, 0, 255};   ///< The boxes of objects that are not collidable.
    Color hit_box{255, 0, 0, 255};  ///< The named boxes and points of the showing frames.
    Color tile{0, 160, 255, 255};   ///< The shapes of solid tiles.
};

/// Adds the colliders in a scene's shown layers, each through its layer's camera. Showing tiles allocates.
void draw_colliders(DrawList& list, const Scene& scene, const View& view, const ColliderColors& colors = {});

}  // namespace assetrt
