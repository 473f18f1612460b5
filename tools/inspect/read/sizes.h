// Where a pack's bytes and page area go.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "assetrt/pack.h"
#include "inspect/read/assets.h"

namespace assetc {

/// The sections of one kind, added up.
struct PartSize {
    std::string_view kind;
    std::uint64_t bytes = 0;
    std::uint64_t decoded_bytes = 0;
};

struct PageUse {
    std::size_t sprites = 0;
    std::uint64_t pixels = 0;  ///< In sprites' rectangles; a shared one counts once.
};

/// What a group or a scene costs.
struct Cost {
    std::uint64_t bytes = 0;  ///< In the file.
    std::uint64_t texture_bytes = 0;
};

struct PackSizes {
    std::vector<PartSize> parts;  ///< They add up to the file's size.
    std::vector<PageUse> pages;
    std::vector<Cost> groups;
    std::vector<Cost> scenes;
    std::uint64_t texture_bytes = 0;
};

PackSizes measure_pack(const assetrt::Pack& pack);

/// The length of an asset that is a file.
std::uint64_t file_bytes(const assetrt::Pack& pack, PackedAsset asset);

/// The size of one asset: a sprite's or a font's share of texture memory, a scene's bytes in the file, a
/// file's length. An animation has none of its own.
std::uint64_t asset_bytes(const assetrt::Pack& pack, const PackSizes& sizes, PackedAsset asset);

}  // namespace assetc
