// Layers.

#include "c/convert.h"

namespace assetrt::c {
namespace {

assetrt_layer_state layer_to_c(const Layer& layer) {
    return {.name = to_c(layer.name),
            .type = to_c(layer.type),
            .visible = layer.visible,
            .collision = layer.collision,
            .offset = to_c(layer.offset),
            .parallax = to_c(layer.parallax),
            .zoom = layer.zoom,
            .tint = to_c(layer.tint),
            .blend = static_cast<assetrt_blend>(layer.blend),
            .order = static_cast<assetrt_draw_order>(layer.order),
            .shader = to_c(layer.shader),
            .has_camera = layer.camera.has_value(),
            .camera = assetrt_default_camera()};
}

// What C cannot set stays as it is in `layer`.
Layer layer_from_c(Call& call, const assetrt_layer_state* state, Layer layer = {}) {
    const assetrt_layer_state from = or_default(state, assetrt_default_layer_state);
    layer.name = call.text(from.name);
    layer.type = call.text(from.type);
    layer.parent = call.optional(from.parent);
    layer.visible = from.visible;
    layer.collision = from.collision;
    layer.offset = from_c(from.offset);
    layer.parallax = from_c(from.parallax);
    layer.zoom = from.zoom;
    layer.tint = from_c(from.tint);
    layer.blend = from_c(call, from.blend);
    layer.order = call.choice(from.order, DrawOrder::file, "layer's order");
    layer.shader = shader_from_c(from.shader);
    layer.camera = from.has_camera ? std::optional(from_c(call, &from.camera)) : std::nullopt;
    return layer;
}

assetrt_status add_layer(Call& call, const assetrt_layer_state* state, LayerId behind, assetrt_layer* added) {
    Layer layer = layer_from_c(call, state);
    return call.give(
        added, [&] { return call.handle<assetrt_layer>(call.scene().add_layer(std::move(layer), behind)); });
}

}  // namespace
}  // namespace assetrt::c

using namespace assetrt;
using namespace assetrt::c;

assetrt_layer_state assetrt_default_layer_state(void) {
    assetrt_layer_state state = layer_to_c({});
    state.name = state.type = {};
    return state;
}

assetrt_status assetrt_scene_layers(assetrt_scene scene, const assetrt_layer** layers, uint32_t* count) {
    Call call;
    call.enter(scene);
    return call.give(layers, count,
                     [&](Arena& arena) { return call.handles<assetrt_layer>(call.scene().layers(), arena); });
}

assetrt_status assetrt_scene_find_layer(assetrt_scene scene, const char* name, assetrt_layer* layer) {
    Call call;
    call.enter(scene);
    return call.give_named(layer, name, &Scene::find_layer);
}

assetrt_status assetrt_scene_add_layer(assetrt_scene scene, const assetrt_layer_state* state,
                                       assetrt_layer* layer) {
    Call call;
    call.enter(scene);
    return add_layer(call, state, {}, layer);
}

assetrt_status assetrt_layer_add_behind(assetrt_layer layer, const assetrt_layer_state* state,
                                        assetrt_layer* added) {
    Call call;
    return add_layer(call, state, call.enter(layer), added);
}

assetrt_status assetrt_layer_get_state(assetrt_layer layer, assetrt_layer_state* state) {
    Call call;
    const LayerId id = call.enter(layer);
    return call.give(state, [&] {
        const Layer& from = call.scene().layer(id);
        assetrt_layer_state out = layer_to_c(from);
        out.parent = call.live_handle<assetrt_layer>(from.parent);
        if (from.camera) out.camera = to_c(call, *from.camera);
        return out;
    });
}

assetrt_status assetrt_layer_set_state(assetrt_layer layer, const assetrt_layer_state* state) {
    Call call;
    const LayerId id = call.enter(layer);
    const Layer next = call.ok() ? layer_from_c(call, state, call.scene().layer(id)) : Layer{};
    return call.run([&] { call.scene().edit(id) = next; });
}

assetrt_status assetrt_layer_properties(assetrt_layer layer, const assetrt_property** properties,
                                        uint32_t* count) {
    Call call;
    const LayerId id = call.enter(layer);
    return call.give(properties, count,
                     [&](Arena& arena) { return to_c(call.scene().layer(id).properties, arena); });
}

assetrt_status assetrt_layer_world_to_view(assetrt_layer layer, assetrt_vec2 point, const assetrt_view* view,
                                           assetrt_vec2* in_view) {
    Call call;
    const LayerId id = call.enter(layer);
    const View through = from_c(call, view);
    return call.give(in_view, [&] { return to_c(call.scene().view_transform(id, through) * from_c(point)); });
}

assetrt_status assetrt_layer_view_to_world(assetrt_layer layer, assetrt_vec2 point, const assetrt_view* view,
                                           assetrt_vec2* in_world) {
    Call call;
    const LayerId id = call.enter(layer);
    const View through = from_c(call, view);
    return call.give(in_world,
                     [&] { return to_c(inverse(call.scene().view_transform(id, through)) * from_c(point)); });
}

assetrt_status assetrt_layer_free(assetrt_layer layer) { return Call().free(layer); }
