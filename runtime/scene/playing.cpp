// What objects show, and how far it has played.

#include <string>

#include "scene/world.h"

namespace assetrt {
namespace {

bool answers_to(const Pack& pack, Art art, std::string_view name) {
    const auto* id = std::get_if<AnimationId>(&art);
    const std::string_view whole =
        id != nullptr ? pack.animation(*id).name : pack.sprite(*std::get_if<SpriteId>(&art)).name;
    if (id != nullptr && pack.animation(*id).title == name) return true;
    const std::size_t hash = whole.rfind('#');
    return whole == name || (hash != std::string_view::npos && whole.substr(hash + 1) == name);
}

// The animation `name` of the file that some art comes from. `hero.ase#sword#run` tries its own parts, then
// those of `hero.ase#sword`, and then those of `hero.ase`.
AnimationId sibling_named(World& world, Art art, std::string_view name) {
    const auto* id = std::get_if<AnimationId>(&art);
    std::string_view stem =
        id != nullptr ? world.pack.animation(*id).name : world.pack.sprite(*std::get_if<SpriteId>(&art)).name;
    while (!stem.empty()) {
        world.scratch.name.assign(stem).append(1, '#').append(name);
        if (const AnimationId found = world.pack.find_animation(world.scratch.name)) return found;
        const std::size_t hash = stem.rfind('#');
        stem = stem.substr(0, hash != std::string_view::npos ? hash : 0);
    }
    return {};
}

}  // namespace

std::optional<Animator> animator_for(const Pack& pack, Art art) {
    const auto* id = std::get_if<AnimationId>(&art);
    if (id == nullptr) return std::nullopt;
    const Animation& animation = pack.animation(*id);
    const bool ends = animation.playback == Playback::once || animation.repeat > 0;
    if (animation.frames.size() < (ends ? 1U : 2U)) return std::nullopt;
    return Animator(animation);
}

void start_playing(World& world, std::uint32_t index, const Animator& animator) {
    world.slots[index].playing = static_cast<std::uint32_t>(world.playing.size());
    world.playing.push_back({animator, index, playing_speed(world.objects[index])});
}

void stop_playing(World& world, std::uint32_t index) {
    const std::uint32_t at = world.slots[index].playing;
    if (at == no_index) return;
    world.playing[at] = world.playing.back();
    world.slots[world.playing[at].index].playing = at;
    world.playing.pop_back();
    world.slots[index].playing = no_index;
}

void refit_pose(World& world, std::uint32_t index) {
    const Slot& slot = world.slots[index];
    fit_pose(world.pack, *slot.traits, showing_frame(world, index), slot.first_art, world.poses[index]);
    touch(world, index);
}

Result<> Scene::play(ObjectId id, std::string_view clip) {
    if (!is_live(id)) return stale_handle();
    const auto clips = world_->slots[id.index].traits->def.clips;
    for (const Clip& candidate : clips) {
        if (candidate.name == clip) return play(id, candidate.art);
    }
    for (const Clip& candidate : clips) {
        if (answers_to(pack(), candidate.art, clip)) return play(id, candidate.art);
    }
    const Slot& slot = world_->slots[id.index];
    if (answers_to(pack(), slot.art, clip) && !clip.empty()) return {};
    for (const Art shown : {slot.art, slot.first_art}) {
        if (const AnimationId tag = sibling_named(*world_, shown, clip)) return play(id, tag);
    }
    return fail(ErrorCode::not_found,
                "object " + std::to_string(id_of(id)) + " has no clip named '" + std::string(clip) + "'");
}

Result<> Scene::play(ObjectId id, Art art) {
    if (!is_live(id)) return stale_handle();
    World& world = *world_;
    Slot& slot = world.slots[id.index];
    if (!is_ours(art)) return fail(ErrorCode::not_found, "the id is of another pack's sprite or animation");
    if (art != Art{} && !first_frame(world.pack, art).sprite) {
        return fail(ErrorCode::not_found, "the scene's pack has no such sprite or animation");
    }
    if (art == slot.art) return {};
    slot.art = art;
    if (slot.first_art == Art{}) slot.first_art = art;
    stop_playing(world, id.index);
    if (const auto fresh = animator_for(world.pack, art)) start_playing(world, id.index, *fresh);
    refit_pose(world, id.index);
    return {};
}

void Scene::seek(ObjectId id, double seconds) {
    if (!is_live(id) || world_->slots[id.index].playing == no_index) return;
    Playing& playing = world_->playing[world_->slots[id.index].playing];
    playing.animator.seek(seconds);
    playing.announced = false;
    refit_pose(*world_, id.index);
}

Art Scene::art(ObjectId id) const { return is_live(id) ? world_->slots[id.index].art : Art{}; }

Animator Scene::animator(ObjectId id) const {
    if (!is_live(id)) return {};
    const Slot& slot = world_->slots[id.index];
    if (slot.playing != no_index) return world_->playing[slot.playing].animator;
    const auto* animation = std::get_if<AnimationId>(&slot.art);
    return animation != nullptr ? Animator(pack().animation(*animation)) : Animator();
}

}  // namespace assetrt
