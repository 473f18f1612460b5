#pragma once

#include <cstdint>

#include "assetrt/scene.h"
#include "pack/pack_state.h"

namespace assetrt {

/// Ways to make a Scene that games do not need. Its handles start at `first_generation`.
struct SceneAccess {
    static Result<Scene> load(const Pack& pack, SceneId id, std::uint32_t first_generation);

    /// From the bytes of a section, which may hold anything. `id` may be none.
    static Result<Scene> read(const Pack& pack, SceneId id, LinkedBlob blob, std::uint32_t first_generation);

    /// Has a scene go on with a pack that only adds to its own.
    static void extend(Scene& scene, const Pack& pack);

    /// The camera before the game changed it.
    static const Camera& loaded_camera(const Scene& scene);
};

}  // namespace assetrt
