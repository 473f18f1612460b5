#pragma once

#include <compare>
#include <cstdint>

#include "assetrt/detail.h"

namespace assetrt {

/// Names something in the scene that gave it out. Once that is freed the handle is stale for good, even if
/// its place is used again. Its two numbers serve to compare and hash it, and mean nothing else.
template <class Tag>
struct Handle {
    static constexpr std::uint32_t none = 0xffffffff;

    std::uint32_t index = none;
    std::uint32_t generation = 0;

    /// Whether it ever named anything. Scene::has says whether it still does.
    constexpr explicit operator bool() const { return index != none; }
    auto operator<=>(const Handle&) const = default;
};

/// Handles to a scene's objects, layers, textures, emitters and texts.
using ObjectId = Handle<detail::ObjectTag>;
using LayerId = Handle<detail::LayerTag>;
using TextureId = Handle<detail::TextureTag>;
using EmitterId = Handle<detail::EmitterTag>;
using TextId = Handle<detail::TextTag>;

}  // namespace assetrt
