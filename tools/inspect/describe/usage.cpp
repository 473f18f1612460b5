#include "inspect/describe/usage.h"

#include <set>

#include "inspect/describe/describe.h"

namespace assetc {

Usage::Usage(const assetrt::Pack& pack) {
    for (const KindInfo& info : listed_kinds)
        nodes_[info.kind].resize(assetrt::tooling::count(pack, info.kind));
    const TileListing only_shown;
    for (const PackedAsset asset : assets_in(pack)) {
        Describer describer(pack, &only_shown);
        describe_asset(describer, asset, Depth::listing);
        for (const PackedAsset used : describer.used()) {
            if (used.index >= nodes_[used.kind].size()) continue;  // An import.
            node(asset).uses.push_back(used);
            node(used).users.push_back(asset);
        }
    }

    std::vector<PackedAsset> waiting = assets_in(pack, AssetKind::scene);
    while (!waiting.empty()) {
        Node& next = node(waiting.back());
        waiting.pop_back();
        if (!next.reached) waiting.insert(waiting.end(), next.uses.begin(), next.uses.end());
        next.reached = true;
    }
}

std::vector<PackedAsset> Usage::scenes_reaching(PackedAsset asset) const {
    std::set<PackedAsset> seen;
    std::vector<PackedAsset> waiting = users_of(asset);
    while (!waiting.empty()) {
        const PackedAsset user = waiting.back();
        waiting.pop_back();
        // A door to a scene does not show what that scene holds.
        if (!seen.insert(user).second || user.kind == AssetKind::scene) continue;
        waiting.insert(waiting.end(), users_of(user).begin(), users_of(user).end());
    }
    std::erase_if(seen, [](PackedAsset user) { return user.kind != AssetKind::scene; });
    return {seen.begin(), seen.end()};
}

tree::Record describe_identity(const assetrt::Pack& pack, PackedAsset asset) {
    return {{"kind", kind_name(asset.kind)}, {"name", name_of(pack, asset)}};
}

tree::List describe_identities(const assetrt::Pack& pack, std::span<const PackedAsset> assets) {
    return tree::list_of(assets, [&](PackedAsset asset) { return describe_identity(pack, asset); });
}

}  // namespace assetc
