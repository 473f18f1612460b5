// Which assets use which.
#pragma once

#include <span>
#include <vector>

#include "inspect/describe/value.h"
#include "inspect/read/assets.h"

namespace assetc {

/// Scenes use what they place or name in a property, and animations their frames. Of a tileset, a scene uses
/// only the tiles that it places and the frames of those.
class Usage {
public:
    /// Loads every scene.
    explicit Usage(const assetrt::Pack& pack);

    /// Those that refer to it directly, in order.
    const std::vector<PackedAsset>& users_of(PackedAsset asset) const { return node(asset).users; }

    /// The scenes that reach it, directly or not, in order.
    std::vector<PackedAsset> scenes_reaching(PackedAsset asset) const;

    /// Whether it is a scene, or some scene reaches it.
    bool is_reached(PackedAsset asset) const { return node(asset).reached; }

private:
    struct Node {
        std::vector<PackedAsset> uses;
        std::vector<PackedAsset> users;
        bool reached = false;
    };

    Node& node(PackedAsset asset) { return nodes_[asset.kind][asset.index]; }
    const Node& node(PackedAsset asset) const { return nodes_[asset.kind][asset.index]; }

    ByKind<std::vector<Node>> nodes_;
};

/// `kind` and `name`.
tree::Record describe_identity(const assetrt::Pack& pack, PackedAsset asset);

/// A list of the same.
tree::List describe_identities(const assetrt::Pack& pack, std::span<const PackedAsset> assets);

}  // namespace assetc
