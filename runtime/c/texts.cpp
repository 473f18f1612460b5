// The texts of layers.

#include "c/convert.h"

namespace assetrt::c {
namespace {

// Its style views colours that last only for the call.
Text text_from_c(Call& call, const assetrt_text_state* state) {
    if (state == nullptr) return {};
    return {.name = std::string(call.text(state->name)),
            .font = checked_kind(call, state->font) ? font_from_c(call, state->font) : Font(),
            .text = std::string(call.text(state->text)),
            .position = from_c(state->position),
            .style = from_c(call, &state->style),
            .rotation = state->rotation,
            .object = call.optional(state->object),
            .blend = from_c(call, state->blend),
            .visible = state->visible};
}

void keep_colors(OpenScene& open, TextId id) {
    if (open.text_colors.size() <= id.index) open.text_colors.resize(id.index + 1);
    std::span<const ColorRange>& colors = open.scene.edit(id).style.colors;
    open.text_colors[id.index].assign(colors.begin(), colors.end());
    colors = open.text_colors[id.index];
}

}  // namespace
}  // namespace assetrt::c

using namespace assetrt;
using namespace assetrt::c;

assetrt_text_state assetrt_default_text_state(void) {
    return {.style = assetrt_default_text_style(), .visible = true};
}

assetrt_status assetrt_scene_find_text(assetrt_scene scene, const char* name, assetrt_text* text) {
    Call call;
    call.enter(scene);
    return call.give_named(text, name, &Scene::find_text);
}

assetrt_status assetrt_layer_texts(assetrt_layer layer, const assetrt_text** texts, uint32_t* count) {
    Call call;
    const LayerId id = call.enter(layer);
    return call.give(texts, count,
                     [&](Arena& arena) { return call.handles<assetrt_text>(call.scene().texts(id), arena); });
}

assetrt_status assetrt_layer_add_text(assetrt_layer layer, const assetrt_text_state* state,
                                      assetrt_text* text) {
    Call call;
    const LayerId id = call.enter(layer);
    Text given = text_from_c(call, state);
    return call.give(text, [&] {
        const TextId added = call.scene().add_text(id, std::move(given));
        if (call.require(static_cast<bool>(added), "the text's object or font is not of this scene"))
            keep_colors(call.open_scene(), added);
        return call.handle<assetrt_text>(added);
    });
}

assetrt_status assetrt_text_get_state(assetrt_text text, assetrt_text_state* state) {
    Call call;
    const TextId id = call.enter(text);
    return call.give(state, [&](Arena& arena) {
        const Text& from = call.scene().text(id);
        return assetrt_text_state{.name = to_c(from.name),
                                  .font = to_c(from.font.id()),
                                  .text = to_c(from.text),
                                  .position = to_c(from.position),
                                  .style = to_c(from.style, arena),
                                  .rotation = from.rotation,
                                  .object = call.handle<assetrt_object>(from.object),
                                  .blend = static_cast<assetrt_blend>(from.blend),
                                  .visible = from.visible};
    });
}

assetrt_status assetrt_text_set_state(assetrt_text text, const assetrt_text_state* state) {
    Call call;
    const TextId id = call.enter(text);
    const Text next = text_from_c(call, state);
    return call.run([&] {
        assign_keeping_id(call.scene().edit(id), next);
        keep_colors(call.open_scene(), id);
    });
}

assetrt_status assetrt_text_free(assetrt_text text) { return Call().free(text); }
