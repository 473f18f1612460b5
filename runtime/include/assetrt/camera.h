// Three spaces: the world; the view, in logical pixels from its top left; and the window, in real pixels.
//
//     const auto viewport = assetrt::fit_viewport(drawable_size, {320, 180}, assetrt::Scaling::whole);
//     const assetrt::Vec2 in_view = assetrt::window_to_view(viewport, mouse_in_pixels);
//     const assetrt::Vec2 in_world = assetrt::view_to_world(scene.camera(), viewport.size, in_view);
#pragma once

#include <cstdint>
#include <optional>

#include "assetrt/geometry.h"
#include "assetrt/handle.h"

namespace assetrt {

/// What a view shows of the world. A position that is not finite counts as 0, 0, and a zoom that is not a
/// positive number as 1.
struct Camera {
    Vec2 position;              ///< The world point at `anchor`, before the view is turned.
    Vec2 anchor;                ///< As a share of the view: 0, 0 is its top left, and 0.5, 0.5 its middle.
    float zoom = 1;             ///< Logical pixels to a pixel of the world.
    float rotation = 0;         ///< In degrees, about the view's middle. The world turns the other way.
    std::optional<Box> bounds;  ///< The view stays inside, or is centred on them if it is larger.
    ObjectId follow;            ///< Scene::update keeps it in the middle, and sets `anchor` to that.
    Vec2 follow_offset;         ///< From the followed object to the point in the middle.
    float lag = 0;              ///< Roughly the seconds that it takes to catch up.
    Vec2 dead_zone;             ///< The size of a box in the middle, within which it does not follow.
    float shake = 0;            ///< How far it shakes, in world pixels. Scene::shake sets this and the next.
    float shake_seconds = 0;    ///< The time in which that fades to nothing.
    Vec2 shake_offset;          ///< Moves the view after `bounds` have. Scene::update sets it as it shakes.
};

/// From the world to a view of this size.
Transform view_transform(const Camera& camera, Vec2 view_size);

/// The same for one point.
inline Vec2 world_to_view(const Camera& camera, Vec2 view_size, Vec2 point) {
    return view_transform(camera, view_size) * point;
}

/// The world point that shows at a point of the view.
inline Vec2 view_to_world(const Camera& camera, Vec2 view_size, Vec2 point) {
    return inverse(view_transform(camera, view_size)) * point;
}

/// How a scene is looked at, for drawing and picking.
struct View {
    Vec2 size;  ///< In logical pixels.
    /// How far to show the last step's motion: 0 is where it began, and 1 where it ended.
    float alpha = 1;
    std::optional<Camera> camera;  ///< Replaces the scene's.
    bool parallax = true;          ///< If not, every layer moves with that camera, even one with its own.
    bool whole_pixels = false;     ///< Layers scroll by whole logical pixels, so that nothing still shimmers.
};

/// How a logical resolution fills a window.
enum class Scaling : std::uint8_t {
    letterbox,  ///< As large as fits, with bars on two sides.
    whole,      ///< The largest whole multiple that fits; as letterbox in a smaller window.
    expand,     ///< As letterbox, but the view grows into the bars.
};

/// Where a view lies in a window.
struct Viewport {
    Rect pixels;  ///< From the window's top left.
    Vec2 size;    ///< Of the view, in logical pixels.
    Size window;  ///< In real pixels, which on a high-DPI display outnumber the system's points.
    /// The renderer draws a pixel for each logical pixel, and then enlarges that picture.
    bool pixel_perfect = false;
};

/// Centres a logical resolution in a window. With 0 by 0, the view is the window, pixel for pixel.
Viewport fit_viewport(Size window, Size logical = {}, Scaling scaling = Scaling::letterbox);

/// Between real pixels of the window and logical ones of the view.
Vec2 window_to_view(const Viewport& viewport, Vec2 pixel);
Vec2 view_to_window(const Viewport& viewport, Vec2 point);

}  // namespace assetrt
