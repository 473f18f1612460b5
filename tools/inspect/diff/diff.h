// `assetc diff`: what a player could tell apart in two packs. Placement on pages is not that.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "inspect/describe/value.h"
#include "inspect/dump/dump.h"
#include "inspect/read/assets.h"

namespace assetc {

/// One value of an asset's description that differs.
struct Difference {
    std::string path;  ///< Such as `layers[0].objects[id 7].position`.
    tree::Value before;
    tree::Value after;
};

struct AssetChange {
    AssetKind kind = AssetKind::sprite;
    std::string name;
    std::uint64_t old_bytes = 0;
    std::uint64_t new_bytes = 0;
    std::vector<std::string> aspects;  ///< Such as `pixels`, `box`, `timing` or `scene`.
    std::vector<Difference> differences;
};

struct PackTotals {
    std::uint64_t bytes = 0;
    std::uint64_t texture_bytes = 0;
    std::size_t pages = 0;
};

struct PackDiff {
    PackTotals before;
    PackTotals after;
    std::vector<AssetChange> added;
    std::vector<AssetChange> removed;
    std::vector<AssetChange> changed;

    bool empty() const { return added.empty() && removed.empty() && changed.empty(); }
};

PackDiff diff_packs(const assetrt::Pack& before, const assetrt::Pack& after);

/// Whether each of some assets differs, between a pack and the same with more packs mounted over it.
std::vector<bool> find_changed(const assetrt::Pack& before, const assetrt::Pack& after,
                               std::span<const PackedAsset> assets);

/// What to print.
std::string diff_text(const PackDiff& diff, Style style);

}  // namespace assetc
