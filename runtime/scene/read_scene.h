#pragma once

#include <cstdint>

#include "assetrt/scene.h"
#include "pack/pack_state.h"

namespace assetrt {

inline constexpr std::size_t most_scene_layers = std::size_t{1} << 16;

/// Ways to make a Scene that games do not need. Its handles start at `first_generation`.
struct SceneAccess {
    static Result<Scene> load(const Pack& pack, SceneId id, std::uint32_t first_generation);

    /// From the bytes of a section, which may hold anything. `id` may be none.
    static Result<Scene> read(const Pack& pack, SceneId id, LinkedBlob blob, std::uint32_t first_generation);

    /// Has a scene go on with a pack that only adds to its own.
    static void extend(Scene& scene, const Pack& pack);

    static Scene empty(const Pack& pack, std::uint32_t first_generation);
    static detail::World& world(const Scene& scene) { return *scene.world_; }

    /// What Scene::hot_reload would make of a scene.
    static Result<Scene> hot_reloaded(const Scene& scene, const Pack& pack);

    /// The camera before the game changed it.
    static const Camera& loaded_camera(const Scene& scene);
};

}  // namespace assetrt
