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

enum class AssetKind : std::uint8_t { sprite, animation, scene, data };

inline constexpr std::array asset_kinds{AssetKind::sprite, AssetKind::animation, AssetKind::scene,
                                        AssetKind::data};

/// An asset of one pack. They order by kind, then by name.
struct PackedAsset {
    AssetKind kind = AssetKind::sprite;
    std::uint32_t index = 0;

    auto operator<=>(const PackedAsset&) const = default;
};

inline PackedAsset asset_of(assetrt::SpriteId id) { return {AssetKind::sprite, id.index}; }
inline PackedAsset asset_of(assetrt::AnimationId id) { return {AssetKind::animation, id.index}; }
inline PackedAsset asset_of(assetrt::SceneId id) { return {AssetKind::scene, id.index}; }
inline PackedAsset asset_of(assetrt::DataId id) { return {AssetKind::data, id.index}; }

/// `sprite`, `animation`, `scene` or `data`.
std::string_view kind_name(AssetKind kind);

/// `sprites`, `animations`, `scenes` or `data`.
std::string_view kind_plural(AssetKind kind);

/// Every asset of one kind, in order.
std::vector<PackedAsset> assets_in(const assetrt::Pack& pack, AssetKind kind);

/// Every asset, in order.
std::vector<PackedAsset> assets_in(const assetrt::Pack& pack);

/// The asset of that kind and name, if there is one.
std::optional<PackedAsset> find_asset(const assetrt::Pack& pack, AssetKind kind, std::string_view name);

/// Empty if the asset is not of this pack.
std::string_view name_of(const assetrt::Pack& pack, PackedAsset asset);

}  // namespace assetc
