// Objects: making, finding and changing them, and what they show.

#include <string>

#include "c/convert.h"

namespace assetrt::c {
namespace {

assetrt_object_state object_to_c(const Object& object) {
    return {.position = to_c(object.position),
            .direction = to_c(object.direction),
            .speed = object.speed,
            .scale = to_c(object.scale),
            .rotation = object.rotation,
            .spin = object.spin,
            .tint = to_c(object.tint),
            .z_index = object.z_index,
            .category = object.category,
            .collides_with = object.collides_with,
            .animation_speed = object.animation_speed,
            .paused = object.paused,
            .visible = object.visible,
            .collidable = object.collidable,
            .solid = object.solid,
            .one_way = object.one_way,
            .carries = object.carries,
            .pushable = object.pushable,
            .swept = object.swept,
            .flip_x = object.flip_x,
            .flip_y = object.flip_y,
            .anchor = static_cast<assetrt_anchor>(object.anchor),
            .blend = static_cast<assetrt_blend>(object.blend),
            .shader = to_c(object.shader),
            .user = object.user};
}

Object object_from_c(Call& call, const assetrt_object_state* state) {
    if (state == nullptr) return {};
    return {.position = from_c(state->position),
            .direction = from_c(state->direction),
            .speed = state->speed,
            .scale = from_c(state->scale),
            .rotation = state->rotation,
            .spin = state->spin,
            .tint = from_c(state->tint),
            .z_index = state->z_index,
            .category = state->category,
            .collides_with = state->collides_with,
            .animation_speed = state->animation_speed,
            .paused = state->paused,
            .visible = state->visible,
            .collidable = state->collidable,
            .solid = state->solid,
            .one_way = state->one_way,
            .carries = state->carries,
            .pushable = state->pushable,
            .swept = state->swept,
            .flip_x = state->flip_x,
            .flip_y = state->flip_y,
            .anchor = from_c(call, state->anchor),
            .blend = from_c(call, state->blend),
            .shader = shader_from_c(state->shader),
            .user = state->user};
}

assetrt_animation_event event_to_c(const Call& call, const AnimationEvent& event) {
    const bool finished = event.kind == AnimationEvent::Kind::finished;
    const auto frames = call.pack().animation(event.animation).frames;
    return {.object = call.handle<assetrt_object>(event.object),
            .animation = to_c(event.animation),
            .finished = finished,
            .frame = event.frame,
            .frame_name = to_c(event.frame_name),
            .sound = to_c(finished || event.frame >= frames.size() ? SoundId{} : frames[event.frame].sound)};
}

}  // namespace
}  // namespace assetrt::c

using namespace assetrt;
using namespace assetrt::c;

assetrt_object_state assetrt_default_object_state(void) { return object_to_c({}); }

assetrt_status assetrt_scene_objects(assetrt_scene scene, const assetrt_object** objects, uint32_t* count) {
    Call call;
    call.enter(scene);
    return call.give(objects, count, [&](Arena& arena) {
        return call.handles<assetrt_object>(call.scene().objects(), arena);
    });
}

assetrt_status assetrt_layer_objects(assetrt_layer layer, const assetrt_object** objects, uint32_t* count) {
    Call call;
    const LayerId id = call.enter(layer);
    return call.give(objects, count, [&](Arena& arena) {
        return call.handles<assetrt_object>(call.scene().objects(id), arena);
    });
}

assetrt_status assetrt_scene_find_object(assetrt_scene scene, const char* name, assetrt_object* object) {
    Call call;
    call.enter(scene);
    return call.give_named(object, name, &Scene::find_object);
}

assetrt_status assetrt_scene_object_with_id(assetrt_scene scene, uint32_t id, assetrt_object* object) {
    Call call;
    call.enter(scene);
    return call.give(object, [&] {
        const ObjectId found = call.scene().find_object(id);
        if (!found) call.fail(ASSETRT_ERROR_NOT_FOUND, {"no object has the id ", std::to_string(id)});
        return call.handle<assetrt_object>(found);
    });
}

assetrt_status assetrt_scene_animation_events(assetrt_scene scene, const assetrt_animation_event** events,
                                              uint32_t* count) {
    Call call;
    call.enter(scene);
    return call.give(events, count, [&](Arena& arena) {
        return arena.map(call.scene().animation_events(),
                         [&](const AnimationEvent& event) { return event_to_c(call, event); });
    });
}

assetrt_status assetrt_layer_spawn(assetrt_layer layer, assetrt_asset art, const assetrt_object_state* state,
                                   const assetrt_object_def* definition, assetrt_object* object) {
    Call call;
    const LayerId id = call.enter(layer);
    const Art shown = art_from_c(call, art);
    const Object first = object_from_c(call, state);
    const ObjectDef def = from_c(call, definition);
    return call.give(object,
                     [&] { return call.handle<assetrt_object>(call.scene().spawn(id, first, shown, def)); });
}

assetrt_status assetrt_object_clone(assetrt_object object, assetrt_object* clone) {
    Call call;
    const ObjectId id = call.enter(object);
    return call.give(clone, [&] { return call.handle<assetrt_object>(call.scene().clone(id)); });
}

assetrt_status assetrt_object_free(assetrt_object object) { return Call().free(object); }

bool assetrt_object_exists(assetrt_object object) {
    const auto* open = static_cast<const OpenScene*>(find_handle(HandleKind::scene, object.scene));
    return open != nullptr && open->scene.has(ObjectId{object.index, object.generation});
}

assetrt_status assetrt_object_id(assetrt_object object, uint32_t* id) {
    Call call;
    const ObjectId handle = call.enter(object);
    return call.give(id, [&] { return call.scene().id_of(handle); });
}

assetrt_status assetrt_object_layer(assetrt_object object, assetrt_layer* layer) {
    Call call;
    const ObjectId id = call.enter(object);
    return call.give(layer, [&] { return call.handle<assetrt_layer>(call.scene().layer_of(id)); });
}

assetrt_status assetrt_object_get_state(assetrt_object object, assetrt_object_state* state) {
    Call call;
    const ObjectId id = call.enter(object);
    return call.give(state, [&] { return object_to_c(call.scene().object(id)); });
}

assetrt_status assetrt_object_set_state(assetrt_object object, const assetrt_object_state* state) {
    Call call;
    const ObjectId id = call.enter(object);
    const Object next = object_from_c(call, state);
    return call.run([&] { call.scene().edit(id) = next; });
}

assetrt_status assetrt_object_teleport(assetrt_object object, assetrt_vec2 position) {
    Call call;
    const ObjectId id = call.enter(object);
    return call.run([&] { call.scene().teleport(id, from_c(position)); });
}

assetrt_status assetrt_object_attach(assetrt_object object, assetrt_object parent, const char* point) {
    Call call;
    const ObjectId id = call.enter(object);
    const ObjectId holder = call.optional(parent);
    if (!holder) call.fail(ASSETRT_ERROR_HANDLE, {"the parent's handle is null"});
    const std::string_view name = call.text(point);
    return call.run([&] { call.take(call.scene().attach(id, holder, name)); });
}

assetrt_status assetrt_object_detach(assetrt_object object) {
    Call call;
    const ObjectId id = call.enter(object);
    return call.run([&] { call.scene().detach(id); });
}

assetrt_status assetrt_object_attachment(assetrt_object object, assetrt_attachment* attachment) {
    Call call;
    const ObjectId id = call.enter(object);
    return call.give(attachment, [&] {
        const Attachment found = call.scene().attachment(id);
        return assetrt_attachment{call.handle<assetrt_object>(found.parent), to_c(found.point)};
    });
}

assetrt_status assetrt_object_play(assetrt_object object, const char* clip) {
    Call call;
    const ObjectId id = call.enter(object);
    const std::string_view name = call.text(clip);
    return call.run([&] { call.take(call.scene().play(id, name)); });
}

assetrt_status assetrt_object_show(assetrt_object object, assetrt_asset art) {
    Call call;
    const ObjectId id = call.enter(object);
    const Art shown = art_from_c(call, art);
    return call.run([&] { call.take(call.scene().play(id, shown)); });
}

assetrt_status assetrt_object_seek(assetrt_object object, double seconds) {
    Call call;
    const ObjectId id = call.enter(object);
    return call.run([&] { call.scene().seek(id, seconds); });
}

assetrt_status assetrt_object_playhead(assetrt_object object, assetrt_playhead* playhead) {
    Call call;
    const ObjectId id = call.enter(object);
    return call.give(playhead, [&](Arena& arena) {
        const Scene& scene = call.scene();
        return playhead_to_c(scene.art(id), scene.frame(id), scene.animator(id), arena);
    });
}

assetrt_status assetrt_object_transform(assetrt_object object, assetrt_transform* transform) {
    Call call;
    const ObjectId id = call.enter(object);
    return call.give(transform, [&] { return to_c(call.scene().transform(id)); });
}

assetrt_status assetrt_object_box(assetrt_object object, assetrt_box* box) {
    Call call;
    const ObjectId id = call.enter(object);
    return call.give(box, [&] { return to_c(call.scene().box(id)); });
}

assetrt_status assetrt_object_body(assetrt_object object, assetrt_box* box) {
    Call call;
    const ObjectId id = call.enter(object);
    return call.give(box, [&] { return to_c(call.scene().body(id)); });
}

assetrt_status assetrt_object_shapes(assetrt_object object, const assetrt_shape** shapes, uint32_t* count) {
    Call call;
    const ObjectId id = call.enter(object);
    return call.give(shapes, count, [&](Arena& arena) {
        return arena.map(call.scene().shapes(id), [&](const Shape& shape) { return to_c(shape, arena); });
    });
}

assetrt_status assetrt_object_hit_box(assetrt_object object, const char* name, assetrt_box* box) {
    Call call;
    const ObjectId id = call.enter(object);
    const std::string_view wanted = call.text(name);
    return call.give(box,
                     [&] { return to_c(call.found(call.scene().hit_box(id, wanted), "hit box", wanted)); });
}

assetrt_status assetrt_object_point(assetrt_object object, const char* name, assetrt_vec2* point) {
    Call call;
    const ObjectId id = call.enter(object);
    const std::string_view wanted = call.text(name);
    return call.give(point, [&] {
        return to_c(call.found(call.scene().point(id, wanted), "point", wanted).value_or(Vec2{}));
    });
}
