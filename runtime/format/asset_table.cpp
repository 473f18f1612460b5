#include "format/asset_table.h"

#include "format/format.h"

namespace assetrt::format {

std::uint32_t first_slot(AssetKind kind, std::string_view name, std::size_t slot_count) {
    const std::uint64_t hash = checksum(name.data(), name.size(), static_cast<std::uint64_t>(kind));
    return static_cast<std::uint32_t>((hash >> 32) * slot_count >> 32);
}

void AssetTable::add_kind(std::span<const std::string_view> own, std::span<const std::string_view> imports) {
    std::uint64_t hash = 0;
    for (const std::string_view name : own) hash = checksum(name.data(), name.size(), hash);
    const bool blobs = is_blob(static_cast<AssetKind>(kinds.size()));
    kinds.emplace_back(static_cast<std::uint32_t>(ends.size()), static_cast<std::uint32_t>(own.size()),
                       static_cast<std::uint32_t>(imports.size()), blobs ? blob_count_ : 0,
                       static_cast<std::uint32_t>(hash) | 1);
    if (blobs) blob_count_ += kinds.back().count();
    for (const auto names : {own, imports}) {
        for (const std::string_view name : names)
            ends.push_back(static_cast<std::uint32_t>(text.append(name).size()));
    }
}

void AssetTable::fill_slots() {
    slots.assign(ends.size() + ends.size() / 2 + 1, none);
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        for (std::uint32_t i = kinds[kind].first(); i < kinds[kind].first() + kinds[kind].count(); ++i) {
            const std::uint32_t start = i == 0 ? 0 : ends[i - 1];
            std::size_t slot = first_slot(static_cast<AssetKind>(kind),
                                          {text.data() + start, ends[i] - start}, slots.size());
            while (slots[slot] != none) slot = (slot + 1) % slots.size();
            slots[slot] = i;
        }
    }
}

}  // namespace assetrt::format
