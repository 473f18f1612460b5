#include "assetrt/debug_draw.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "assetrt/scene.h"
#include "assetrt/tile_map.h"

namespace assetrt {
namespace {

/// The world's length that a logical pixel covers.
float pixel_in_world(const DrawList& list) {
    const Transform& view = list.state().view;
    return 1 / std::sqrt(std::abs(cross(view.x_axis, view.y_axis)));
}

/// A line on the inner side of a clockwise outline's edge.
void draw_edge(DrawList& list, Vec2 from, Vec2 to, Color color) {
    const float width = pixel_in_world(list);
    const Vec2 along = normalized(to - from);
    const Vec2 inwards = Vec2{-along.y, along.x} * (width / 2);
    list.line(from + inwards, to + inwards, color, width);
}

void draw_outline(DrawList& list, std::span<const Vec2> corners, Color color) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        draw_edge(list, corners[i], corners[(i + 1) % corners.size()], color);
    }
}

void draw_kind(DrawList& list, const Box& box, Color color) {
    if (box.empty()) return;
    draw_outline(list, std::array{box.min, Vec2{box.max.x, box.min.y}, box.max, Vec2{box.min.x, box.max.y}},
                 color);
}

void draw_kind(DrawList& list, const Polygon& polygon, Color color) {
    draw_outline(list, polygon.points(), color);
}

void draw_kind(DrawList& list, const Circle& circle, Color color) {
    std::array<Vec2, 48> corners;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        corners[i] =
            circle.center + unit_vector(360.0F * static_cast<float>(i) / corners.size()) * circle.radius;
    }
    draw_outline(list, corners, color);
}

void draw_kind(DrawList& list, const PlacedMask& placed, Color color) {
    const Mask& mask = placed.mask;
    color.a /= 2;
    for (int y = mask.bounds.y; y < mask.bounds.bottom(); ++y) {
        for (int x = mask.bounds.x; x < mask.bounds.right(); ++x) {
            const int start = x;
            while (mask.is_solid(x, y)) ++x;
            if (x == start) continue;
            const Transform run{to_vec2({x - start, 0}), {0, 1}, to_vec2({start, y})};
            list.add({placed.transform * run, solid_sprite, color});
        }
    }
}

void draw_cross(DrawList& list, Vec2 at, Color color) {
    const float width = pixel_in_world(list);
    list.line(at - Vec2{3 * width, 0}, at + Vec2{3 * width, 0}, color, width);
    list.line(at - Vec2{0, 3 * width}, at + Vec2{0, 3 * width}, color, width);
}

void draw_tiles(DrawList& list, const TileMap& tiles, Vec2 offset, Box seen, Color color) {
    std::vector<Shape> shapes;
    std::vector<Cell> cells;
    tiles.find_shapes(seen + -offset, shapes, cells, offset);
    for (const Shape& shape : shapes) draw_shape(list, shape, color);
}

void draw_object(DrawList& list, const Scene& scene, ObjectId id, Box seen, const ColliderColors& colors) {
    const Box box = scene.box(id);
    const Frame frame = scene.frame(id);
    const Transform to_world = scene.transform(id);
    if (box.empty() && !frame.sprite && contains(seen, to_world.origin))
        draw_cross(list, to_world.origin, colors.idle);
    if (overlaps(box, seen)) {
        const bool collidable = scene.object(id).collidable;
        for (const Shape& shape : scene.shapes(id)) {
            const Box* plain = std::get_if<Box>(&shape);
            if (plain == nullptr || *plain != box)
                draw_shape(list, shape, collidable ? colors.shape : colors.idle);
        }
        draw_shape(list, box, collidable ? colors.box : colors.idle);
    }
    for (const HitBox& hit_box : frame.hit_boxes) draw_shape(list, to_world * hit_box.box, colors.hit_box);
    for (const NamedPoint& point : frame.points) draw_cross(list, to_world * point.position, colors.hit_box);
}

}  // namespace

void draw_shape(DrawList& list, const Shape& shape, Color color) {
    if (color.a != 0) std::visit([&](const auto& kind) { draw_kind(list, kind, color); }, shape);
}

void draw_colliders(DrawList& list, const Scene& scene, const View& view, const ColliderColors& colors) {
    const DrawState before = list.state();
    for (const LayerId layer : scene.layers()) {
        if (!scene.is_shown(layer)) continue;
        list.set_state({scene.view_transform(layer, view)});
        const Box seen = inverse(list.state().view) * Box{{}, view.size};
        if (const TileMap* tiles = scene.tiles(layer); tiles != nullptr && colors.tile.a != 0) {
            draw_tiles(list, *tiles, scene.layer(layer).offset, seen, colors.tile);
        }
        for (const ObjectId id : scene.objects(layer)) draw_object(list, scene, id, seen, colors);
    }
    list.set_state(before);
}

}  // namespace assetrt
