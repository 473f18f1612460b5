// Scenes as a whole, and their cameras.

#include "assetrt/tileset.h"
#include "c/convert.h"

namespace assetrt::c {
namespace {

assetrt_camera camera_to_c(const Camera& camera) {
    return {.position = to_c(camera.position),
            .anchor = to_c(camera.anchor),
            .zoom = camera.zoom,
            .rotation = camera.rotation,
            .bounds = to_c(camera.bounds),
            .follow_offset = to_c(camera.follow_offset),
            .lag = camera.lag,
            .dead_zone = to_c(camera.dead_zone),
            .shake = camera.shake,
            .shake_seconds = camera.shake_seconds,
            .shake_offset = to_c(camera.shake_offset)};
}

}  // namespace

assetrt_camera to_c(const Call& call, const Camera& camera) {
    assetrt_camera out = camera_to_c(camera);
    out.follow = call.live_handle<assetrt_object>(camera.follow);
    return out;
}

Camera from_c(Call& call, const assetrt_camera* camera) {
    if (camera == nullptr) return {};
    return {.position = from_c(camera->position),
            .anchor = from_c(camera->anchor),
            .zoom = camera->zoom,
            .rotation = camera->rotation,
            .bounds = optional_box(camera->bounds),
            .follow = call.optional(camera->follow),
            .follow_offset = from_c(camera->follow_offset),
            .lag = camera->lag,
            .dead_zone = from_c(camera->dead_zone),
            .shake = camera->shake,
            .shake_seconds = camera->shake_seconds,
            .shake_offset = from_c(camera->shake_offset)};
}

View from_c(Call& call, const assetrt_view* view) {
    const assetrt_view from = or_default(view, assetrt_default_view);
    call.require(from.size.x > 0 && from.size.y > 0, "the view has no size");
    return {.size = from_c(from.size),
            .alpha = from.alpha,
            .camera = from.has_camera ? std::optional(from_c(call, &from.camera)) : std::nullopt,
            .parallax = from.parallax,
            .whole_pixels = from.whole_pixels};
}

}  // namespace assetrt::c

using namespace assetrt;
using namespace assetrt::c;

assetrt_camera assetrt_default_camera(void) { return camera_to_c({}); }

assetrt_view assetrt_default_view(void) {
    const View view;
    return {.alpha = view.alpha, .parallax = view.parallax, .camera = assetrt_default_camera()};
}

assetrt_status assetrt_scene_load(assetrt_pack pack, const char* name, assetrt_scene* scene) {
    Call call;
    call.enter(pack);
    const std::string_view wanted = call.text(name);
    return call.give_new(scene, [&] { return call.open(Scene::load(call.pack(), wanted)); });
}

assetrt_status assetrt_scene_create(assetrt_pack pack, assetrt_scene* scene) {
    Call call;
    call.enter(pack);
    return call.give_new(scene, [&] { return call.open(Scene(call.pack())); });
}

assetrt_status assetrt_scene_close(assetrt_scene scene) { return Call().close<OpenScene>(scene.id); }

assetrt_status assetrt_scene_update(assetrt_scene scene, float seconds) {
    Call call;
    call.enter(scene);
    return call.run([&] { call.scene().update(seconds); });
}

assetrt_status assetrt_scene_time(assetrt_scene scene, double* seconds) {
    Call call;
    call.enter(scene);
    return call.give(seconds, [&] { return call.scene().time(); });
}

assetrt_status assetrt_scene_get_info(assetrt_scene scene, assetrt_scene_info* info) {
    Call call;
    call.enter(scene);
    return call.give(info, [&](Arena& arena) {
        const Scene& from = call.scene();
        const SceneSettings& settings = from.settings();
        assetrt_scene_info out{.name = to_c(from.name()),
                               .title = to_c(settings.title),
                               .type = to_c(settings.type),
                               .world_position = to_c(settings.world_position),
                               .world_depth = settings.world_depth};
        set_array(out.neighbors, out.neighbor_count, arena.map(settings.neighbors, [](const Neighbor& each) {
            return assetrt_neighbor{to_c(each.scene), to_c(each.direction)};
        }));
        set_array(out.tilesets, out.tileset_count,
                  arena.map(from.tilesets().all(), [](const Tileset& each) { return to_c(each.name); }));
        set_array(out.groups, out.group_count, arena.map(from.groups(), [](GroupId id) { return id.index; }));
        set_array(out.properties, out.property_count, to_c(settings.properties, arena));
        return out;
    });
}

assetrt_status assetrt_scene_bounds(assetrt_scene scene, assetrt_box* bounds) {
    Call call;
    call.enter(scene);
    return call.give(bounds, [&] { return to_c(call.scene().bounds()); });
}

assetrt_status assetrt_scene_level_bounds(assetrt_scene scene, assetrt_box* bounds) {
    Call call;
    call.enter(scene);
    return call.give(bounds, [&] { return to_c(call.scene().level_bounds()); });
}

assetrt_status assetrt_scene_get_state(assetrt_scene scene, assetrt_scene_state* state) {
    Call call;
    call.enter(scene);
    return call.give(state, [&] {
        const SceneSettings& settings = call.scene().settings();
        return assetrt_scene_state{.background = to_c(settings.background.value_or(Color{})),
                                   .bounds = to_c(settings.bounds),
                                   .parallax_origin = to_c(settings.parallax_origin),
                                   .parallax_anchor = to_c(settings.parallax_anchor),
                                   .layers_collide = settings.layers_collide,
                                   .level_bounds = to_c(settings.level_bounds),
                                   .paused = settings.paused};
    });
}

assetrt_status assetrt_scene_set_state(assetrt_scene scene, const assetrt_scene_state* state) {
    Call call;
    call.enter(scene);
    const assetrt_scene_state from = call.required(state);
    return call.run([&] {
        SceneSettings& settings = call.scene().settings();
        const Color background = from_c(from.background);
        settings.background = background == Color{} ? std::nullopt : std::optional(background);
        settings.bounds = optional_box(from.bounds);
        settings.parallax_origin = from_c(from.parallax_origin);
        settings.parallax_anchor = from_c(from.parallax_anchor);
        settings.layers_collide = from.layers_collide;
        settings.level_bounds = optional_box(from.level_bounds);
        settings.paused = from.paused;
    });
}

assetrt_status assetrt_scene_get_camera(assetrt_scene scene, assetrt_camera* camera) {
    Call call;
    call.enter(scene);
    return call.give(camera, [&] { return to_c(call, call.scene().camera()); });
}

assetrt_status assetrt_scene_set_camera(assetrt_scene scene, const assetrt_camera* camera) {
    Call call;
    call.enter(scene);
    const Camera next = from_c(call, camera);
    return call.run([&] { call.scene().camera() = next; });
}

assetrt_status assetrt_scene_shake(assetrt_scene scene, float pixels, float seconds) {
    Call call;
    call.enter(scene);
    return call.run([&] { call.scene().shake(pixels, seconds); });
}

assetrt_status assetrt_scene_save(assetrt_scene scene, assetrt_bytes* snapshot) {
    Call call;
    call.enter(scene);
    return call.give(snapshot, [&] {
        thread_local std::vector<std::byte> bytes;
        call.take(call.scene().save(bytes));
        return bytes_to_c(std::span(bytes));
    });
}

assetrt_status assetrt_scene_restore(assetrt_scene scene, assetrt_bytes snapshot) {
    Call call;
    call.enter(scene);
    const auto bytes = std::as_bytes(call.array(snapshot.data, snapshot.size));
    return call.run([&] { call.take(call.scene().restore(bytes)); });
}

assetrt_status assetrt_scene_hot_reload(assetrt_scene scene, assetrt_pack pack) {
    Call call;
    call.enter(scene);
    const OpenPack* next = call.find<OpenPack>(pack.id);
    return call.run([&] {
        call.take(call.scene().hot_reload(next->pack));
        if (call.ok()) call.open_scene().bytes = next->bytes;
    });
}
