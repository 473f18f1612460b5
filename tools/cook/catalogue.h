#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "model/content.h"

namespace assetc {

inline const std::string& asset_name(const CookedSprite& sprite) { return sprite.def.name; }

template <class Asset>
const std::string& asset_name(const Asset& asset) {
    return asset.name;
}

/// The assets of one kind, sorted by name, each with the source that holds it.
template <class Asset>
struct Catalogue {
    struct Entry {
        std::string_view name;
        Asset* asset = nullptr;
        std::uint32_t source = 0;
    };
    std::vector<Entry> entries;

    void add(std::vector<Asset>& assets, std::uint32_t source) {
        for (Asset& asset : assets) entries.push_back({asset_name(asset), &asset, source});
    }

    /// Keeps the first of each name, and shows the others to `clash`.
    template <class Clash>
    void sort(Clash clash) {
        if (!std::ranges::is_sorted(entries, {}, &Entry::name))
            std::ranges::stable_sort(entries, {}, &Entry::name);
        const auto same = [&](const Entry& first, const Entry& other) {
            if (first.name == other.name) clash(first, other);
            return first.name == other.name;
        };
        entries.erase(std::unique(entries.begin(), entries.end(), same), entries.end());
    }

    std::uint32_t find(std::string_view name) const {
        const auto found = std::ranges::lower_bound(entries, name, {}, &Entry::name);
        return found != entries.end() && found->name == name
                   ? static_cast<std::uint32_t>(found - entries.begin())
                   : Ref::none;
    }

    std::vector<Asset> take() {
        std::vector<Asset> assets;
        assets.reserve(entries.size());
        for (const Entry& entry : entries) assets.push_back(std::move(*entry.asset));
        return assets;
    }
};

}  // namespace assetc
