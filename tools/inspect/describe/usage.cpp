#include "inspect/describe/usage.h"

#include <set>

#include "inspect/describe/describe.h"

namespace assetc {

Usage::Usage(const assetrt::Pack& pack) {
    for (const PackedKind kind : asset_kinds)
        nodes_[static_cast<std::size_t>(kind)].resize(assets_in(pack, kind).size());
    for (const PackedAsset asset : assets_in(pack)) {
        Describer describer(pack);
        describe_asset(describer, asset, Depth::listing);
        node(asset).uses.assign(describer.used().begin(), describer.used().end());
        for (const PackedAsset used : describer.used()) node(used).users.push_back(asset);
    }

    std::vector<PackedAsset> waiting = assets_in(pack, PackedKind::scene);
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
        if (!seen.insert(user).second || user.kind == PackedKind::scene) continue;
        waiting.insert(waiting.end(), users_of(user).begin(), users_of(user).end());
    }
    return {seen.lower_bound({PackedKind::scene}), seen.lower_bound({PackedKind::data})};
}

tree::Record describe_identity(const assetrt::Pack& pack, PackedAsset asset) {
    return {{"kind", kind_name(asset.kind)}, {"name", name_of(pack, asset)}};
}

tree::List describe_identities(const assetrt::Pack& pack, std::span<const PackedAsset> assets) {
    return tree::list_of(assets, [&](PackedAsset asset) { return describe_identity(pack, asset); });
}

}  // namespace assetc
