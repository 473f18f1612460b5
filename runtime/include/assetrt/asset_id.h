#pragma once

#include <compare>
#include <cstdint>

namespace assetrt {

/// The number of something in one pack, from 0. Numbers change from build to build; names do not.
template <class Tag>
struct AssetId {
    static constexpr std::uint32_t none = 0xffffffff;

    std::uint32_t index = none;

    constexpr explicit operator bool() const { return index != none; }
    auto operator<=>(const AssetId&) const = default;
};

using SpriteId = AssetId<struct SpriteTag>;
using AnimationId = AssetId<struct AnimationTag>;
using SceneId = AssetId<struct SceneTag>;
using DataId = AssetId<struct DataTag>;
using PageId = AssetId<struct PageTag>;
using GroupId = AssetId<struct GroupTag>;

}  // namespace assetrt
