// Packs and assets as value trees. docs/json.md lists the fields, which scripts rely on.
#pragma once

#include <cstdint>
#include <functional>

#include "inspect/describe/describer.h"
#include "inspect/read/sizes.h"

namespace assetc {

enum class Depth : std::uint8_t {
    listing,  ///< Without the bulk: masks, outlines, the cells of tile layers and the glyphs of fonts.
    full,
};

/// One asset's fields. Other assets appear by name, so the result compares between packs.
tree::Record describe_asset(Describer& describer, PackedAsset asset, Depth depth);

/// Adds what a scene costs, which also depends on other assets; nothing for the other kinds.
void add_costs(tree::Record& record, const assetrt::Pack& pack, const PackSizes& sizes, PackedAsset asset);

/// The parts of a pack's description that commands differ in.
struct PackOutline {
    std::function<tree::Record(PackedAsset)> asset;
    std::function<void(tree::Record&, std::size_t)> extend_page;  ///< May be empty.
};

/// The sizes, groups and pages, then a list for each kind of asset.
tree::Record describe_pack(const assetrt::Pack& pack, const PackSizes& sizes, const PackOutline& outline);

/// The same, with every asset described to one depth.
tree::Record describe_pack(const assetrt::Pack& pack, Depth depth);

}  // namespace assetc
