#include "model/tiles.h"

#include <algorithm>
#include <set>

namespace assetc {

const Tile* find_tile(const Tileset& tileset, std::uint32_t id) {
    const auto found = std::ranges::lower_bound(tileset.tiles, id, {}, &Tile::id);
    return found != tileset.tiles.end() && found->id == id ? &*found : nullptr;
}

void shift_tilesets(TileLayer& layer, std::uint32_t count) {
    for (PlacedTile& tile : layer.palette) tile.tileset += count;
}

void drop_unused_tiles(std::vector<Tileset>& tilesets, const std::vector<PlacedTile>& used) {
    std::vector<std::set<std::uint32_t>> kept(tilesets.size());
    std::vector<PlacedTile> pending = used;
    while (!pending.empty()) {
        const PlacedTile placed = pending.back();
        pending.pop_back();
        const Tile* tile = find_tile(tilesets[placed.tileset], placed.id);
        if (tile == nullptr || !kept[placed.tileset].insert(placed.id).second) continue;
        for (const TileFrame& frame : tile->frames) pending.push_back({placed.tileset, frame.tile});
    }
    for (std::size_t i = 0; i < tilesets.size(); ++i) {
        std::erase_if(tilesets[i].tiles, [&](const Tile& tile) { return !kept[i].contains(tile.id); });
    }
}

}  // namespace assetc
