#include "import/aseprite/compose.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <tuple>

#include "import/image/inflate.h"
#include "model/limits.h"

namespace assetc {
namespace {

// The raster's rows: in the file if they are raw, else in `storage`.
ByteSpan expand_raster(const AseRaster& raster, std::vector<std::uint8_t>& storage) {
    const std::uint64_t size = raster.expanded_bytes();
    if (!raster.compressed || size == 0) return raster.bytes;
    if (can_inflate_to(size, raster.bytes.size())) {
        if (storage.size() < size) storage.resize(size);
        const std::span<std::uint8_t> rows = std::span(storage).first(size);
        if (inflate_into(rows, raster.bytes) == Inflated::exactly) return rows;
    }
    ByteReader::corrupt(raster.offset,
                        "the file is damaged: the pixels of a cel or tileset cannot be decompressed");
}

Rect clip_to_canvas(Rect rect, Size canvas) {
    const int x = std::max(rect.x, 0);
    const int y = std::max(rect.y, 0);
    const Rect part{x, y, std::min(rect.right(), canvas.width) - x,
                    std::min(rect.bottom(), canvas.height) - y};
    return part.empty() ? Rect{} : part;
}

/// A cel, or the cels of a group that is drawn apart.
struct AseDrawItem {
    int layer = 0;
    std::span<const AseCel> cels;
    std::tuple<bool, int, int> order;
};

// The members of a group at `depth`, back to front. Where groups are not drawn apart, that is every cel.
std::vector<AseDrawItem> draw_order(const AseDocument& document, std::span<const AseCel> cels, int depth) {
    std::vector<AseDrawItem> items;
    for (const AseCel& cel : cels) {
        int number = cel.layer;
        while (document.groups_blend && document.layers[number].depth > depth)
            number = document.layers[number].parent;
        if (number != cel.layer && !items.empty() && items.back().layer == number) {
            items.back().cels = {items.back().cels.data(), &cel + 1};
            continue;
        }
        const AseLayer& layer = document.layers[number];
        const int z_index = number == cel.layer ? cel.z_index : 0;
        const int position = document.groups_blend ? layer.place_in_group : number;
        items.push_back({number, {&cel, 1}, {!layer.background, position + z_index, z_index}});
    }
    std::ranges::stable_sort(items, {}, &AseDrawItem::order);
    return items;
}

}  // namespace

AseComposer::AseComposer(const AseDocument& document) : document_(document) {
    const auto require = [](bool within, const AseRaster& raster) {
        if (within) return;
        throw BadData{raster.offset, "limit",
                      "the cels and tilesets expand past the limit of 64 GiB in all, or 1 GiB at once",
                      "split the file"};
    };
    std::uint64_t tile_bytes = 0;
    for (const auto& [id, tileset] : document.tilesets) {
        tile_bytes += tileset.raster.expanded_bytes();
        require(tile_bytes <= limits::expanded_bytes, tileset.raster);
    }
    // Links let a few bytes stand for a whole cel, and each group that is drawn apart takes a canvas.
    const std::uint64_t canvas_bytes = sizeof(Color) * document.size.width * document.size.height;
    std::uint64_t work = 0;
    for (const AseFrame& frame : document.frames) {
        for (const AseCel& cel : frame.cels) {
            const AseLayer& layer = document.layers[cel.layer];
            const AseRaster& raster = document.contents[cel.content].raster;
            const std::uint64_t group_bytes = document.groups_blend ? layer.depth * canvas_bytes : 0;
            work += raster.expanded_bytes() + (layer.kind == AseLayerKind::tilemap ? canvas_bytes : 0) +
                    group_bytes / 8;
            require(work <= limits::aseprite_cel_bytes &&
                        std::max(raster.expanded_bytes(), group_bytes) <= limits::expanded_bytes,
                    raster);
            working_bytes_ = std::max(working_bytes_, raster.expanded_bytes() + group_bytes);
        }
    }
    working_bytes_ += canvas_bytes;
}

Image AseComposer::compose(std::size_t frame, const LayerSet& layers) {
    const std::vector<AseCel> cels = start_frame(frame, layers);
    Image canvas = Image::blank(document_.size);
    // The index that is clear on other layers shows its colour on the background.
    if (document_.pixel_bytes == 1 && !layers.empty() && layers[0] && document_.layers[0].background) {
        std::ranges::fill(canvas.pixels,
                          document_.palettes[document_.frames[frame].palette][document_.clear_index]);
    }
    draw_group(canvas, cels, 0);
    return canvas;
}

Image AseComposer::coverage(std::size_t frame, const LayerSet& layers) {
    Image canvas = Image::blank(document_.size);
    for (const AseCel& cel : start_frame(frame, layers)) draw_cel(canvas, cel, {});
    return canvas;
}

std::vector<AseCel> AseComposer::start_frame(std::size_t frame, const LayerSet& layers) {
    palette_ = document_.palettes[document_.frames[frame].palette];
    palette_[document_.clear_index] = {};
    std::vector<AseCel> cels = document_.frames[frame].cels;
    std::erase_if(cels, [&](const AseCel& cel) { return !layers[cel.layer]; });
    return cels;
}

void AseComposer::draw_group(Image& canvas, std::span<const AseCel> cels, int depth) {
    for (const AseDrawItem& item : draw_order(document_, cels, depth)) {
        const AseLayer& layer = document_.layers[item.layer];
        if (layer.kind != AseLayerKind::group) {
            draw_cel(canvas, item.cels[0], {layer.blend, times_unit(item.cels[0].opacity, layer.opacity)});
            continue;
        }
        Image group = Image::blank(canvas.size());
        draw_group(group, item.cels, depth + 1);
        blend_row(canvas.pixels.data(), group.pixels, layer.blend, layer.opacity);
    }
}

Color AseComposer::color_at(const std::uint8_t* pixel) const {
    if (document_.pixel_bytes == 4) return {pixel[0], pixel[1], pixel[2], pixel[3]};
    if (document_.pixel_bytes == 2) return {pixel[0], pixel[0], pixel[0], pixel[1]};
    return palette_[pixel[0]];
}

void AseComposer::draw_cel(Image& canvas, const AseCel& cel, Paint paint) {
    const AseRaster& raster = document_.contents[cel.content].raster;
    const ByteSpan bytes = expand_raster(raster, cel_bytes_);
    if (document_.layers[cel.layer].kind == AseLayerKind::tilemap)
        return draw_tilemap(canvas, cel, bytes, paint);

    const Rect part = clip_to_canvas({cel.x, cel.y, raster.size.width, raster.size.height}, canvas.size());
    row_.resize(part.width);
    for (int y = part.y; y < part.bottom(); ++y) {
        const std::size_t first = static_cast<std::size_t>(y - cel.y) * raster.size.width + (part.x - cel.x);
        const std::uint8_t* pixels = bytes.data() + first * raster.item_bytes;
        const bool rgba = raster.item_bytes == sizeof(Color);
        for (int x = 0; !rgba && x < part.width; ++x) row_[x] = color_at(pixels + x * raster.item_bytes);
        const Color* row = rgba ? reinterpret_cast<const Color*>(pixels) : row_.data();
        blend_row(&canvas.at(part.x, y), {row, row_.size()}, paint.blend, paint.opacity);
    }
}

const AseTileset& AseComposer::tileset_of(const AseLayer& layer) {
    const auto found = document_.tilesets.find(layer.tileset);
    if (found == document_.tilesets.end()) {
        ByteReader::corrupt(layer.offset,
                            fmt::format("the layer '{}' uses a tileset that the file lacks", layer.name));
    }
    const AseTileset& tileset = found->second;
    if (tileset.raster.bytes.empty() && tileset.external_file) {
        const auto file = document_.externals.find(*tileset.external_file);
        throw BadData{tileset.raster.offset, "unsupported-image",
                      fmt::format("the tiles of the layer '{}' are in another file, '{}'", layer.name,
                                  file != document_.externals.end() ? file->second : ""),
                      "save the tileset inside this file"};
    }
    return tileset;
}

const std::uint8_t* AseComposer::pixels_of(const AseTileset& tileset) {
    const std::lock_guard lock(tile_pixels_->mutex);
    auto& expanded = tile_pixels_->by_tileset;
    if (!expanded.contains(&tileset)) {
        std::vector<std::uint8_t> pixels;
        expand_raster(tileset.raster, pixels);
        expanded.emplace(&tileset, std::move(pixels));
    }
    return expanded.at(&tileset).data();
}

void AseComposer::draw_tilemap(Image& canvas, const AseCel& cel, ByteSpan tiles, Paint paint) {
    const AseTileset& tileset = tileset_of(document_.layers[cel.layer]);
    const std::uint8_t* pixels = pixels_of(tileset);
    const auto [width, height] = tileset.tile;
    const std::size_t tile_bytes = static_cast<std::size_t>(width) * height * document_.pixel_bytes;
    const AseRaster& map = document_.contents[cel.content].raster;
    const AseTileMasks masks = document_.contents[cel.content].masks;
    if (masks.id == 0) ByteReader::corrupt(map.offset, "a tilemap has no bits for its tiles' numbers");

    ByteReader reader(tiles);
    for (int row = 0; row < map.size.height; ++row) {
        for (int column = 0; column < map.size.width; ++column) {
            const std::uint32_t item = map.item_bytes == 4   ? reader.u32()
                                       : map.item_bytes == 2 ? reader.u16()
                                                             : reader.u8();
            const std::uint32_t id = (item & masks.id) >> std::countr_zero(masks.id);
            if (id >= tileset.count || (id == 0 && tileset.zero_is_empty)) continue;
            draw_tile(canvas, {cel.x + column * width, cel.y + row * height, width, height},
                      pixels + id * tile_bytes,
                      {id, item & masks.flip_x, item & masks.flip_y, item & masks.transpose}, paint);
        }
    }
}

void AseComposer::draw_tile(Image& canvas, Rect cell, const std::uint8_t* tile, AseTileMasks flips,
                            Paint paint) {
    const Rect part = clip_to_canvas(cell, canvas.size());
    row_.resize(part.width);
    for (int y = part.y; y < part.bottom(); ++y) {
        for (int x = part.x; x < part.right(); ++x) {
            int u = flips.flip_x != 0 ? cell.right() - 1 - x : x - cell.x;
            int v = flips.flip_y != 0 ? cell.bottom() - 1 - y : y - cell.y;
            if (flips.transpose != 0) std::swap(u, v);
            const bool inside = u < cell.width && v < cell.height;
            row_[x - part.x] =
                inside ? color_at(tile + (v * cell.width + u) * document_.pixel_bytes) : Color{};
        }
        blend_row(&canvas.at(part.x, y), row_, paint.blend, paint.opacity);
    }
}

}  // namespace assetc
