#include "scene/scene_tilesets.h"

#include <map>
#include <set>
#include <vector>

#include "assetrt/tooling.h"

namespace assetrt {
namespace {

// The ids that a scene's layers place, by the position of their tileset.
std::map<std::uint32_t, std::set<std::uint32_t>> placed_tiles(const apak::scene::Scene& scene) {
    std::map<std::uint32_t, std::set<std::uint32_t>> ids;
    for (std::uint32_t i = 0; i < size_of(scene.layers()); ++i) {
        const apak::TileLayer* layer = scene.layers()->Get(i)->tiles();
        if (layer == nullptr) continue;
        for (const apak::PlacedTile& tile : entries_of(layer->palette()))
            ids[tile.tileset()].insert(tile.id());
    }
    return ids;
}

// Stands for a tileset of a pack that is not mounted, when a pack is only inspected.
Result<Tilesets> blank_tileset(std::string_view name, const std::set<std::uint32_t>& ids) {
    std::vector<Tile> tiles(ids.size());
    auto tile = tiles.begin();
    for (const std::uint32_t id : ids) (tile++)->id = id;
    const Tileset tileset{name, tiles};
    return Tilesets::create({}, {&tileset, 1});
}

}  // namespace

Result<Tilesets> read_scene_tilesets(const Pack& pack, const apak::scene::Scene& scene,
                                     const AssetLinks& links, std::shared_ptr<const void> keep) {
    auto own = read_tilesets(scene.tilesets(), sprite_sizes(pack), links, std::move(keep));
    if (!own || size_of(scene.shared_tilesets()) == 0) return own;
    auto position = static_cast<std::uint32_t>(own->all().size());
    std::vector<Tilesets> lists{*own};
    std::map<std::uint32_t, std::set<std::uint32_t>> placed;
    for (const std::uint32_t number : entries_of(scene.shared_tilesets())) {
        const auto id = links(AssetKind::tileset, number);
        if (!id) return fail(id.error());
        const bool is_mounted = id->index < tooling::count(pack, AssetKind::tileset);
        if (!is_mounted && placed.empty()) placed = placed_tiles(scene);
        auto shared = is_mounted ? tooling::tileset(pack, id->index)
                                 : blank_tileset(tooling::name(pack, {AssetKind::tileset, id->index}),
                                                 placed[position]);
        if (!shared) return shared;
        lists.push_back(std::move(*shared));
        ++position;
    }
    return TileAccess::join(lists);
}

}  // namespace assetrt
