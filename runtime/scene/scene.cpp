#include "assetrt/scene.h"

#include <string>

#include "scene/read_scene.h"
#include "scene/world.h"

namespace assetrt {

World::World(Pack source_pack, std::uint32_t generation)
    : pack(std::move(source_pack)),
      first_generation(generation),
      layer_handles(generation),
      textures(generation),
      emitters(generation) {}

Result<Scene> Scene::load(const Pack& pack, std::string_view name) {
    const SceneId id = pack.find_scene(name);
    if (!id && !pack.damage())
        return fail(ErrorCode::not_found, "the pack has no scene named '" + std::string(name) + "'");
    return load(pack, id);
}

Result<Scene> Scene::load(const Pack& pack, SceneId id) { return SceneAccess::load(pack, id, 0); }

Scene::Scene(Pack pack) : world_(std::make_unique<World>(std::move(pack), 0)) {}
Scene::Scene(std::unique_ptr<World> world) : world_(std::move(world)) {}
Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;
Scene::~Scene() = default;

const Pack& Scene::pack() const { return world_->pack; }

std::string_view Scene::name() const { return pack().scene(world_->asset).name; }

std::span<const GroupId> Scene::groups() const { return pack().scene(world_->asset).groups; }

const SceneSettings& Scene::settings() const { return world_->settings; }
SceneSettings& Scene::settings() { return world_->settings; }
const Camera& Scene::camera() const { return world_->camera; }
Camera& Scene::camera() { return world_->camera; }
double Scene::time() const { return world_->time; }
std::span<const AnimationEvent> Scene::animation_events() const { return world_->animation_events; }
std::span<const TileContact> Scene::tile_contacts() const { return world_->tile_contacts; }
std::span<const Impact> Scene::impacts() const { return world_->impacts; }

std::function<void()>& Scene::on_stale_handle() { return world_->on_stale_handle; }

bool Scene::is_ours(Art art) const {
    const bool ours = std::visit([&](auto id) { return id.stamp == 0 || pack().has(id); }, art);
    if (!ours) report_stale_handle();
    return ours;
}

void Scene::report_stale_handle() const {
    if (world_->on_stale_handle) world_->on_stale_handle();
}

}  // namespace assetrt
