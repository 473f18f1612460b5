// One step of time.

#include <algorithm>
#include <cmath>

#include "scene/world.h"

namespace assetrt {
namespace {

void report_frames(World& world, const Playing& playing, std::uint64_t first_step, bool just_finished) {
    const Animator& animator = playing.animator;
    const AnimationId id = *std::get_if<AnimationId>(&world.slots[playing.index].art);
    const Animation& animation = world.pack.animation(id);
    const auto report = [&](AnimationEvent::Kind kind, std::size_t frame) {
        world.animation_events.push_back({kind, world.handle(playing.index), id,
                                          static_cast<std::uint32_t>(frame), animation.frames[frame].name});
    };
    const std::uint64_t end = animator.changes() + 1;
    const std::uint64_t most = std::max<std::uint64_t>(2 * animation.frames.size(), 16);
    for (std::uint64_t step = end - std::min(end - first_step, most); step < end; ++step) {
        report(AnimationEvent::Kind::frame_entered, animator.frame_after(step));
    }
    if (just_finished) report(AnimationEvent::Kind::finished, animator.frame_index());
}

void advance_animations(World& world, float seconds) {
    world.animation_events.clear();
    for (Playing& playing : world.playing) {
        Animator& animator = playing.animator;
        const std::uint64_t before = animator.changes();
        const bool had_finished = animator.finished() && playing.announced;
        animator.advance(double{seconds} * playing.speed);
        if (playing.announced && animator.changes() == before && animator.finished() == had_finished)
            continue;

        report_frames(world, playing, playing.announced ? before + 1 : before,
                      animator.finished() && !had_finished);
        playing.announced = true;
        if (animator.changes() == before) continue;
        const Slot& slot = world.slots[playing.index];
        show_frame(world.pack, *slot.traits, animator.frame(), world.poses[playing.index]);
        if (slot.awake == no_index || slot.collidable || slot.tied) touch(world, playing.index);
    }
}

// How far the object's own direction and speed take it.
Vec2 own_way(const Object& object, float seconds) {
    const float squared = dot(object.direction, object.direction);
    const float distance = object.speed * seconds;
    if (squared > 1e-12F && squared < 1e12F) return object.direction / std::sqrt(squared) * distance;
    return normalized(object.direction) * distance;
}

// The same angle, within half a turn of 0.
float short_way_round(float degrees) {
    if (std::abs(degrees) <= 180) return degrees;
    return std::isfinite(degrees) ? std::remainder(degrees, 360.0F) : 0;
}

void apply_motion(World& world, std::uint32_t index, float seconds) {
    Object& object = world.objects[index];
    if (object.spin != 0 && std::isfinite(object.rotation)) {
        // Kept small, because a float that has counted many turns has no room for fractions.
        const float turned = object.rotation + object.spin * seconds;
        if (std::isfinite(turned))
            object.rotation = std::abs(turned) < 360 ? turned : std::fmod(turned, 360.0F);
        if (object.collidable) touch(world, index);
    }
    if (object.speed == 0) return;
    const Vec2 way = own_way(object, seconds);
    if (object.collidable) {
        const Move move = move_object(world, index, way, world.slots[index].traits->def.on_hit);
        world.impacts.insert(world.impacts.end(), move.impacts().begin(), move.impacts().end());
    } else if (const Vec2 next = object.position + way; is_finite(next)) {
        object.position = next;
    }
}

void advance_objects(World& world, LayerState& layer, float seconds) {
    bool any_fell_asleep = false;
    const bool any_tied = !world.ties.empty();
    // NOLINTNEXTLINE(modernize-loop-convert): what is pushed or carried wakes, and joins the list.
    for (std::size_t i = 0; i < layer.awake.size(); ++i) {
        const std::uint32_t index = layer.awake[i].index;
        if (index == no_index) continue;
        const Object& object = world.objects[index];
        if (layer.awake[i].arrived) layer.awake[i] = {index, object.position, object.rotation};
        apply_motion(world, index, seconds);
        if (any_tied && world.slots[index].tied && (object.speed != 0 || object.spin != 0))
            touch(world, index);
        Awake& awake = layer.awake[i];
        const Vec2 step = object.position - awake.position;
        awake.step = is_finite(step) ? step : Vec2{};
        awake.turn_step = short_way_round(object.rotation - awake.rotation);
        awake.position = object.position;
        awake.rotation = object.rotation;

        const bool driven = (object.speed != 0 && object.direction != Vec2{}) || object.spin != 0;
        if (driven || awake.step != Vec2{} || awake.turn_step != 0) continue;
        if (!object.collidable) file_object(world, index);
        world.slots[index].awake = no_index;
        awake.index = no_index;
        any_fell_asleep = true;
    }
    if (any_fell_asleep || layer.freed_awake > 0) compact_awake(world, layer);
}

// Adds to the steps of those that were moved after their own turn.
void finish_displaced(World& world) {
    for (const std::uint32_t index : world.displaced) {
        Slot& slot = world.slots[index];
        slot.displaced = false;
        slot.carrier = no_index;
        if (slot.awake == no_index) continue;
        Awake& awake = world.layer_of(index).awake[slot.awake];
        const Object& object = world.objects[index];
        if (const Vec2 more = object.position - awake.position; is_finite(more)) awake.step += more;
        awake.turn_step += short_way_round(object.rotation - awake.rotation);
        awake.position = object.position;
        awake.rotation = object.rotation;
    }
    world.displaced.clear();
}

// The offset follows from the time alone, so a shake is the same on every run.
void advance_shake(Camera& camera, double time, float seconds) {
    if (camera.shake == 0 || seconds == 0) return;
    const float left = camera.shake_seconds - seconds;
    const float strength = camera.shake;
    const bool goes_on = left > 0 && std::isfinite(left + strength);
    camera.shake = goes_on ? strength * (left / camera.shake_seconds) : 0;
    camera.shake_seconds = goes_on ? left : 0;
    // Two waves whose frequencies share no factor, fast enough to read as a rattle at 30 steps a second.
    const auto wave = [&](double hertz) {
        return unit_vector(static_cast<float>(std::fmod(time * hertz, 1.0) * 360)).y;
    };
    camera.shake_offset = goes_on ? Vec2{wave(13.1), wave(10.7)} * strength : Vec2{};
}

void advance_camera(const World& world, Camera& camera, CameraTrack& track, float seconds) {
    advance_shake(camera, world.time, seconds);
    follow_object(world, camera, track, seconds);
    const Vec2 step = camera.position - track.position.value_or(camera.position);
    track = {camera.position, camera.anchor,
             camera.anchor == track.anchor && is_finite(step) ? step : Vec2{}};
}

}  // namespace

void compact_awake(World& world, LayerState& layer) {
    std::uint32_t kept = 0;
    for (const Awake& awake : layer.awake) {
        if (awake.index == no_index) continue;
        if (&awake != &layer.awake[kept]) {
            layer.awake[kept] = awake;
            world.slots[awake.index].awake = kept;
        }
        ++kept;
    }
    layer.awake.resize(kept);
    layer.freed_awake = 0;
}

void follow_object(const World& world, Camera& camera, CameraTrack& track, float seconds) {
    if (!world.has(camera.follow)) return;
    const std::uint32_t index = camera.follow.index;
    Vec2 target = world.objects[index].position + world.layer_of(index).layer.offset +
                  body_of(world, index).center() + camera.follow_offset;
    if (!is_finite(target)) return;
    constexpr Vec2 middle{0.5F, 0.5F};
    if (camera.anchor != middle || !is_finite(camera.position)) track = {};
    if (track.position && camera.dead_zone != Vec2{}) {
        const auto beyond = [](float way, float zone) {
            return zone > 0 ? way - std::clamp(way, -zone / 2, zone / 2) : way;
        };
        const Vec2 way = target - camera.position;
        target = camera.position + Vec2{beyond(way.x, camera.dead_zone.x), beyond(way.y, camera.dead_zone.y)};
    }
    const bool trails = track.position && camera.lag > 0;
    camera.position =
        trails ? camera.position + (target - camera.position) * (seconds / (camera.lag + seconds)) : target;
    camera.anchor = middle;
}

void Scene::teleport(ObjectId id, Vec2 position) {
    if (!is_live(id)) return;
    World& world = *world_;
    edit(id).position = position;
    jump_ties(world, id.index);

    const auto jump = [&](Camera& each, CameraTrack& track) {
        if (each.follow != id) return;
        track = {};
        follow_object(world, each, track, 0);
    };
    jump(world.camera, world.camera_track);
    for (const LayerId each : world.layer_order) {
        LayerState& state = world.layer(each);
        if (state.layer.camera) jump(*state.layer.camera, state.camera_track);
    }
}

void Scene::shake(float pixels, float seconds) {
    Camera& shaken = camera();
    if (!(pixels >= shaken.shake && seconds > 0)) return;
    shaken.shake = pixels;
    shaken.shake_seconds = seconds;
}

void Scene::update(float seconds) {
    World& world = *world_;
    if (!(seconds > 0) || !std::isfinite(seconds) || world.settings.paused) seconds = 0;
    world.time += seconds;
    world.last_step = seconds;
    world.impacts.clear();

    absorb_edits(world);
    advance_animations(world, seconds);
    follow_edits(world);
    for (const LayerId id : world.layer_order) advance_objects(world, world.layer(id), seconds);
    follow_edits(world);
    finish_displaced(world);
    find_contacts(world);

    advance_camera(world, world.camera, world.camera_track, seconds);
    for (const LayerId id : world.layer_order) {
        LayerState& state = world.layer(id);
        if (state.layer.camera) advance_camera(world, *state.layer.camera, state.camera_track, seconds);
        for (const EmitterId each : state.emitters) {
            world.emitters[each].particles.advance(world.emitters[each].emitter, seconds);
        }
    }
}

}  // namespace assetrt
