// The kinds of asset, as the commands speak of them.
#pragma once

#include <array>
#include <string_view>

#include "assetrt/asset_id.h"

namespace assetc {

using assetrt::asset_kind_count;
using assetrt::AssetKind;

struct KindInfo {
    AssetKind kind;
    std::string_view plural;  ///< Its list in JSON, its namespace in `ids`, and its folder in `extract`.
    std::string_view noun;    ///< What one is called when they are counted.
    /// Its section is a finished file. Such a kind needs no more than this line to be dumped, compared and
    /// extracted.
    bool is_file = false;
};

/// The kinds that users ask for by name. Tilesets show as parts of their scenes.
inline constexpr std::array listed_kinds{
    KindInfo{AssetKind::sprite, "sprites", "sprite"},
    KindInfo{AssetKind::animation, "animations", "animation"},
    KindInfo{AssetKind::scene, "scenes", "scene"},
    KindInfo{AssetKind::data, "data", "data file", true},
    KindInfo{AssetKind::font, "fonts", "font"},
    KindInfo{AssetKind::sound, "sounds", "sound", true},
};

/// The kind must be listed.
constexpr const KindInfo& info_of(AssetKind kind) { return listed_kinds.at(static_cast<std::size_t>(kind)); }

/// Of any kind, listed or not.
constexpr std::string_view plural_of(AssetKind kind) {
    return kind == AssetKind::tileset  ? "tilesets"
           : kind == AssetKind::source ? "sources"
                                       : info_of(kind).plural;
}

/// Something for each kind.
template <class T>
struct ByKind {
    std::array<T, asset_kind_count> all{};

    T& operator[](AssetKind kind) { return all[static_cast<std::size_t>(kind)]; }
    const T& operator[](AssetKind kind) const { return all[static_cast<std::size_t>(kind)]; }
};

/// Listed or not, in the order that a pack has them.
inline constexpr auto every_kind = [] {
    std::array<AssetKind, asset_kind_count> kinds{};
    for (std::size_t i = 0; i < kinds.size(); ++i) kinds[i] = static_cast<AssetKind>(i);
    return kinds;
}();

}  // namespace assetc
