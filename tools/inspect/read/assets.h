// Assets of any kind, handled alike.
#pragma once

#include <string_view>
#include <vector>

#include "assetrt/tooling.h"
#include "model/kinds.h"

namespace assetc {

/// An asset of one pack. They order by kind, then by position.
using PackedAsset = assetrt::tooling::Asset;

template <AssetKind kind>
PackedAsset asset_of(assetrt::AssetId<assetrt::KindTag<kind>> id) {
    return {kind, id.index};
}

/// Every asset of one kind, in order. Glyphs are parts of their fonts, and are not among the sprites.
std::vector<PackedAsset> assets_in(const assetrt::Pack& pack, AssetKind kind);

/// Every asset of the listed kinds, in order.
std::vector<PackedAsset> assets_in(const assetrt::Pack& pack);

/// Empty if the asset is not of this pack, nor one that it imports.
inline std::string_view name_of(const assetrt::Pack& pack, PackedAsset asset) {
    return assetrt::tooling::name(pack, asset);
}

}  // namespace assetc
