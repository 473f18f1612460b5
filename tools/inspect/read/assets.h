// The four kinds of asset, handled alike.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "assetrt/pack.h"

namespace assetc {

enum class PackedKind : std::uint8_t { sprite, animation, scene, data };

inline constexpr std::array asset_kinds{PackedKind::sprite, PackedKind::animation, PackedKind::scene,
                                        PackedKind::data};

/// An asset of one pack. They order by kind, then by name.
struct PackedAsset {
    PackedKind kind = PackedKind::sprite;
    std::uint32_t index = 0;

    auto operator<=>(const PackedAsset&) const = default;
};

inline PackedAsset asset_of(assetrt::SpriteId id) { return {PackedKind::sprite, id.index}; }
inline PackedAsset asset_of(assetrt::AnimationId id) { return {PackedKind::animation, id.index}; }
inline PackedAsset asset_of(assetrt::SceneId id) { return {PackedKind::scene, id.index}; }
inline PackedAsset asset_of(assetrt::DataId id) { return {PackedKind::data, id.index}; }

/// `sprite`, `animation`, `scene` or `data`.
std::string_view kind_name(PackedKind kind);

/// `sprites`, `animations`, `scenes` or `data`.
std::string_view kind_plural(PackedKind kind);

/// Every asset of one kind, in order.
std::vector<PackedAsset> assets_in(const assetrt::Pack& pack, PackedKind kind);

/// Every asset, in order.
std::vector<PackedAsset> assets_in(const assetrt::Pack& pack);

/// The asset of that kind and name, if there is one.
std::optional<PackedAsset> find_asset(const assetrt::Pack& pack, PackedKind kind, std::string_view name);

/// Empty if the asset is not of this pack.
std::string_view name_of(const assetrt::Pack& pack, PackedAsset asset);

}  // namespace assetc
