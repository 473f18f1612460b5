#include "export/tiles/planes.h"

#include <algorithm>
#include <set>

#include "assetrt/scene.h"
#include "inspect/read/open_pack.h"

namespace assetc {
namespace {

constexpr Box everywhere{{-1e9F, -1e9F}, {1e9F, 1e9F}};

struct StackedTile {
    assetrt::Cell cell;
    assetrt::PlacedTile tile;
    PlaneKey key;
    Box box;               // Of its picture.
    std::size_t turn = 0;  // In which the runtime draws it.
};

void find_turns(const assetrt::Pack& pack, const assetrt::TileMap& tiles, std::vector<StackedTile>& stacked) {
    assetrt::DrawList list;
    tiles.draw(list, everywhere);
    std::multimap<std::tuple<std::uint32_t, float, float>, std::size_t> turns;
    for (const assetrt::Quad& quad : list.quads()) {
        const Box box = quad.transform * Box{{}, to_vec2(pack.sprite(quad.sprite).size)};
        turns.insert({{quad.sprite.index, box.min.x, box.min.y}, turns.size()});
    }
    for (StackedTile& each : stacked) {
        const assetrt::SpriteId sprite = tiles.tilesets().tile(each.tile.tileset, each.tile.id)->sprite;
        const Vec2 size = to_vec2(pack.sprite(sprite).size);
        const Box cell = cell_box(tiles.grid(), each.cell);
        const Vec2 corner = Vec2{cell.min.x, cell.max.y - size.y} + each.tile.offset +
                            tiles.tilesets().all()[each.tile.tileset].offset;
        each.box = {corner, corner + size};
        const std::tuple look{sprite.index, corner.x, corner.y};
        if (const auto found = turns.lower_bound(look); found != turns.end() && found->first == look)
            each.turn = turns.extract(found).mapped();
    }
}

// A tile that has been moved reaches into other cells, and must lie on the right side of what is there.
void raise_over_neighbors(const assetrt::Pack& pack, const assetrt::TileMap& tiles,
                          std::vector<StackedTile>& stacked) {
    find_turns(pack, tiles, stacked);
    std::ranges::stable_sort(stacked, {}, &StackedTile::turn);
    std::map<std::pair<int, int>, std::vector<const StackedTile*>> by_cell;
    for (StackedTile& each : stacked) {
        const assetrt::Cell first = cell_at(tiles.grid(), each.box.min);
        const assetrt::Cell last = cell_at(tiles.grid(), each.box.max);
        each.key.height = 0;
        std::set<std::pair<int, int>> reached{{each.cell.x, each.cell.y}};
        for (int y = first.y; y <= last.y; ++y) {
            for (int x = first.x; x <= last.x; ++x) reached.emplace(x, y);
        }
        for (const auto& cell : reached) {
            for (const StackedTile* under : by_cell[cell]) {
                if (under->cell == each.cell || overlaps(under->box, each.box))
                    each.key.height = std::max(each.key.height, under->key.height + 1);
            }
            by_cell[cell].push_back(&each);
        }
    }
}

}  // namespace

std::vector<assetrt::Cell> cells_of(const assetrt::TileMap& tiles) {
    std::vector<assetrt::Cell> cells;
    tiles.find_cells(everywhere, cells);
    return cells;
}

std::vector<assetrt::PlacedTile> placed_tiles(const assetrt::TileMap& tiles) {
    std::vector<assetrt::PlacedTile> placed;
    for (const assetrt::Cell cell : cells_of(tiles)) {
        for (std::size_t depth = 0; const auto tile = tiles.get(cell, depth); ++depth)
            placed.push_back(*tile);
    }
    return placed;
}

Planes split_into_planes(const assetrt::Pack& pack, const assetrt::TileMap& tiles,
                         const std::function<Vec2(assetrt::Cell, const assetrt::PlacedTile*)>& error_at) {
    const std::span<const assetrt::CellValue> legend = tiles.def().legend;
    Planes planes;
    std::vector<StackedTile> stacked;
    for (const assetrt::Cell cell : cells_of(tiles)) {
        if (const auto value = std::ranges::find(legend, tiles.value(cell), &assetrt::CellValue::value);
            value != legend.end()) {
            const Vec2 offset = error_at(cell, nullptr);
            planes[{true, 0, offset.x, offset.y}].push_back(
                {cell, {.id = static_cast<std::uint32_t>(value - legend.begin())}});
        }
        std::size_t count = 0;
        while (tiles.get(cell, count)) ++count;
        for (std::size_t height = 0; height < count; ++height) {
            const assetrt::PlacedTile tile = *tiles.get(cell, count - 1 - height);
            const Vec2 offset = error_at(cell, &tile) + tile.offset;
            stacked.push_back({cell, tile, {false, height, offset.x, offset.y, tile.alpha}});
        }
    }
    if (std::ranges::any_of(stacked, [](const StackedTile& each) { return each.tile.offset != Vec2{}; }))
        raise_over_neighbors(pack, tiles, stacked);
    for (const StackedTile& each : stacked) planes[each.key].emplace_back(each.cell, each.tile);
    // A game may fill an empty layer.
    if (planes.empty()) planes[{false, 0, error_at({}, nullptr).x, error_at({}, nullptr).y}];
    return planes;
}

LegendTiles::LegendTiles(std::string_view layer, const assetrt::TileMap& tiles)
    : name_(std::string(layer) + " values"), properties_(tiles.def().legend.size()) {
    for (std::uint32_t i = 0; const assetrt::CellValue& value : tiles.def().legend) {
        properties_[i] = {{{"value", std::int64_t{value.value}}, {"group", value.group}}};
        tiles_.push_back({.id = i,
                          .solid = value.solid,
                          .type = value.name,
                          .properties = {properties_[i].data(), properties_[i].size()},
                          .collision = value.collision});
        ++i;
    }
}

std::vector<bool> tiles_only_in_maps(const assetrt::Pack& pack) {
    std::vector<bool> tiles(pack.sprites().size());
    std::vector<assetrt::SpriteId> shown;
    for (std::uint32_t i = 0; i < pack.scenes().size(); ++i) {
        const assetrt::Scene scene = value_or_throw(assetrt::Scene::load(pack, assetrt::SceneId{i}));
        for (const assetrt::Tileset& tileset : scene.tilesets().all()) {
            for (const assetrt::Tile& tile : tileset.tiles) {
                // A tile that is a whole image may be wanted for its own sake.
                if (tile.sprite)
                    tiles[tile.sprite.index] =
                        pack.sprite(tile.sprite).name.find('#') != std::string_view::npos;
            }
        }
        for (const assetrt::ObjectId object : scene.objects()) shown.push_back(scene.frame(object).sprite);
        for (const assetrt::LayerId layer : scene.layers()) {
            for (const assetrt::TextureId texture : scene.textures(layer))
                shown.push_back(scene.texture(texture).sprite);
        }
    }
    for (const assetrt::Animation& animation : pack.animations()) {
        for (const assetrt::Frame& frame : animation.frames) shown.push_back(frame.sprite);
    }
    for (const assetrt::SpriteId sprite : shown) {
        if (sprite) tiles[sprite.index] = false;
    }
    return tiles;
}

}  // namespace assetc
