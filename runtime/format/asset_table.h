// The table of assets, as the compiler and the converter of old packs both make it.
#pragma once

#include <pack_generated.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "assetrt/asset_id.h"

namespace assetrt::format {

/// Sprites and animations lie in the index. An asset of any other kind is a blob: a section of its own.
constexpr bool is_blob(AssetKind kind) { return kind != AssetKind::sprite && kind != AssetKind::animation; }

/// Where the search for a name starts in a hash table of so many slots. It goes on upwards, and wraps round.
std::uint32_t first_slot(AssetKind kind, std::string_view name, std::size_t slot_count);

struct AssetTable {
    std::vector<apak::Kind> kinds;
    std::string text;
    std::vector<std::uint32_t> ends;
    std::vector<std::uint32_t> slots;

    /// Adds the next kind. Both lists are sorted.
    void add_kind(std::span<const std::string_view> own, std::span<const std::string_view> imports = {});

    /// Call it after the last kind.
    void fill_slots();

private:
    std::uint32_t blob_count_ = 0;
};

}  // namespace assetrt::format
