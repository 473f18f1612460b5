// From a scene and a view to quads. Picking tests those same quads, so it agrees with the picture.

#include <algorithm>
#include <cmath>
#include <functional>

#include "scene/framing.h"
#include "scene/world.h"

namespace assetrt {
namespace {

// A layer, as a view shows it.
struct Sight {
    Transform to_view;
    Box seen;      // The part of the world that may show.
    float rewind;  // The share of the last step to take back.
};

float rewind_of(const View& view) { return view.alpha >= 0 && view.alpha < 1 ? 1 - view.alpha : 0; }

// To whole logical pixels, as the renderer rounds a sprite's place.
Vec2 on_whole_pixels(Vec2 point, float zoom) {
    constexpr float half = 0.5F + 1.0F / 256;
    return Vec2{std::floor(point.x * zoom + half), std::floor(point.y * zoom + half)} / zoom;
}

// Through a layer's own camera, or with null through the scene's.
Framing framing_of(const World& world, const LayerState* own, const View& view) {
    Camera camera = own != nullptr ? *own->layer.camera : view.camera.value_or(world.camera);
    if (own != nullptr || !view.camera)
        camera.position -= (own != nullptr ? own->camera_track : world.camera_track).step * rewind_of(view);
    if (view.whole_pixels && world.has(camera.follow) && camera.zoom > 0) {
        // A whole number of pixels from what it follows, or the two would round by turns, and jitter.
        const Vec2 lead = camera.anchor * view.size / camera.zoom - camera.follow_offset -
                          body_of(world, camera.follow.index).center();
        camera.position += lead - on_whole_pixels(lead, camera.zoom);
    }
    return frame_view(camera, view.size);
}

Sight sight_of(const World& world, const LayerState& state, const View& view) {
    Framing framing = framing_of(world, view.parallax && state.layer.camera ? &state : nullptr, view);
    if (view.parallax && state.layer.parallax != Vec2{1, 1}) {
        // The same as scaling the anchor's way from the origin, but exact for a parallax of 0.
        const Vec2 rest = world.settings.parallax_origin - framing.size * world.settings.parallax_anchor;
        framing.corner = rest + (framing.corner - rest) * state.layer.parallax;
    }
    if (const float zoom = state.layer.zoom; view.parallax && zoom != 1 && zoom > 0) {
        framing.corner += (framing.size - framing.size / zoom) / 2;
        framing.size = framing.size / zoom;
        framing.zoom *= zoom;
    }
    if (view.whole_pixels) framing.corner = on_whole_pixels(framing.corner, framing.zoom);
    const Transform to_view = framing.to_view();
    const Box seen =
        place(framing.corner, framing.size / 2, {1, 1}, framing.rotation) * Box{{}, framing.size};
    return {to_view, is_finite(seen.min) && is_finite(seen.max) ? seen : Box{}, rewind_of(view)};
}

// The linear filter fades an edge over a little more than the sprite.
Box with_fringe(Box seen) { return seen.empty() ? seen : Box{seen.min - Vec2{1, 1}, seen.max + Vec2{1, 1}}; }

BlendMode blend_in(const Layer& layer, BlendMode own) { return own != BlendMode::normal ? own : layer.blend; }

Picture texture_picture(const Pack& pack, const Texture& texture) {
    return {texture.sprite, pack.sprite(texture.sprite), texture.sizing, texture.crop};
}

// From the frame to the layer.
Transform place_texture(const Texture& texture, const Picture& picture) {
    const Vec2 pivot = picture.pivot(texture.pivot, picture.sprite->pivot);
    return place_frame(texture.position, texture.anchor, pivot, texture.scale,
                       unit_vector(texture.rotation)) *
           picture.flip(texture.flip_x, texture.flip_y);
}

Box texture_bounds(const Pack& pack, TextureState& state) {
    if (!state.bounds) {
        const Picture picture = texture_picture(pack, state.texture);
        const Box extent = picture.extent();
        const Box box = place_texture(state.texture, picture) * extent;
        const bool sound = is_finite(box.min) && is_finite(box.max) && std::isfinite(state.texture.rotation);
        state.bounds = sound && !extent.empty() ? box : Box{};
    }
    return *state.bounds;
}

void draw_texture(DrawList& list, const Pack& pack, const Layer& layer, TextureState& state, Box seen) {
    const Texture& texture = state.texture;
    if (!texture.visible) return;
    const Box box = texture_bounds(pack, state) + layer.offset;
    if (texture.repeat_x || texture.repeat_y ? box.empty() : !overlaps(box, with_fringe(seen))) return;

    Picture picture = texture_picture(pack, texture);
    Transform placed = place_texture(texture, picture);
    placed.origin += layer.offset;
    const Box part = inverse(placed) * seen;
    const Repeats columns =
        texture.repeat_x ? repeats_between(part.min.x, part.max.x, picture.size.x) : Repeats{};
    const Repeats rows =
        texture.repeat_y ? repeats_between(part.min.y, part.max.y, picture.size.y) : Repeats{};
    // Repeats within repeats share the limit, which they would otherwise square.
    picture.most_copies = std::max(most_repeats / std::max({columns.count, rows.count, 1}), 1);
    list.set_blend(blend_in(layer, texture.blend));
    for (int row = 0; row < rows.count; ++row) {
        for (int column = 0; column < columns.count; ++column) {
            const Transform copy =
                placed *
                Transform{{columns.stretch, 0}, {0, rows.stretch}, {columns.start(column), rows.start(row)}};
            if (!overlaps(copy * picture.extent(), with_fringe(seen))) continue;
            draw_picture(list, picture, copy, seen, texture.tint * layer.tint);
        }
    }
}

// Adds those of some objects that may be in view to the scratch lists, after the first `count`, and gives the
// new count. `awake_of` tells an entry's object and its last step. This is the frame's hottest loop, so all
// that it reads of the layer is copied first, and it writes into room that is made beforehand.
template <class Entry, class AwakeOf>
std::uint32_t collect_from(World& world, const LayerState& state, const Sight& sight,
                           const std::vector<Entry>& entries, std::uint32_t count, AwakeOf awake_of) {
    const Vec2 offset = state.layer.offset;
    const Box seen = with_fringe(sight.seen) + -offset;
    const float rewind = sight.rewind;
    const Color tint = state.layer.tint;
    const bool tinted = tint != white;
    const BlendMode blend = state.layer.blend;
    const DrawOrder order = state.layer.order;
    const bool depth_tested = !state.depth_map.image.pixels.empty();
    const Object* const objects = world.objects.data();
    Pose* const poses = world.poses.data();
    Drawn* const all_drawn = world.scratch.drawn.data();
    DrawKey* const keys = world.scratch.keys.data();

    for (const Entry& entry : entries) {
        const Awake& awake = awake_of(entry);
        if (awake.index == no_index) continue;
        const Object& object = objects[awake.index];
        Pose& pose = poses[awake.index];
        if (!object.visible || !pose.sprite) continue;
        const Vec2 position = object.position - awake.step * rewind;
        const Vec2 center = object.anchor == Anchor::pivot ? position : position + pose.pivot;
        const float reach = pose.reach * std::max(std::abs(object.scale.x), std::abs(object.scale.y));
        const bool near_view = center.x + reach > seen.min.x && center.x - reach < seen.max.x &&
                               center.y + reach > seen.min.y && center.y - reach < seen.max.y;
        const float rotation = object.rotation - awake.turn_step * rewind;
        if (!near_view || !std::isfinite(object.scale.x + object.scale.y + rotation)) continue;
        if (rotation != pose.turned) {
            pose.turned = rotation;
            pose.turn = unit_vector(rotation);
        }

        keys[count] = {draw_depth(order, object, pose, position.y), pose.order, count};
        Drawn& drawn = all_drawn[count++];
        drawn.quad.transform =
            place_frame(position + offset, object.anchor, pose.pivot, object.scale, pose.turn);
        drawn.quad.sprite = pose.sprite;
        drawn.quad.tint = tinted ? object.tint * tint : object.tint;
        drawn.index = awake.index;
        drawn.blend = object.blend != BlendMode::normal ? object.blend : blend;
        drawn.plain = !(pose.sized || object.flip_x || object.flip_y || depth_tested || object.shader);
    }
    return count;
}

// Fills the scratch lists with a layer's objects and texts that may be in view, and keys in drawing order.
void collect_objects(World& world, const LayerState& state, const Sight& sight) {
    Scratch& scratch = world.scratch;
    state.grid.find(with_fringe(sight.seen) + -state.layer.offset, scratch.found);
    const std::size_t room = scratch.found.size() + state.awake.size();
    if (scratch.drawn.size() < room) scratch.drawn.resize(room + room / 4);
    scratch.keys.reserve(scratch.drawn.size());
    scratch.keys.resize(room);

    // The grid holds some that are awake too, and those come with the rest.
    std::uint32_t count = collect_from(world, state, sight, scratch.found, 0, [&](std::uint32_t index) {
        return Awake{world.slots[index].awake == no_index ? index : no_index};
    });
    count = collect_from(world, state, sight, state.awake, count, std::identity());
    scratch.keys.resize(count);
    if (world.texts) world.texts->collect(state, sight.seen, sight.rewind);
    sort_draw_keys(scratch.keys, scratch.spare_keys);
}

// Sorting scatters the reads of a long list, and each would wait for memory.
void fetch_ahead([[maybe_unused]] const Drawn& drawn) {
#ifdef __GNUC__
    __builtin_prefetch(&drawn.quad);
    __builtin_prefetch(&drawn.plain);
#endif
}

std::uint8_t nearness_of(const World& world, const LayerState& state, std::uint32_t index) {
    const GrayImage& map = state.depth_map.image;
    if (map.pixels.empty()) return 255;
    if (const auto given = world.slots[index].traits->def.nearness) return *given;
    const Object& object = world.objects[index];
    const float y = standing_y(object, world.poses[index], object.position.y);
    const float share = (y - map.position.y) / static_cast<float>(map.size.height);
    return share > 0 ? static_cast<std::uint8_t>(std::ceil(std::min(share, 1.0F) * 255)) : 0;
}

// For text, and for an object that is flipped, sized or shaded, or that a depth map may hide.
void draw_in_detail(DrawList& list, const World& world, const LayerState& state, const Drawn& drawn,
                    Box seen) {
    if (!drawn.quad.sprite) return world.texts->draw(list, drawn);
    const Object& object = world.objects[drawn.index];
    const SpriteId sprite = drawn.quad.sprite;
    const Picture picture(sprite, world.pack.sprite(sprite), world.slots[drawn.index].traits->def.sizing);
    if (picture.extent().empty()) return;
    draw_picture(list, picture, drawn.quad.transform * picture.flip(object.flip_x, object.flip_y), seen,
                 drawn.quad.tint, nearness_of(world, state, drawn.index));
}

void set_shader(DrawList& list, ShaderId shader) {
    if (shader == list.state().shader) return;
    DrawState next = list.state();
    next.shader = shader;
    list.set_state(next);
}

void draw_objects(DrawList& list, World& world, const LayerState& state, const Sight& sight) {
    collect_objects(world, state, sight);
    const std::span<const DrawKey> keys = world.scratch.keys;
    const std::span<const Drawn> collected = world.scratch.drawn;
    ShaderId own_shader;  // Of the last that was drawn.
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (i + 16 < keys.size()) fetch_ahead(collected[keys[i + 16].item]);
        const Drawn& drawn = collected[keys[i].item];
        if (!drawn.plain || own_shader) {
            own_shader = drawn.quad.sprite ? world.objects[drawn.index].shader : ShaderId{};
            set_shader(list, own_shader ? own_shader : state.layer.shader);
        }
        list.set_blend(drawn.blend);
        drawn.plain ? list.add(drawn.quad) : draw_in_detail(list, world, state, drawn, sight.seen);
    }
    set_shader(list, state.layer.shader);
}

// `scene_view` is from the world to the view, through the scene's camera.
void draw_layer(DrawList& list, World& world, const LayerState& state, const Sight& sight,
                const Transform& scene_view) {
    const Layer& layer = state.layer;
    const GrayImage& map = state.depth_map.image;
    DrawState draw_state{sight.to_view, layer.blend, layer.shader};
    if (sight.to_view != scene_view) draw_state.to_scene = inverse(scene_view) * sight.to_view;
    if (!map.pixels.empty()) {
        draw_state.depth = {map.pixels.data(), map.size, map.position + layer.offset, state.depth_key};
    }
    list.set_state(draw_state);

    for (const TextureId id : state.textures)
        draw_texture(list, world.pack, layer, world.textures[id], sight.seen);

    const double rewind_seconds = double{sight.rewind} * world.last_step;
    if (state.tiles) {
        list.set_blend(layer.blend);
        state.tiles->draw(list, sight.seen + -layer.offset, world.time - rewind_seconds, layer.offset,
                          layer.tint);
    }

    draw_objects(list, world, state, sight);

    for (const EmitterId id : state.emitters) {
        const EmitterState& source = world.emitters[id];
        if (source.particles.count() == 0) continue;
        list.set_blend(blend_in(layer, source.emitter.emission.blend));
        source.particles.draw(list, world.pack, source.emitter, layer.offset, with_fringe(sight.seen),
                              layer.tint, rewind_seconds);
    }
}

bool is_solid_at(const Pack& pack, const Quad& quad, const QuadDetail& detail, Vec2 point) {
    if (cross(quad.transform.x_axis, quad.transform.y_axis) == 0) return false;
    const Vec2 pixel = inverse(quad.transform) * point;
    if (!contains(intersection(detail.crop, to_box(pack.sprite(quad.sprite).trim)), pixel)) return false;
    const auto mask = pack.mask(quad.sprite);
    return !mask || mask->is_solid(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
}

bool shows_at(World& world, const LayerState& state, const Drawn& drawn, Box around, Vec2 point) {
    if (!drawn.quad.sprite || drawn.quad.tint.a == 0) return false;
    DrawList& list = world.scratch.picked;
    list.clear();
    draw_in_detail(list, world, state, drawn, around);
    const std::uint8_t scenery = state.depth_map.image.at(point - state.layer.offset).value_or(0);
    for (std::size_t i = 0; i < list.quads().size(); ++i) {
        // One picture's quads all have details, or none has.
        const QuadDetail detail = list.details().empty() ? QuadDetail{} : list.details()[i].detail;
        if (scenery <= detail.nearness && is_solid_at(world.pack, list.quads()[i], detail, point))
            return true;
    }
    return false;
}

// A box of a layer, or nothing if it is not finite.
Box in_world(const LayerState& state, Box box) {
    box = box + state.layer.offset;
    return is_finite(box.min) && is_finite(box.max) ? box : Box{};
}

// Whole frames count, with their transparent margins, so that trimming does not change the result.
Box pictures_bounds(World& world, const LayerState& state, bool with_repeating) {
    Box all;
    for (const TextureId id : state.textures) {
        const Texture& texture = world.textures[id].texture;
        if (!texture.visible || (!with_repeating && (texture.repeat_x || texture.repeat_y))) continue;
        const Picture picture = texture_picture(world.pack, texture);
        all = merged(all, in_world(state, place_texture(texture, picture) * Box{{}, picture.size}));
    }
    for (std::uint32_t index = state.oldest; index != no_index; index = world.slots[index].newer) {
        if (world.objects[index].visible) all = merged(all, in_world(state, frame_bounds(world, index)));
    }
    return all;
}

// Round the cells that the editor shows, whether or not they hold anything.
Box extent_bounds(const TileMap& map) {
    const Rect cells = map.def().extent;
    if (cells.empty()) return map.bounds();
    Box all;
    // The second row and column count too, because they may be the ones that are staggered.
    for (const int y : {cells.y, cells.y + std::min(cells.height - 1, 1), cells.bottom() - 1}) {
        for (const int x : {cells.x, cells.x + std::min(cells.width - 1, 1), cells.right() - 1})
            all = merged(all, cell_box(map.grid(), {x, y}));
    }
    return all;
}

}  // namespace

void Scene::draw(DrawList& list, const View& view) const {
    const DrawState before = list.state();
    Framing framing = framing_of(*world_, nullptr, view);
    if (view.whole_pixels) framing.corner = on_whole_pixels(framing.corner, framing.zoom);
    const Transform scene_view = framing.to_view();
    for (const LayerId id : world_->layer_order) {
        const LayerState& state = world_->layer(id);
        if (!assetrt::is_shown(*world_, state)) continue;
        const Sight sight = sight_of(*world_, state, view);
        if (!sight.seen.empty() && is_finite(state.layer.offset))
            draw_layer(list, *world_, state, sight, scene_view);
    }
    list.set_state(before);
}

Transform Scene::view_transform(LayerId layer, const View& view) const {
    if (is_live(layer)) return sight_of(*world_, world_->layer(layer), view).to_view;
    return assetrt::view_transform(view.camera.value_or(camera()), view.size);
}

bool Scene::in_view(ObjectId id, const View& view) const {
    if (!is_live(id) || !object(id).visible || !is_shown(layer_of(id))) return false;
    const LayerState& state = world_->layer_of(id.index);
    const Box box = drawn_bounds(*world_, id.index) + state.layer.offset;
    return !box.empty() &&
           overlaps(transformed(box, view_transform(state.self, view)), Shape(Box{{}, view.size}));
}

ObjectId Scene::pick(Vec2 point, const View& view) const {
    World& world = *world_;
    if (!contains(Box{{}, view.size}, point)) return {};
    for (auto id = world.layer_order.rbegin(); id != world.layer_order.rend(); ++id) {
        const LayerState& state = world.layer(*id);
        if (state.oldest == no_index || !assetrt::is_shown(world, state)) continue;
        Sight sight = sight_of(world, state, view);
        const Vec2 at = inverse(sight.to_view) * point;
        sight.seen = {at - Vec2{1, 1}, at + Vec2{1, 1}};
        collect_objects(world, state, sight);
        for (auto key = world.scratch.keys.rbegin(); key != world.scratch.keys.rend(); ++key) {
            const Drawn& drawn = world.scratch.drawn[key->item];
            if (shows_at(world, state, drawn, sight.seen, at)) return world.handle(drawn.index);
        }
    }
    return {};
}

Box Scene::bounds() const {
    if (settings().bounds) return *settings().bounds;
    Box all;
    for (const LayerId id : layers()) {
        const LayerState& state = world_->layer(id);
        if (world_->texts)
            all = merged(all, in_world(state, world_->texts->bounds(state) + -state.layer.offset));
        if (state.tiles) all = merged(all, in_world(state, state.tiles->bounds()));
        all = merged(all, pictures_bounds(*world_, state, true));
    }
    return all;
}

Box Scene::level_bounds() const { return assetrt::level_bounds(*world_); }

Box level_bounds(World& world) {
    if (world.settings.level_bounds) return *world.settings.level_bounds;
    if (world.settings.bounds) return *world.settings.bounds;
    Box ground;
    Box pictures;
    for (const LayerId id : world.layer_order) {
        const LayerState& state = world.layer(id);
        if (state.layer.parallax != Vec2{1, 1} || state.layer.camera) continue;
        if (state.tiles) ground = merged(ground, in_world(state, extent_bounds(*state.tiles)));
        const GrayImage& mask = state.walk_mask.image;
        ground = merged(ground, in_world(state, Box{{}, to_vec2(mask.size)} + mask.position));
        pictures = merged(pictures, pictures_bounds(world, state, false));
    }
    return ground.empty() ? pictures : ground;
}

}  // namespace assetrt
