#include "model/tiles.h"

#include <fmt/format.h>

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

Rect TileSheet::rect_of(std::uint32_t id) const {
    const int x = margin + static_cast<int>(id) % columns * (tile.width + spacing);
    const int y = margin + static_cast<int>(id) / columns * (tile.height + spacing);
    return {x, y, std::min(tile.width, size.width - x), std::min(tile.height, size.height - y)};
}

bool has_tile(const Tileset& tileset, std::uint32_t id) {
    return (tileset.sheet && id < tileset.sheet->count) || find_tile(tileset, id) != nullptr;
}

void expand_sheet(Tileset& tileset, const std::function<Ref(std::uint32_t)>& cut) {
    if (!tileset.sheet) return;
    std::vector<Tile> all(tileset.sheet->count);
    for (Tile& tile : tileset.tiles)
        (tile.id < tileset.sheet->count ? all[tile.id] : all.emplace_back()) = std::move(tile);
    for (std::uint32_t id = 0; id < tileset.sheet->count; ++id) {
        all[id].id = id;
        if (!all[id].sprite.given() && !tileset.sheet->picture.empty()) all[id].sprite = cut(id);
    }
    tileset.tiles = std::move(all);
    tileset.sheet.reset();
}

Tileset used_part(const Tileset& tileset, std::vector<std::uint32_t> ids,
                  const std::function<Ref(std::uint32_t)>& cut) {
    std::set<std::uint32_t> kept;
    while (!ids.empty()) {
        const std::uint32_t id = ids.back();
        ids.pop_back();
        const Tile* tile = find_tile(tileset, id);
        if (!has_tile(tileset, id) || !kept.insert(id).second || tile == nullptr) continue;
        for (const TileFrame& frame : tile->frames) ids.push_back(frame.tile);
    }
    Tileset part{tileset.name,   tileset.class_name,  tileset.properties,  {},
                 tileset.offset, tileset.fit_to_cell, tileset.keep_aspect, tileset.object_alignment};
    const std::optional<TileSheet>& sheet = tileset.sheet;
    for (const std::uint32_t id : kept) {
        const Tile* described = find_tile(tileset, id);
        Tile& tile = part.tiles.emplace_back(described != nullptr ? *described : Tile{id});
        if (!tile.sprite.given() && sheet && id < sheet->count && !sheet->picture.empty())
            tile.sprite = cut(id);
    }
    return part;
}

std::string rectangle_name(std::string_view picture, Rect rect, std::optional<Color> color_key) {
    std::string name = fmt::format("{}#{},{},{},{}", picture, rect.x, rect.y, rect.width, rect.height);
    if (color_key) name += fmt::format(",{:02x}{:02x}{:02x}", color_key->r, color_key->g, color_key->b);
    return name;
}

}  // namespace assetc
