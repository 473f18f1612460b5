#include "export/tiles/picture_sheets.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "assetrt/tooling.h"
#include "export/pages/page_edits.h"
#include "export/pages/sprite_pictures.h"
#include "export/phaser/phaser.h"
#include "export/scenes.h"
#include "inspect/read/open_pack.h"
#include "model/names.h"
#include "system/parallel.h"

namespace assetc {
namespace {

Hash look_of(const PictureSheet& sheet) {
    std::vector<double> numbers;
    numbers.insert(numbers.end(), {1.0 * sheet.cell_size.width, 1.0 * sheet.cell_size.height,
                                   1.0 * sheet.columns, 1.0 * sheet.rows, 1.0 * sheet.extrusion});
    for (const auto& [cell, sprite, pose] : sheet.pictures)
        numbers.insert(numbers.end(), {1.0 * cell, 1.0 * sprite.index, pose.x_axis.x, pose.x_axis.y,
                                       pose.y_axis.x, pose.y_axis.y, pose.origin.x, pose.origin.y});
    return hash_bytes(numbers.data(), numbers.size() * sizeof(double));
}

// Engines draw a tile pixel for pixel, whatever the scale of the pack.
void paint_posed(const Image& picture, const Transform& pose, Image& sheet, Rect cell) {
    const Vec2 size = to_vec2(picture.size());
    const Transform to_picture = inverse(pose * Transform{{1 / size.x, 0}, {0, 1 / size.y}, {}});
    for (int y = 0; y < cell.height; ++y) {
        for (int x = 0; x < cell.width; ++x) {
            const Vec2 at = to_picture * (to_vec2(Size{x, y}) + Vec2{0.5F, 0.5F} - texel_tie_break);
            if (contains(Box{{}, size}, at))
                sheet.at(cell.x + x, cell.y + y) = picture.at(static_cast<int>(at.x), static_cast<int>(at.y));
        }
    }
}

Image image_of(const assetrt::Pack& pack, const PictureSheet& sheet, const SpritePictures& pictures) {
    const auto [width, height] = sheet.cell_size;
    const Size step{width + 2 * sheet.extrusion, height + 2 * sheet.extrusion};
    Image image = Image::blank({sheet.columns * step.width, sheet.rows * step.height});
    for (const auto& [cell, sprite, pose] : sheet.pictures) {
        const auto picture = pictures.find(sprite.index);
        if (picture == pictures.end()) continue;
        const Rect rect{static_cast<int>(cell) % sheet.columns * step.width + sheet.extrusion,
                        static_cast<int>(cell) / sheet.columns * step.height + sheet.extrusion, width,
                        height};
        paint_posed(picture->second, pose, image, rect);
        // The colours that bleeding adds may cost the sheet its palette.
        if (!is_pixel_art(pack, sprite)) bleed_colors(image, rect, 1);
        extrude_edges(image, rect, sheet.extrusion);
    }
    return image;
}

// By sprite. Its page may have a companion only for the sake of others.
std::vector<bool> sprites_with_companions(const assetrt::Pack& pack) {
    std::set<std::tuple<std::uint32_t, int, int>> places;
    for (const auto& chunk : value_or_throw(assetrt::tooling::pixel_chunks(pack))) {
        for (const auto& bitmap : chunk.bitmaps) {
            if (bitmap.has_companion) places.emplace(bitmap.page, bitmap.rect.x, bitmap.rect.y);
        }
    }
    std::vector<bool> found;
    found.reserve(pack.sprites().size());
    for (const assetrt::Sprite& sprite : pack.sprites())
        found.push_back(places.contains({sprite.page.index, sprite.rect.x, sprite.rect.y}));
    return found;
}

}  // namespace

bool is_pixel_art(const assetrt::Pack& pack, const PictureSheet& sheet) {
    const auto shown = std::ranges::find_if(
        sheet.pictures, [&](const SheetPicture& picture) { return bool{pack.sprite(picture.sprite).page}; });
    return is_pixel_art(pack, shown != sheet.pictures.end() ? shown->sprite : assetrt::SpriteId{});
}

std::string SheetImages::stem_of(std::string_view key) const {
    return fmt::format("{}/{}", folder_, plain_stem(key));
}

SheetImages::Named SheetImages::add(PictureSheet sheet, std::string_view name) {
    if (name.empty()) name = "tiles";
    Entry& entry = entries_[{std::string(name), look_of(sheet)}];
    if (entry.key.empty()) {
        // An atlas is a texture too, and so to Phaser are a font and an image that is data.
        const auto is_atlas = [&](const ExportAtlas& atlas) { return file_name_of(atlas.name) == name; };
        const auto is_file = [&](const SideFile& file) {
            return file.key == name && is_phaser_texture(file);
        };
        const bool is_taken =
            std::ranges::any_of(all_.atlases, is_atlas) ||
            (all_.options.format == "phaser" && std::ranges::any_of(all_.side_files, is_file));
        const int number = ++namesakes_[fold_case(plain_stem(name))] + (is_taken ? 1 : 0);
        entry = {number == 1 ? std::string(name) : fmt::format("{}~{}", name, number), std::move(sheet)};
    }
    return {entry.key, stem_of(entry.key) + (all_.options.page_file == PageFile::webp ? ".webp" : ".png")};
}

void SheetImages::write(ExportFolder& folder, ExportWarnings& warnings) {
    std::vector<bool> wanted(all_.pack.sprites().size());
    std::vector<const Entry*> entries;
    for (const auto& [look, entry] : entries_) {
        for (const SheetPicture& picture : entry.sheet.pictures) wanted[picture.sprite.index] = true;
        entries.push_back(&entry);
    }
    std::ranges::sort(entries, {}, &Entry::key);
    const SpritePictures pictures = read_sprite_pictures(all_.pack, wanted);
    const std::size_t first = all_.side_files.size();
    all_.side_files.resize(first + entries.size());
    parallel_for(entries.size(), [&](std::size_t i) {
        const auto& [key, sheet] = *entries[i];
        all_.side_files[first + i] = {
            AssetKind::tileset, key, key,
            folder.write_image(stem_of(key), image_of(all_.pack, sheet, pictures), true)};
    });
    const std::vector<bool> has_companion = sprites_with_companions(all_.pack);
    const auto is_lit = [&](const SheetPicture& picture) { return has_companion[picture.sprite.index]; };
    for (std::size_t i = 0; i < entries.size(); ++i) {
        if (std::ranges::any_of(entries[i]->sheet.pictures, is_lit))
            warnings.push_back(fmt::format("{} leaves out the normal map of '{}'", all_.options.format,
                                           all_.side_files[first + i].path));
    }
}

}  // namespace assetc
