#include "export/tiles/tile_sheets.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "export/pages/page_edits.h"
#include "export/pages/sprite_pictures.h"
#include "model/names.h"
#include "system/parallel.h"

namespace assetc {
namespace {

// Near a square, and with no cell to spare if that can be, so that the next tileset's numbers stay as they
// were.
void choose_grid(UniformTiles& sheet) {
    const int count = static_cast<int>(sheet.tiles.rbegin()->first) + 1;
    const auto side = static_cast<int>(std::ceil(std::sqrt(count)));
    sheet.columns = side;
    for (int columns = 2 * side; columns >= side; --columns) {
        if (count % columns == 0) sheet.columns = columns;
    }
    sheet.rows = (count + sheet.columns - 1) / sheet.columns;
}

std::string stem_of_sheet(std::string_view key) { return "tilesets/" + plain_stem(key); }

}  // namespace

std::vector<UniformTiles> sheets_of(const assetrt::Pack& pack, const assetrt::Tileset& tileset, Size cell) {
    const auto drawn =
        std::ranges::find_if(tileset.tiles, [](const assetrt::Tile& tile) { return bool{tile.sprite}; });
    const Size blank = drawn != tileset.tiles.end() ? pack.sprite(drawn->sprite).size : cell;
    std::map<std::pair<int, int>, std::vector<const assetrt::Tile*>> by_size;
    for (const assetrt::Tile& tile : tileset.tiles) {
        const Size size = tile.sprite ? pack.sprite(tile.sprite).size : blank;
        by_size[{size.width, size.height}].push_back(&tile);
    }
    const bool keeps_ids = by_size.size() == 1 && tileset.tiles.back().id < 2 * tileset.tiles.size() + 64;
    std::vector<UniformTiles> sheets;
    for (const auto& [size, tiles] : by_size) {
        UniformTiles& sheet = sheets.emplace_back(UniformTiles{{size.first, size.second}});
        for (const assetrt::Tile* tile : tiles)
            sheet.tiles.emplace(keeps_ids ? tile->id : sheet.tiles.size(), tile);
        choose_grid(sheet);
    }
    return sheets;
}

TileSheetImages::Named TileSheetImages::add(const UniformTiles& sheet, std::string_view name) {
    Look look{std::string(name.empty() ? "tiles" : name),
              {sheet.tile_size.width, sheet.tile_size.height, sheet.columns, sheet.rows}};
    for (const auto& [cell, tile] : sheet.tiles) {
        if (tile->sprite) look.sprites.emplace_back(cell, tile->sprite.index);
    }
    std::string& key = keys_[look];
    if (key.empty()) {
        // An atlas is a texture too.
        const auto is_atlas = [&](const ExportAtlas& atlas) { return file_name_of(atlas.name) == look.name; };
        const int number = ++namesakes_[fold_case(plain_stem(look.name))] +
                           (std::ranges::any_of(all_.atlases, is_atlas) ? 1 : 0);
        key = number == 1 ? look.name : fmt::format("{}~{}", look.name, number);
    }
    return {key, stem_of_sheet(key) + (all_.options.page_file == PageFile::webp ? ".webp" : ".png")};
}

void TileSheetImages::write(ExportFolder& folder) {
    std::vector<bool> wanted(all_.pack.sprites().size());
    std::vector<const Look*> looks;
    const std::size_t first = all_.side_files.size();
    for (const auto& [look, key] : keys_) {
        for (const auto& [cell, sprite] : look.sprites) wanted[sprite] = true;
        looks.push_back(&look);
        all_.side_files.push_back({AssetKind::tileset, key});
    }
    const SpritePictures pictures = read_sprite_pictures(all_.pack, wanted);
    parallel_for(looks.size(), [&](std::size_t i) {
        const auto [width, height, columns, rows] = looks[i]->grid;
        const Size step{width + 2 * tile_extrusion, height + 2 * tile_extrusion};
        Image image = Image::blank({columns * step.width, rows * step.height});
        for (const auto& [cell, sprite] : looks[i]->sprites) {
            const auto picture = pictures.find(sprite);
            if (picture == pictures.end()) continue;
            const Rect rect{static_cast<int>(cell) % columns * step.width + tile_extrusion,
                            static_cast<int>(cell) / columns * step.height + tile_extrusion, width, height};
            // Engines draw a tile pixel for pixel, whatever the scale of the pack.
            const Image& from = picture->second;
            for (int y = 0; y < height; ++y) {
                for (int x = 0; x < width; ++x)
                    image.at(rect.x + x, rect.y + y) = from.at((2 * x + 1) * from.width / (2 * width),
                                                               (2 * y + 1) * from.height / (2 * height));
            }
            bleed_colors(image, rect, 1);
            extrude_edges(image, rect, tile_extrusion);
        }
        SideFile& file = all_.side_files[first + i];
        file.path = folder.write_image(stem_of_sheet(file.key), image, true);
    });
}

}  // namespace assetc
