#pragma once

#include <cstdint>
#include <vector>

#include "model/scene.h"

namespace assetc {

/// The bytes of a linked scene's section, as schemas/scene.fbs defines them.
std::vector<std::uint8_t> write_scene(const Scene& scene);

struct CheckedScene {
    std::vector<std::uint8_t> bytes;
    const char* limit_passed = nullptr;  ///< In words. If there is one, the runtime would refuse the scene.
};

/// As write_scene, with the runtime's own test of its limits.
CheckedScene write_checked_scene(const Scene& scene);

}  // namespace assetc
