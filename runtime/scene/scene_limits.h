// The limits of a scene. The runtime tests them before it loads one, and the compiler before it stores one.
#pragma once

#include <cstddef>
#include <span>

namespace assetrt {

/// The limit that a scene's section is past, in words; null if there is none. The section must have passed
/// the FlatBuffers verifier.
const char* scene_limit_passed(std::span<const std::byte> section);

inline constexpr const char* crossings_limit = "262,144 crossings of polygons with themselves";

}  // namespace assetrt
