#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>

#include "assetrt/detail.h"

namespace assetrt {

/// What a pack holds. Each kind has its own names. A `source` is a note for `assetc build --base`.
enum class AssetKind : std::uint8_t { sprite, animation, scene, data, font, sound, tileset, source };

inline constexpr std::size_t asset_kind_count = 8;

/// The word for a kind, as it is spelt above.
constexpr const char* kind_name(AssetKind kind) {
    constexpr std::array<const char*, asset_kind_count> names{"sprite", "animation", "scene",   "data",
                                                              "font",   "sound",     "tileset", "source"};
    return names[static_cast<std::size_t>(kind)];
}

/// The number of something in a pack, from 0. Numbers change from build to build; names do not.
template <class Tag>
struct AssetId {
    static constexpr std::uint32_t none = 0xffffffff;

    std::uint32_t index = none;
    /// Marks the pack that gave it, so that a pack in which `index` means something else refuses it. An id
    /// that you make from a position has 0 here, and any pack takes that.
    std::uint32_t stamp = 0;

    /// Whether it names anything. The default does not.
    constexpr explicit operator bool() const { return index != none; }
    constexpr bool operator==(const AssetId& other) const { return index == other.index; }
    constexpr auto operator<=>(const AssetId& other) const { return index <=> other.index; }
};

template <AssetKind kind>
struct KindTag;

/// Positions in Pack::sprites, animations, scenes, data_files, fonts, sounds, pages and groups.
using SpriteId = AssetId<KindTag<AssetKind::sprite>>;
using AnimationId = AssetId<KindTag<AssetKind::animation>>;
using SceneId = AssetId<KindTag<AssetKind::scene>>;
using DataId = AssetId<KindTag<AssetKind::data>>;
using FontId = AssetId<KindTag<AssetKind::font>>;
using SoundId = AssetId<KindTag<AssetKind::sound>>;
using PageId = AssetId<detail::PageTag>;
using GroupId = AssetId<detail::GroupTag>;

}  // namespace assetrt
