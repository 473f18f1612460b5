#include "assetrt/camera.h"

#include <algorithm>
#include <cmath>

#include "scene/framing.h"

namespace assetrt {
namespace {

// Where a stretch of this length starts when it is kept between `low` and `high`.
float kept_inside(float start, float size, float low, float high) {
    if (size >= high - low) return (low + high - size) / 2;
    return std::max(low, std::min(start, high - size));
}

}  // namespace

Framing frame_view(const Camera& camera, Vec2 view_size) {
    const float zoom = camera.zoom > 0 && std::isfinite(camera.zoom) ? camera.zoom : 1;
    const Vec2 size = view_size / zoom;
    Vec2 corner = camera.position - camera.anchor * size;
    if (!is_finite(corner)) corner = {};

    if (camera.bounds && !camera.bounds->empty()) {
        // A turned view needs the room of the box round it.
        const Vec2 room = (place({}, {}, {1, 1}, camera.rotation) * Box{{}, size}).size();
        const Vec2 excess = (room - size) / 2;
        const Box bounds{camera.bounds->min + excess, camera.bounds->max - excess};
        corner = {kept_inside(corner.x, size.x, bounds.min.x, bounds.max.x),
                  kept_inside(corner.y, size.y, bounds.min.y, bounds.max.y)};
    }
    if (is_finite(camera.shake_offset)) corner += camera.shake_offset;
    return {corner, size, zoom, camera.rotation};
}

Transform Framing::to_view() const {
    const Transform upright{{zoom, 0}, {0, zoom}, corner * -zoom};
    return rotation == 0 ? upright : place({}, size * (zoom / 2), {1, 1}, -rotation) * upright;
}

Transform view_transform(const Camera& camera, Vec2 view_size) {
    return frame_view(camera, view_size).to_view();
}

Viewport fit_viewport(Size window, Size logical, Scaling scaling) {
    window = {std::max(window.width, 1), std::max(window.height, 1)};
    const Rect everything{0, 0, window.width, window.height};
    if (logical.width <= 0 || logical.height <= 0) return {everything, to_vec2(window), window};

    double scale = std::min(1.0 * window.width / logical.width, 1.0 * window.height / logical.height);
    if (scaling == Scaling::expand) return {everything, to_vec2(window) / static_cast<float>(scale), window};
    if (scaling == Scaling::whole && scale >= 1) scale = std::floor(scale);
    const int width = std::max(static_cast<int>(std::lround(logical.width * scale)), 1);
    const int height = std::max(static_cast<int>(std::lround(logical.height * scale)), 1);
    return {
        {(window.width - width) / 2, (window.height - height) / 2, width, height}, to_vec2(logical), window};
}

Vec2 window_to_view(const Viewport& viewport, Vec2 pixel) {
    if (viewport.pixels.empty()) return {};
    const Box box = to_box(viewport.pixels);
    const Vec2 scaled = (pixel - box.min) * viewport.size;
    return {scaled.x / box.size().x, scaled.y / box.size().y};
}

Vec2 view_to_window(const Viewport& viewport, Vec2 point) {
    const Box box = to_box(viewport.pixels);
    if (!(viewport.size.x > 0 && viewport.size.y > 0)) return box.min;
    const Vec2 scaled = point * box.size();
    return box.min + Vec2{scaled.x / viewport.size.x, scaled.y / viewport.size.y};
}

}  // namespace assetrt
