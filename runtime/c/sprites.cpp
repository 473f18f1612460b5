// Sprites and animations.

#include "c/convert.h"

namespace assetrt::c {
namespace {

// Sprites and frames both have these.
template <class To, class From>
void set_boxes_and_points(To& out, const From& from, Arena& arena) {
    set_array(out.hit_boxes, out.hit_box_count, arena.map(from.hit_boxes, [](const HitBox& each) {
        return assetrt_hit_box{to_c(each.name), to_c(each.box)};
    }));
    set_array(out.points, out.point_count, arena.map(from.points, [](const NamedPoint& each) {
        return assetrt_named_point{to_c(each.name), to_c(each.position)};
    }));
}

assetrt_animation_frame frame_to_c(const Frame& frame, Arena& arena) {
    assetrt_animation_frame out{.name = to_c(frame.name),
                                .sprite = to_c(frame.sprite),
                                .ms = frame.ms,
                                .box = to_c(frame.box),
                                .pivot = to_c(frame.pivot),
                                .sound = to_c(frame.sound)};
    set_boxes_and_points(out, frame, arena);
    return out;
}

// The pack gives an empty entry for one that is damaged.
template <class Entry>
const Entry& undamaged(Call& call, const Entry& entry) {
    if (const auto damage = entry.name.empty() ? call.pack().damage() : std::nullopt) call.fail(*damage);
    return entry;  // NOLINT(bugprone-return-const-ref-from-parameter): the pack holds it.
}

}  // namespace

assetrt_playhead playhead_to_c(Art art, const Frame& frame, const Animator& animator, Arena& arena) {
    return {.art = to_c(art),
            .frame = frame_to_c(frame, arena),
            .frame_index = static_cast<std::uint32_t>(animator.frame_index()),
            .seconds = animator.time(),
            .finished = animator.finished()};
}

}  // namespace assetrt::c

using namespace assetrt;
using namespace assetrt::c;

assetrt_status assetrt_pack_sprite(assetrt_pack pack, assetrt_asset asset, assetrt_sprite* sprite) {
    Call call;
    call.enter(pack);
    const SpriteId id = asset_from_c<AssetKind::sprite>(call, asset);
    return call.give(sprite, [&](Arena& arena) {
        const Sprite& from = undamaged(call, call.pack().sprite(id));
        assetrt_sprite out{.size = to_c(from.size),
                           .trim = to_c(from.trim),
                           .page = static_cast<std::int32_t>(from.page.index),
                           .rect = to_c(from.rect),
                           .scale = from.scale,
                           .rotated = from.rotated,
                           .mirror_x = from.mirror_x,
                           .mirror_y = from.mirror_y,
                           .is_glyph = from.is_glyph,
                           .box = to_c(from.box),
                           .pivot = to_c(from.pivot),
                           .has_pivot = from.has_pivot,
                           .nine_slice = to_c(from.nine_slice.value_or(Borders{}))};
        set_boxes_and_points(out, from, arena);
        set_array(out.properties, out.property_count, to_c(from.properties, arena));
        return out;
    });
}

assetrt_status assetrt_pack_animation(assetrt_pack pack, assetrt_asset asset, assetrt_animation* animation) {
    Call call;
    call.enter(pack);
    const AnimationId id = asset_from_c<AssetKind::animation>(call, asset);
    return call.give(animation, [&](Arena& arena) {
        const Animation& from = undamaged(call, call.pack().animation(id));
        assetrt_animation out{.title = to_c(from.title),
                              .playback = static_cast<assetrt_playback>(from.playback),
                              .passes = from.repeat};
        set_array(out.frames, out.frame_count,
                  arena.map(from.frames, [&](const Frame& frame) { return frame_to_c(frame, arena); }));
        set_array(out.properties, out.property_count, to_c(from.properties, arena));
        return out;
    });
}

assetrt_status assetrt_pack_animate(assetrt_pack pack, assetrt_asset animation, double seconds,
                                    assetrt_playhead* playhead) {
    Call call;
    call.enter(pack);
    const AnimationId id = asset_from_c<AssetKind::animation>(call, animation);
    return call.give(playhead, [&](Arena& arena) {
        Animator animator(undamaged(call, call.pack().animation(id)));
        animator.seek(seconds);
        return playhead_to_c(id, animator.frame(), animator, arena);
    });
}
