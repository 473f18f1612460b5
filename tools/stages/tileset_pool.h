// Any number of sources may define one tileset. Only one copy is kept, and its sheet is cut once.
#pragma once

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "cook/link.h"

namespace assetc {

class TilesetPool {
public:
    /// Takes a source's tilesets, and leaves it their names and hashes. `order` decides whose copy is kept,
    /// so that messages do not depend on which thread came first.
    void take(SourceAssets& source, std::size_t order);

    /// Lists every tile of each sheet, names its sprite, and adds its cut to `sheets`.
    std::map<Hash, DistinctTileset> expand(const BaseAssets* base, std::vector<CutList>& sheets);

    /// After that: whether a name such as `cave.tmx#land/12` is only an alias.
    bool is_alias(std::string_view sprite) const;

private:
    struct Entry {
        std::size_t order = 0;
        DistinctTileset tileset;
        std::set<std::string> names;
    };

    std::map<Hash, Entry> entries_;
    std::map<std::string, std::uint32_t, std::less<>>
        aliased_;  // Tilesets' names, and their counts of tiles.
};

}  // namespace assetc
