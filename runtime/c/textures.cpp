// The still pictures of layers.

#include "c/convert.h"

namespace assetrt::c {
namespace {

assetrt_texture_state texture_to_c(const Texture& texture, std::string_view name) {
    return {.name = to_c(name),
            .sprite = to_c(texture.sprite),
            .position = to_c(texture.position),
            .anchor = static_cast<assetrt_anchor>(texture.anchor),
            .pivot = to_c(texture.pivot),
            .scale = to_c(texture.scale),
            .rotation = texture.rotation,
            .flip_x = texture.flip_x,
            .flip_y = texture.flip_y,
            .crop = to_c(texture.crop),
            .sizing = to_c(texture.sizing),
            .repeat_x = texture.repeat_x,
            .repeat_y = texture.repeat_y,
            .tint = to_c(texture.tint),
            .blend = static_cast<assetrt_blend>(texture.blend),
            .visible = texture.visible};
}

Texture texture_from_c(Call& call, const assetrt_texture_state* state) {
    if (state == nullptr) return {};
    return {.name = std::string(call.text(state->name)),
            .sprite = optional_asset<AssetKind::sprite>(call, state->sprite),
            .position = from_c(state->position),
            .anchor = from_c(call, state->anchor),
            .pivot = from_c(state->pivot),
            .scale = from_c(state->scale),
            .rotation = state->rotation,
            .flip_x = state->flip_x,
            .flip_y = state->flip_y,
            .crop = optional_box(state->crop),
            .sizing = from_c(call, state->sizing),
            .repeat_x = state->repeat_x,
            .repeat_y = state->repeat_y,
            .tint = from_c(state->tint),
            .blend = from_c(call, state->blend),
            .visible = state->visible};
}

}  // namespace
}  // namespace assetrt::c

using namespace assetrt;
using namespace assetrt::c;

assetrt_texture_state assetrt_default_texture_state(void) { return texture_to_c({}, {}); }

assetrt_status assetrt_scene_find_texture(assetrt_scene scene, const char* name, assetrt_texture* texture) {
    Call call;
    call.enter(scene);
    return call.give_named(texture, name, &Scene::find_texture);
}

assetrt_status assetrt_layer_textures(assetrt_layer layer, const assetrt_texture** textures,
                                      uint32_t* count) {
    Call call;
    const LayerId id = call.enter(layer);
    return call.give(textures, count, [&](Arena& arena) {
        return call.handles<assetrt_texture>(call.scene().textures(id), arena);
    });
}

assetrt_status assetrt_layer_add_texture(assetrt_layer layer, const assetrt_texture_state* state,
                                         assetrt_texture* texture) {
    Call call;
    const LayerId id = call.enter(layer);
    Texture added = texture_from_c(call, state);
    return call.give(texture, [&] {
        return call.handle<assetrt_texture>(call.scene().add_texture(id, std::move(added)));
    });
}

assetrt_status assetrt_texture_get_state(assetrt_texture texture, assetrt_texture_state* state) {
    Call call;
    const TextureId id = call.enter(texture);
    return call.give(state, [&] {
        const Texture& from = call.scene().texture(id);
        return texture_to_c(from, from.name);
    });
}

assetrt_status assetrt_texture_set_state(assetrt_texture texture, const assetrt_texture_state* state) {
    Call call;
    const TextureId id = call.enter(texture);
    const Texture next = texture_from_c(call, state);
    return call.run([&] { assign_keeping_id(call.scene().edit(id), next); });
}

assetrt_status assetrt_texture_free(assetrt_texture texture) { return Call().free(texture); }
