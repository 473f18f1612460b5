// The sources of particles.

#include "c/convert.h"

namespace assetrt::c {
namespace {

assetrt_emitter_state emitter_to_c(const Emitter& emitter, std::string_view name) {
    const Emission& emission = emitter.emission;
    return {.name = to_c(name),
            .art = to_c(emitter.art),
            .position = to_c(emitter.position),
            .emitting = emitter.emitting,
            .rate = emission.rate,
            .burst = emission.burst,
            .capacity = emission.capacity,
            .seed = emission.seed,
            .lifetime = to_c(emission.lifetime),
            .speed = to_c(emission.speed),
            .angle = to_c(emission.angle),
            .spin = to_c(emission.spin),
            .area = to_c(emission.area),
            .gravity = to_c(emission.gravity),
            .start_color = to_c(emission.start_color),
            .end_color = to_c(emission.end_color),
            .start_scale = emission.start_scale,
            .end_scale = emission.end_scale,
            .blend = static_cast<assetrt_blend>(emission.blend)};
}

Emitter emitter_from_c(Call& call, const assetrt_emitter_state* state) {
    if (state == nullptr) return {};
    return {.name = std::string(call.text(state->name)),
            .art = art_from_c(call, state->art),
            .position = from_c(state->position),
            .emission = {.rate = state->rate,
                         .burst = state->burst,
                         .capacity = state->capacity,
                         .seed = state->seed,
                         .lifetime = from_c(state->lifetime),
                         .speed = from_c(state->speed),
                         .angle = from_c(state->angle),
                         .spin = from_c(state->spin),
                         .area = from_c(state->area),
                         .gravity = from_c(state->gravity),
                         .start_color = from_c(state->start_color),
                         .end_color = from_c(state->end_color),
                         .start_scale = state->start_scale,
                         .end_scale = state->end_scale,
                         .blend = from_c(call, state->blend)},
            .emitting = state->emitting};
}

}  // namespace
}  // namespace assetrt::c

using namespace assetrt;
using namespace assetrt::c;

assetrt_emitter_state assetrt_default_emitter_state(void) { return emitter_to_c({}, {}); }

assetrt_status assetrt_scene_find_emitter(assetrt_scene scene, const char* name, assetrt_emitter* emitter) {
    Call call;
    call.enter(scene);
    return call.give_named(emitter, name, &Scene::find_emitter);
}

assetrt_status assetrt_layer_emitters(assetrt_layer layer, const assetrt_emitter** emitters,
                                      uint32_t* count) {
    Call call;
    const LayerId id = call.enter(layer);
    return call.give(emitters, count, [&](Arena& arena) {
        return call.handles<assetrt_emitter>(call.scene().emitters(id), arena);
    });
}

assetrt_status assetrt_layer_add_emitter(assetrt_layer layer, const assetrt_emitter_state* state,
                                         assetrt_emitter* emitter) {
    Call call;
    const LayerId id = call.enter(layer);
    Emitter added = emitter_from_c(call, state);
    return call.give(emitter, [&] {
        return call.handle<assetrt_emitter>(call.scene().add_emitter(id, std::move(added)));
    });
}

assetrt_status assetrt_emitter_get_state(assetrt_emitter emitter, assetrt_emitter_state* state) {
    Call call;
    const EmitterId id = call.enter(emitter);
    return call.give(state, [&] {
        const Emitter& from = call.scene().emitter(id);
        return emitter_to_c(from, from.name);
    });
}

assetrt_status assetrt_emitter_set_state(assetrt_emitter emitter, const assetrt_emitter_state* state) {
    Call call;
    const EmitterId id = call.enter(emitter);
    const Emitter next = emitter_from_c(call, state);
    return call.run([&] { assign_keeping_id(call.scene().edit(id), next); });
}

assetrt_status assetrt_emitter_free(assetrt_emitter emitter) { return Call().free(emitter); }

assetrt_status assetrt_emitter_burst(assetrt_emitter emitter, uint32_t particles) {
    Call call;
    const EmitterId id = call.enter(emitter);
    return call.run([&] { call.scene().burst(id, particles); });
}

assetrt_status assetrt_emitter_particle_count(assetrt_emitter emitter, uint32_t* particles) {
    Call call;
    const EmitterId id = call.enter(emitter);
    return call.give(particles, [&] { return static_cast<std::uint32_t>(call.scene().particle_count(id)); });
}
