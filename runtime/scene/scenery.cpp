// The textures and emitters of layers.

#include "scene/world.h"

namespace assetrt {
namespace {

// The first texture or emitter of a name, from the back layer on.
template <class Id, class NameOf>
Id first_named(const World& world, std::vector<Id> LayerState::* list, std::string_view name,
               NameOf name_of) {
    for (const LayerId layer : world.layer_order) {
        for (const Id id : world.layer(layer).*list) {
            if (name_of(id) == name) return id;
        }
    }
    return {};
}

}  // namespace

TextureId add_texture(World& world, LayerState& layer, Texture texture) {
    return layer.textures.emplace_back(world.textures.add({std::move(texture), layer.self}));
}

EmitterId add_emitter(World& world, LayerState& layer, Emitter emitter) {
    const EmitterId id = world.emitters.add({std::move(emitter), layer.self});
    world.emitters[id].particles.advance(world.emitters[id].emitter, 0);
    return layer.emitters.emplace_back(id);
}

std::span<const TextureId> Scene::textures(LayerId layer) const {
    return is_live(layer) ? world_->layer(layer).textures : std::span<const TextureId>();
}

TextureId Scene::find_texture(std::string_view name) const {
    return first_named(*world_, &LayerState::textures, name,
                       [&](TextureId id) -> std::string_view { return texture(id).name; });
}

TextureId Scene::add_texture(LayerId layer, Texture texture) {
    return is_live(layer) && is_ours(texture.sprite)
               ? assetrt::add_texture(*world_, world_->layer(layer), std::move(texture))
               : TextureId{};
}

bool Scene::has(TextureId id) const { return world_->textures.find(id) != nullptr; }

const Texture& Scene::texture(TextureId id) const {
    return is_live(id) ? world_->textures[id].texture : world_->spare<Texture>();
}

Texture& Scene::edit(TextureId id) {
    if (!is_live(id)) return world_->spare<Texture>();
    world_->textures[id].bounds.reset();
    return world_->textures[id].texture;
}

void Scene::free(TextureId id) {
    if (!is_live(id)) return;
    std::erase(world_->layer(world_->textures[id].layer).textures, id);
    world_->textures.erase(id);
}

std::span<const EmitterId> Scene::emitters(LayerId layer) const {
    return is_live(layer) ? world_->layer(layer).emitters : std::span<const EmitterId>();
}

EmitterId Scene::find_emitter(std::string_view name) const {
    return first_named(*world_, &LayerState::emitters, name,
                       [&](EmitterId id) -> std::string_view { return emitter(id).name; });
}

EmitterId Scene::add_emitter(LayerId layer, Emitter emitter) {
    return is_live(layer) && is_ours(emitter.art)
               ? assetrt::add_emitter(*world_, world_->layer(layer), std::move(emitter))
               : EmitterId{};
}

bool Scene::has(EmitterId id) const { return world_->emitters.find(id) != nullptr; }

const Emitter& Scene::emitter(EmitterId id) const {
    return is_live(id) ? world_->emitters[id].emitter : world_->spare<Emitter>();
}

Emitter& Scene::edit(EmitterId id) {
    return is_live(id) ? world_->emitters[id].emitter : world_->spare<Emitter>();
}

void Scene::free(EmitterId id) {
    if (!is_live(id)) return;
    std::erase(world_->layer(world_->emitters[id].layer).emitters, id);
    world_->emitters.erase(id);
}

void Scene::burst(EmitterId id, std::uint32_t count) {
    if (is_live(id)) world_->emitters[id].particles.burst(world_->emitters[id].emitter, count);
}

std::size_t Scene::particle_count(EmitterId id) const {
    return is_live(id) ? world_->emitters[id].particles.count() : 0;
}

}  // namespace assetrt
