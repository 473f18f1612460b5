// Draw lists.

#include "assetrt/batcher.h"
#include "c/convert.h"
#include "c/frame_backend.h"

namespace assetrt::c {
namespace {

struct OpenDrawList {
    static constexpr HandleKind kind = HandleKind::draw_list;

    /// Hands the quads so far to the back end, and keeps the style.
    Result<> flush() {
        const DrawState style = list.state();
        Result<> drawn = batcher.draw(list);
        list.clear();
        list.set_state(style);
        return drawn;
    }

    PackBytes bytes;
    Pack pack;
    FrameBackend backend;
    Batcher batcher{pack, backend};
    DrawList list;
    std::vector<GroupId> needed;  ///< By the scenes of this frame.
};

OpenDrawList* enter_list(Call& call, assetrt_draw_list list) {
    auto* const open = call.find<OpenDrawList>(list.id);
    if (open == nullptr) return nullptr;
    call.enter(open->pack, open->bytes);
    open->backend.begin();
    return open;
}

}  // namespace
}  // namespace assetrt::c

using namespace assetrt;
using namespace assetrt::c;

assetrt_status assetrt_draw_list_create(assetrt_pack pack, assetrt_alpha alpha, assetrt_draw_list* list) {
    Call call;
    call.enter(pack);
    const Alpha wanted = from_c(call, alpha);
    return call.give_new(list, [&] {
        // NOLINTNEXTLINE(modernize-make-shared): a back end cannot be moved.
        return add_handle(OpenDrawList::kind, std::shared_ptr<OpenDrawList>(new OpenDrawList{
                                                  call.pack_bytes(), call.pack(), FrameBackend(wanted)}));
    });
}

assetrt_status assetrt_draw_list_close(assetrt_draw_list list) { return Call().close<OpenDrawList>(list.id); }

assetrt_status assetrt_draw_list_load(assetrt_draw_list list, assetrt_scene scene) {
    Call call;
    OpenDrawList* open = enter_list(call, list);
    call.enter(scene);
    return call.run([&] { call.take(open->batcher.load(call.scene().groups())); });
}

assetrt_status assetrt_draw_list_add_scene(assetrt_draw_list list, assetrt_scene scene,
                                           const assetrt_view* view) {
    Call call;
    OpenDrawList* open = enter_list(call, list);
    call.enter(scene);
    const View through = from_c(call, view);
    return call.run([&] {
        const Scene& drawn = call.scene();
        const DrawState style = open->list.state();
        open->list.set_state({});
        if (const auto background = drawn.settings().background)
            open->list.fill({{}, through.size}, *background);
        drawn.draw(open->list, through);
        open->list.set_state(style);
        open->needed.insert(open->needed.end(), drawn.groups().begin(), drawn.groups().end());
        // The list views the scene's depth maps, and the scene may be closed before the frame is finished.
        call.take(open->flush());
    });
}

assetrt_status assetrt_draw_list_add_sprite(assetrt_draw_list list, assetrt_asset sprite,
                                            assetrt_transform transform, assetrt_color tint) {
    Call call;
    OpenDrawList* open = enter_list(call, list);
    const SpriteId id = asset_from_c<AssetKind::sprite>(call, sprite);
    return call.run([&] { open->list.add({from_c(transform), id, from_c(tint)}); });
}

assetrt_status assetrt_draw_list_add_panel(assetrt_draw_list list, assetrt_asset sprite, assetrt_box box,
                                           assetrt_color tint) {
    Call call;
    OpenDrawList* open = enter_list(call, list);
    const SpriteId id = asset_from_c<AssetKind::sprite>(call, sprite);
    return call.run([&] {
        open->list.add_sized({place(from_c(box.min)), id, from_c(tint)}, open->pack.sprite(id),
                             from_c(box).size());
    });
}

assetrt_status assetrt_draw_list_add_text(assetrt_draw_list list, assetrt_asset font, const char* text,
                                          assetrt_transform transform, const assetrt_text_style* style) {
    Call call;
    OpenDrawList* open = enter_list(call, list);
    const Font loaded = font_from_c(call, font);
    const std::string_view words = call.text(text);
    const TextStyle look = from_c(call, style);
    return call.run([&] { add_text(open->list, loaded, words, from_c(transform), look); });
}

assetrt_status assetrt_draw_list_add_box(assetrt_draw_list list, assetrt_box box, assetrt_color color) {
    Call call;
    OpenDrawList* open = enter_list(call, list);
    return call.run([&] { open->list.fill(from_c(box), from_c(color)); });
}

assetrt_status assetrt_draw_list_set_style(assetrt_draw_list list, assetrt_blend blend, uint32_t shader) {
    Call call;
    OpenDrawList* open = enter_list(call, list);
    const DrawState style{.blend = from_c(call, blend), .shader = shader_from_c(shader)};
    return call.run([&] { open->list.set_state(style); });
}

assetrt_status assetrt_draw_list_finish(assetrt_draw_list list, assetrt_frame* frame) {
    Call call;
    OpenDrawList* open = enter_list(call, list);
    call.require(frame != nullptr, "the pointer for the frame is NULL, so its uploads would be lost");
    return call.give(frame, [&] {
        call.take(open->flush());
        open->list.clear();
        open->batcher.follow(open->needed);
        open->needed.clear();
        if (call.ok()) return open->backend.finish();
        open->backend.drop_quads();
        return assetrt_frame{};
    });
}
