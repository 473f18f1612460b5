#include "inspect/read/assets.h"

namespace assetc {

std::vector<PackedAsset> assets_in(const assetrt::Pack& pack, AssetKind kind) {
    std::vector<PackedAsset> assets(assetrt::tooling::count(pack, kind));
    for (std::uint32_t index = 0; index < assets.size(); ++index) assets[index] = {kind, index};
    if (kind == AssetKind::sprite)
        std::erase_if(assets, [&](PackedAsset asset) { return pack.sprite({asset.index}).is_glyph; });
    return assets;
}

std::vector<PackedAsset> assets_in(const assetrt::Pack& pack) {
    std::vector<PackedAsset> assets;
    for (const KindInfo& info : listed_kinds) {
        const std::vector<PackedAsset> some = assets_in(pack, info.kind);
        assets.insert(assets.end(), some.begin(), some.end());
    }
    return assets;
}

}  // namespace assetc
