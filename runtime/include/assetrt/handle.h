#pragma once

#include <compare>
#include <cstdint>

namespace assetrt {

/// Names something in the scene that gave it out. Once that is freed the handle is stale for good, even if
/// its place is used again.
template <class Tag>
struct Handle {
    static constexpr std::uint32_t none = 0xffffffff;

    std::uint32_t index = none;
    std::uint32_t generation = 0;

    /// Whether it ever named anything. Scene::has says whether it still does.
    constexpr explicit operator bool() const { return index != none; }
    auto operator<=>(const Handle&) const = default;
};

using ObjectId = Handle<struct ObjectTag>;
using LayerId = Handle<struct LayerTag>;
using TextureId = Handle<struct TextureTag>;
using EmitterId = Handle<struct EmitterTag>;

}  // namespace assetrt
