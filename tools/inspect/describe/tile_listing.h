#pragma once

#include <cstdint>
#include <set>
#include <utility>

#include "assetrt/pack.h"

namespace assetc {

/// Which scenes' descriptions list every tile of a tileset, and not only those that they show. All do, unless
/// that would repeat more than half a million tiles; then only the first scene to use each tileset does.
class TileListing {
public:
    /// No scene does.
    TileListing() : all_do_(false) {}

    explicit TileListing(const assetrt::Pack& pack);

    /// `first_tile` tells the tileset, whose tiles its scenes share.
    bool lists_all(std::uint32_t scene, const void* first_tile) const {
        return all_do_ || firsts_.contains({scene, first_tile});
    }

    bool all_do() const { return all_do_; }

private:
    bool all_do_ = true;
    std::set<std::pair<std::uint32_t, const void*>> firsts_;
};

}  // namespace assetc
