// Where an object's picture, body and collider lie. Each is derived afresh from the frame's own.

#include <algorithm>
#include <cmath>

#include "scene/world.h"

namespace assetrt {
namespace {

Picture picture_for(const Pack& pack, const Traits& traits, SpriteId sprite) {
    return {sprite, pack.sprite(sprite), traits.def.sizing};
}

bool uses_figures(const Traits& traits, const Frame& frame) {
    return traits.def.collider == Collider::figures || (!frame.sprite && !traits.pieces.empty());
}

// The frame's box after sizing. Where there is no sprite to give one, the body or the size serves.
Box sized_box(const Traits& traits, const Picture& picture, const Frame& frame) {
    if (!frame.sprite) return traits.def.body.value_or(Box{{}, picture.size});
    if (frame.box.empty()) return {};
    return picture.rebuilt() ? Box{{}, picture.size} : picture.fit * frame.box;
}

struct LocalBody {
    Box box;
    Vec2 pivot;
};

LocalBody local_body(const Pack& pack, const Traits& traits, Art first_art) {
    Frame frame = first_frame(pack, first_art);
    if (const auto* id = std::get_if<AnimationId>(&first_art); id != nullptr && frame.box.empty()) {
        const auto frames = pack.animation(*id).frames;
        const auto seen =
            std::find_if(frames.begin(), frames.end(), [](const Frame& f) { return !f.box.empty(); });
        if (seen != frames.end()) frame = *seen;
    }
    const Picture picture = picture_for(pack, traits, frame.sprite);
    const Vec2 pivot = picture.pivot(traits.def.pivot, frame.pivot);
    if (traits.def.body) return {*traits.def.body, pivot};
    return {uses_figures(traits, frame) ? traits.figure_bounds : sized_box(traits, picture, frame), pivot};
}

Vec2 turn_of(const Object& object, const Pose& pose) {
    return object.rotation == pose.turned ? pose.turn : unit_vector(object.rotation);
}

bool is_placeable(const Object& object) {
    return is_finite(object.position) && is_finite(object.scale) && std::isfinite(object.rotation);
}

// From the frame, after sizing, to the layer and then on by `offset`.
Transform frame_transform(const World& world, std::uint32_t index, const Picture& picture, Vec2 offset) {
    const Object& object = world.objects[index];
    const Pose& pose = world.poses[index];
    const Transform placed =
        place_frame(object.position + offset, object.anchor, pose.pivot, object.scale, turn_of(object, pose));
    return object.flip_x || object.flip_y ? placed * picture.flip(object.flip_x, object.flip_y) : placed;
}

Shape shrunk_shape(const Shape& shape, float factor) {
    if (factor == 1) return shape;
    return transformed(shape, place({}, bounds(shape).center(), {factor, factor}));
}

// The circle, hull or mask, in the world. Nothing if the pack's masks cannot be read.
std::optional<Shape> outline_shape(const Pack& pack, const ObjectDef& def, const Frame& frame,
                                   const Transform& placed) {
    if (def.collider == Collider::mask) {
        const auto mask = pack.mask(frame.sprite);
        return mask ? std::optional<Shape>(PlacedMask{*mask, placed}) : std::nullopt;
    }
    const auto outline = pack.outline(frame.sprite);
    if (!outline) return std::nullopt;
    const Shape local = def.collider == Collider::circle
                            ? Shape(frame.circle != nullptr ? *frame.circle : outline->circle)
                            : Shape(frame.hull != nullptr ? *frame.hull : outline->hull);
    return transformed(shrunk_shape(local, def.shrink), placed);
}

template <class Visit>
void for_each_shape(const World& world, std::uint32_t index, Vec2 offset, Box within, Visit visit) {
    if (!is_placeable(world.objects[index])) return;
    const Traits& traits = *world.slots[index].traits;
    const ObjectDef& def = traits.def;
    const Frame frame = showing_frame(world, index);
    const Picture picture = picture_for(world.pack, traits, frame.sprite);
    const Transform placed = frame_transform(world, index, picture, offset);

    if (uses_figures(traits, frame)) {
        const Transform figures = placed * place({}, traits.figure_bounds.center(), {def.shrink, def.shrink});
        for (const FigurePiece& piece : traits.pieces) {
            if (overlaps(figures * piece.bounds, within)) visit(transformed(piece.shape, figures));
        }
        return;
    }
    if (frame.sprite && !picture.sprite->page) return;  // A wholly transparent frame meets nothing.
    if (def.collider != Collider::box && def.collider != Collider::obb && frame.sprite &&
        !picture.rebuilt()) {
        if (const auto shape = outline_shape(world.pack, def, frame, placed * picture.fit)) {
            if (!bounds(*shape).empty()) visit(*shape);
            return;
        }
    }
    Box box = sized_box(traits, picture, frame);
    if (def.shrink != 1) box = shrunk(box, def.shrink);
    if (box.empty()) return;
    if (def.collider == Collider::circle) {
        return visit(transformed(Circle{box.center(), std::min(box.size().x, box.size().y) / 2}, placed));
    }
    visit(def.collider == Collider::box ? Shape(placed * box) : transformed(box, placed));
}

}  // namespace

Frame first_frame(const Pack& pack, Art art) {
    if (const auto* id = std::get_if<AnimationId>(&art)) {
        const auto frames = pack.animation(*id).frames;
        return frames.empty() ? Frame{} : frames.front();
    }
    const SpriteId id = *std::get_if<SpriteId>(&art);
    const Sprite& sprite = pack.sprite(id);
    if (sprite.name.empty()) return {};
    return {{}, id, 1000, sprite.box, sprite.pivot, sprite.hit_boxes, sprite.points};
}

Frame showing_frame(const World& world, std::uint32_t index) {
    const Slot& slot = world.slots[index];
    return slot.playing != no_index ? world.playing[slot.playing].animator.frame()
                                    : first_frame(world.pack, slot.art);
}

void show_frame(const Pack& pack, const Traits& traits, const Frame& frame, Pose& pose) {
    const Picture picture = picture_for(pack, traits, frame.sprite);
    pose.sprite = picture.sprite->page ? frame.sprite : SpriteId{};
    pose.pivot = picture.pivot(traits.def.pivot, frame.pivot);
    pose.sized = picture.sizing != nullptr;

    // The reach must hold under a flip too.
    const Box extent = picture.extent();
    const Box cover = merged(extent, picture.flip(true, true) * extent) + -pose.pivot;
    pose.reach = length({std::max(-cover.min.x, cover.max.x), std::max(-cover.min.y, cover.max.y)});
}

void fit_pose(const Pack& pack, const Traits& traits, const Frame& frame, Art first_art, Pose& pose) {
    show_frame(pack, traits, frame, pose);
    const LocalBody body = local_body(pack, traits, first_art);
    pose.foot = body.box.max.y - body.pivot.y;
}

Picture picture_of(const World& world, std::uint32_t index) {
    return picture_for(world.pack, *world.slots[index].traits, showing_frame(world, index).sprite);
}

Transform sprite_transform(const World& world, std::uint32_t index, Vec2 offset) {
    const Picture picture = picture_of(world, index);
    return frame_transform(world, index, picture, offset) * picture.fit;
}

Box drawn_bounds(const World& world, std::uint32_t index) {
    if (!world.poses[index].sprite || !is_placeable(world.objects[index])) return {};
    const Picture picture = picture_for(world.pack, *world.slots[index].traits, world.poses[index].sprite);
    const Box extent = picture.extent();
    return extent.empty() ? Box{} : frame_transform(world, index, picture, {}) * extent;
}

Box frame_bounds(const World& world, std::uint32_t index) {
    const Picture picture = picture_of(world, index);
    if (!picture.id) return {};
    return frame_transform(world, index, picture, {}) * merged({{}, picture.size}, picture.extent());
}

Box body_of(const World& world, std::uint32_t index) {
    const Object& object = world.objects[index];
    const std::optional<Box>& given = world.slots[index].traits->def.body;
    if (given && !given->empty() && object.anchor == Anchor::top_left && object.rotation == 0 &&
        object.scale == Vec2{1, 1} && is_finite(object.position))
        return *given;
    const LocalBody body = local_body(world.pack, *world.slots[index].traits, world.slots[index].first_art);
    if (body.box.empty() || !is_placeable(object)) return {};
    return place_frame({}, object.anchor, body.pivot, object.scale, turn_of(object, world.poses[index])) *
           body.box;
}

Box collider_bounds(const World& world, std::uint32_t index, Vec2 offset) {
    Box all;
    for_each_shape(world, index, offset, everywhere,
                   [&](const Shape& shape) { all = merged(all, bounds(shape)); });
    return all;
}

void append_shapes(const World& world, std::uint32_t index, Vec2 offset, Box within,
                   std::vector<Shape>& shapes) {
    for_each_shape(world, index, offset, within, [&](const Shape& shape) { shapes.push_back(shape); });
}

Frame Scene::frame(ObjectId id) const { return is_live(id) ? showing_frame(*world_, id.index) : Frame{}; }

Transform Scene::transform(ObjectId id) const {
    if (!is_live(id)) return {};
    return sprite_transform(*world_, id.index, world_->layer_of(id.index).layer.offset);
}

Box Scene::box(ObjectId id) const {
    return is_live(id) ? collider_bounds(*world_, id.index, world_->layer_of(id.index).layer.offset) : Box{};
}

Box Scene::body(ObjectId id) const {
    if (!is_live(id)) return {};
    return body_of(*world_, id.index) + (object(id).position + world_->layer_of(id.index).layer.offset);
}

std::span<const Shape> Scene::shapes(ObjectId id) const {
    std::vector<Shape>& shapes = world_->scratch.shapes;
    shapes.clear();
    if (is_live(id))
        append_shapes(*world_, id.index, world_->layer_of(id.index).layer.offset, everywhere, shapes);
    return shapes;
}

std::optional<Box> Scene::hit_box(ObjectId id, std::string_view name) const {
    for (const HitBox& hit : frame(id).hit_boxes) {
        if (hit.name == name) return transform(id) * hit.box;
    }
    return std::nullopt;
}

std::optional<Vec2> Scene::point(ObjectId id, std::string_view name) const {
    for (const NamedPoint& named : frame(id).points) {
        if (named.name == name) return transform(id) * named.position;
    }
    return std::nullopt;
}

}  // namespace assetrt
