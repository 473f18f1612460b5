#include "inspect/describe/tile_listing.h"

#include "assetrt/tileset.h"
#include "inspect/read/assets.h"
#include "system/command_error.h"

namespace assetc {

TileListing::TileListing(const assetrt::Pack& pack) {
    constexpr std::size_t most_repeated = 500'000;
    std::size_t repeated = 0;
    std::set<const void*> seen;
    for (const PackedAsset scene : assets_in(pack, AssetKind::scene)) {
        for (const PackedAsset use : value_or_throw(assetrt::tooling::blob(pack, scene)).uses) {
            if (use.kind != AssetKind::tileset || use.index >= assetrt::tooling::count(pack, use.kind))
                continue;
            const auto tiles = value_or_throw(assetrt::tooling::tileset(pack, use.index)).all().front().tiles;
            if (seen.insert(tiles.data()).second) {
                firsts_.emplace(scene.index, tiles.data());
            } else {
                repeated += tiles.size();
            }
        }
    }
    all_do_ = repeated <= most_repeated;
}

}  // namespace assetc
