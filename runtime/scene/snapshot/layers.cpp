// Layers, and their images, textures, emitters and texts.

#include "scene/snapshot/snapshot.h"

namespace assetrt {
namespace snapshot {
namespace {

void transfer_image(Archive& archive, const World& world, LayerState& layer, GrayState LayerState::* which) {
    const bool is_walk_mask = which == &LayerState::walk_mask;
    GrayState& gray = layer.*which;
    archive(gray.origin);
    if (gray.origin) {
        if (archive.restoring()) {
            const LayerState* source = source_layer(
                world, *gray.origin,
                is_walk_mask ? +[](const LayerState& each) { return each.walk_mask.origin.has_value(); }
                             : +[](const LayerState& each) { return each.depth_map.origin.has_value(); });
            const std::string name(std::exchange(gray.origin, {})->name);
            if (source == nullptr) return archive.lacks("walk mask or depth map in the layer '" + name + "'");
            share_image(layer, *source, which);
        }
        if (is_walk_mask) archive.weigh(8 * layer.blocked_words.size());
        return;
    }
    GrayImage image = gray.image;
    std::string_view pixels(reinterpret_cast<const char*>(image.pixels.data()), image.pixels.size());
    archive(pixels);
    if (pixels.empty()) return;
    archive(image.position, image.size);
    image.pixels = {reinterpret_cast<const std::uint8_t*>(pixels.data()), pixels.size()};
    if (archive.restoring() && archive.check(is_whole(image)))
        (is_walk_mask ? use_walk_mask : use_depth_map)(layer, image);
}

// A list of handles, as their positions, which are also added to `all`.
template <class Id, class T>
void transfer_handles(Archive& archive, SlotMap<Id, T>& map, std::vector<Id>& ids,
                      std::vector<std::uint32_t>& all) {
    archive.list(ids, [&](Id& id) {
        archive(id.index);
        id = map.at(id.index);
        all.push_back(id.index);
        archive.check(map.find(id) != nullptr);
    });
}

template <class Id, class T>
bool require_all_listed(Archive& archive, SlotMap<Id, T>& map, const std::vector<std::uint32_t>& all) {
    return archive.require_all(all, map.positions(), [&](std::size_t index) {
        return map.find(map.at(static_cast<std::uint32_t>(index))) != nullptr;
    });
}

// Things of one kind, and then the list of them that each layer has.
template <class Id, class State, class Each, class ListOf>
void transfer_held(Archive& archive, World& world, SlotMap<Id, State>& map, Each each, ListOf list_of) {
    map.transfer(archive, each);
    std::vector<std::uint32_t> all;
    for (const LayerId layer : world.layer_order) {
        transfer_handles(archive, map, list_of(layer), all);
        if (!archive.ok()) return;
        for (const Id id : list_of(layer)) map[id].layer = layer;
    }
    require_all_listed(archive, map, all);
}

void transfer_texts(Archive& archive, World& world) {
    if (world.texts) world.texts->sweep();
    bool any = world.texts && world.texts->states.positions() > 0;
    archive(any);
    if (!any) return;
    if (scene_texts_of == nullptr)
        return void(archive.refuse({ErrorCode::unsupported, "it has text, so link assetrt::text"}));
    SceneTexts& texts = scene_texts_of(world);
    archive.texts = &texts;
    transfer_held(
        archive, world, texts.states, [&](TextState& state) { archive(state.text); },
        [&](LayerId layer) -> auto& { return texts.list_of(layer); });
}

}  // namespace

const LayerState* source_layer(const World& world, LayerOrigin origin, bool (*holds)(const LayerState&)) {
    if (!world.pristine) return nullptr;
    const World& source = SceneAccess::world(*world.pristine);
    const LayerState* best = nullptr;
    int best_likeness = 0;
    for (const LayerId id : source.layer_order) {
        const LayerState& state = source.layer(id);
        const int by_name = state.layer.name != origin.name ? 0 : origin.name.empty() ? 1 : 3;
        const int likeness = by_name + (state.layer.id == origin.id ? 2 : 0);
        if (likeness < 2 || likeness <= best_likeness || !holds(state)) continue;
        best = &state;
        best_likeness = likeness;
    }
    return best;
}

void share_image(LayerState& layer, const LayerState& source, GrayState LayerState::* image) {
    layer.*image = source.*image;
    if (image == &LayerState::walk_mask) layer.blocked_words = source.blocked_words;
    if (image == &LayerState::depth_map) layer.depth_key = source.depth_key;
}

void transfer_layers(Archive& archive, World& world) {
    std::size_t count = 0;
    world.layer_handles.transfer(archive, [&](std::unique_ptr<LayerState>& state) {
        if (++count > most_scene_layers)
            archive.refuse({ErrorCode::unsupported, "it is past the limit of 65,536 layers"});
        if (!archive.weigh(2048)) return;
        if (!state) state = std::make_unique<LayerState>();
        auto& [offset, collision, across] = state->contact_terms;
        archive(state->layer, state->camera_track, offset, collision, across, state->sensed_offset,
                state->had_sensors);
        transfer_image(archive, world, *state, &LayerState::walk_mask);
        transfer_image(archive, world, *state, &LayerState::depth_map);
    });
    std::vector<std::uint32_t> all;
    transfer_handles(archive, world.layer_handles, world.layer_order, all);
    if (!require_all_listed(archive, world.layer_handles, all)) return;
    world.layer_at.resize(world.layer_handles.positions());
    for (const LayerId id : world.layer_order) {
        world.layer_at[id.index] = world.layer_handles[id].get();
        world.layer(id).self = id;
    }
}

void transfer_scenery(Archive& archive, World& world) {
    transfer_held(
        archive, world, world.textures, [&](TextureState& state) { archive(state.texture); },
        [&](LayerId layer) -> auto& { return world.layer(layer).textures; });
    transfer_held(
        archive, world, world.emitters,
        [&](EmitterState& state) {
            archive(state.emitter);
            archive.weigh(96 * std::uint64_t{Particles::most_alive(state.emitter.emission,
                                                                   state.emitter.emission.burst)});
            state.particles.transfer(archive);
        },
        [&](LayerId layer) -> auto& { return world.layer(layer).emitters; });
    transfer_texts(archive, world);
}

}  // namespace snapshot

void Particles::transfer(snapshot::Archive& archive) {
    archive(born_, clock_, owed_, was_emitting_);
    archive.check(clock_ >= 0 && clock_ < 1e18 && std::abs(owed_) <= 1);
    archive.list(
        alive_,
        [&](Particle& each) {
            archive(each.serial, each.birth, each.origin, each.velocity, each.lifetime, each.spin);
            archive.check(std::abs(each.birth) < 1e30 && each.lifetime > 0);
        },
        48);
}

}  // namespace assetrt
