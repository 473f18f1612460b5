#pragma once

#include <compare>
#include <cstdint>

#include "assetrt/detail.h"

namespace assetrt {

/// The number of something in one pack, from 0. Numbers change from build to build; names do not.
template <class Tag>
struct AssetId {
    static constexpr std::uint32_t none = 0xffffffff;

    std::uint32_t index = none;

    /// Whether it names anything. The default does not.
    constexpr explicit operator bool() const { return index != none; }
    auto operator<=>(const AssetId&) const = default;
};

/// Positions in Pack::sprites, animations, scenes, data_files, pages and groups.
using SpriteId = AssetId<detail::SpriteTag>;
using AnimationId = AssetId<detail::AnimationTag>;
using SceneId = AssetId<detail::SceneTag>;
using DataId = AssetId<detail::DataTag>;
using PageId = AssetId<detail::PageTag>;
using GroupId = AssetId<detail::GroupTag>;

}  // namespace assetrt
