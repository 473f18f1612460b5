#pragma once

#include <cstdint>
#include <vector>

#include "model/scene.h"

namespace assetc {

/// The bytes of a linked scene's section, as schemas/scene.fbs defines them.
std::vector<std::uint8_t> write_scene(const Scene& scene);

}  // namespace assetc
