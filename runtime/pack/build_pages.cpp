// Copies a group's stream of bitmaps into its pages.

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>
#include <new>

#include "format/bitmap_reader.h"
#include "format/format.h"
#include "pack/fresh_memory.h"
#include "pack/pack_file.h"

namespace assetrt {
namespace {

// Zeros are transparent in RGBA8 and BC3, but black in BC1 and illegal in ASTC.
void clear_blocks(Pixels& level, PixelFormat format) {
    if (format == PixelFormat::rgba8 || format == PixelFormat::bc3) return;
    const std::array<std::uint64_t, 2> block{
        format == PixelFormat::bc1 ? 0xffffffff00000000 : 0xfffffffffffffdfc, 0};
    const auto size = static_cast<std::size_t>(format_info(format).block_bytes);
    for (std::size_t at = 0; at < level.bytes.size(); at += size)
        std::memcpy(&level.bytes[at], block.data(), size);
}

// RGBA8 pages get their smaller levels once the largest is complete.
std::vector<Pixels> blank_levels(const Page& page) {
    std::vector<Pixels> levels(page.format == PixelFormat::rgba8 ? 1 : page.levels);
    for (std::size_t i = 0; i < levels.size(); ++i) {
        levels[i].size = {page.size.width >> i, page.size.height >> i};
        const std::size_t bytes = pixel_bytes(levels[i].size, page.format);
        reserve_to_fill(levels[i].bytes, bytes);
        levels[i].bytes.resize(bytes);
        clear_blocks(levels[i], page.format);
    }
    return levels;
}

void add_mipmaps(std::vector<Pixels>& levels, int count, Alpha alpha) {
    while (!levels.empty() && static_cast<int>(levels.size()) < count)
        levels.push_back(halve(levels.back(), alpha));
}

// Without exceptions, a vector that cannot grow ends the program; so ask first.
bool can_allocate(std::uint64_t bytes) {
    if (bytes > std::numeric_limits<std::size_t>::max()) return false;
    void* trial = ::operator new(static_cast<std::size_t>(bytes), std::nothrow);
    const bool granted = trial != nullptr;
    ::operator delete(trial);
    return granted;
}

// A rotated bitmap is decoded upright first, beside the pages.
std::size_t most_rotated_pixels(std::span<const Bitmap> bitmaps) {
    std::size_t most = 0;
    for (const Bitmap& bitmap : bitmaps) {
        if (bitmap.rotated)
            most = std::max(most, static_cast<std::size_t>(bitmap.rect.width) * bitmap.rect.height);
    }
    return most;
}

class PageFiller {
public:
    PageFiller(std::span<const Page> pages, CellLayout layout, Alpha alpha, std::size_t rotated_pixels)
        : pages_(pages), layout_(layout), alpha_(alpha), upright_(rotated_pixels) {}

    // `target` is null for a page that is not wanted.
    bool copy(BitmapReader& reader, const Bitmap& bitmap, PagePixels* target) {
        const Page& page = pages_[bitmap.page];
        const auto copy_plane = [&](std::vector<Pixels>* levels, Alpha alpha) {
            if (page.format != PixelFormat::rgba8) return copy_blocks(reader, bitmap, page, levels);
            return copy_pixels(reader, bitmap, levels != nullptr ? levels->data() : nullptr, alpha);
        };
        return copy_plane(target != nullptr ? &target->levels : nullptr, alpha_) &&
               (!bitmap.has_companion ||
                copy_plane(target != nullptr ? &target->companion : nullptr, Alpha::straight));
    }

private:
    bool copy_pixels(BitmapReader& reader, const Bitmap& bitmap, Pixels* level, Alpha alpha) {
        const Rect rect = bitmap.rect;
        if (level == nullptr) return reader.read(rect.size(), nullptr, 0, alpha);
        const Canvas canvas = Canvas::of(*level);
        if (bitmap.rotated) {
            if (!reader.read({rect.height, rect.width}, upright_.data(), rect.height, alpha)) return false;
            for (int y = 0; y < rect.height; ++y) {
                Color* row = canvas.at(rect.x, rect.y + y);
                for (int x = 0; x < rect.width; ++x)
                    row[x] = upright_[(rect.width - 1 - x) * rect.height + y];
            }
        } else if (!reader.read(rect.size(), canvas.at(rect.x, rect.y), canvas.size.width, alpha)) {
            return false;
        }
        extrude(canvas, rect, layout_.around(rect), bitmap.edges);
        return true;
    }

    bool copy_blocks(BitmapReader& reader, const Bitmap& bitmap, const Page& page,
                     std::vector<Pixels>* levels) const {
        const Rect cell = layout_.around(bitmap.rect);
        const std::uint8_t* blocks =
            reader.read_blocks(texture_bytes({cell.size(), {}, page.format, {}, page.levels}));
        if (blocks == nullptr || levels == nullptr) return blocks != nullptr;
        const int side = format_info(page.format).block_side;
        const auto row_bytes = [&](int width) { return pixel_bytes({width, side}, page.format); };
        for (int i = 0; i < page.levels; ++i) {
            Pixels& level = (*levels)[i];
            const std::size_t size = row_bytes(cell.width >> i);
            for (int y = cell.y >> i; y < cell.bottom() >> i; y += side, blocks += size) {
                std::memcpy(&level.bytes[y / side * row_bytes(level.size.width) + row_bytes(cell.x >> i)],
                            blocks, size);
            }
        }
        return true;
    }

    std::span<const Page> pages_;
    CellLayout layout_;
    Alpha alpha_;
    std::vector<Color> upright_;
};

}  // namespace

Result<std::vector<PagePixels>> build_pages(const PackFile& file, std::uint32_t group, apak::Range wanted,
                                            Alpha alpha) {
    const auto wanted_pages = std::span(file.pages).subspan(wanted.first(), wanted.count());
    std::uint64_t bytes = 0;
    for (const Page& page : wanted_pages) bytes += texture_bytes(page);
    if (bytes > format::max_group_bytes)
        return fail(ErrorCode::unsupported, "a group's pages are past the limit of 3 GiB");
    const auto stream = read_stream(file, group);
    if (!stream) return fail(stream.error());
    const std::size_t rotated_pixels = most_rotated_pixels(stream->bitmaps);
    if (!can_allocate(bytes + rotated_pixels * sizeof(Color)))
        return fail(ErrorCode::system, "there is not enough memory for a group's pages");

    std::vector<PagePixels> pages;
    for (const Page& page : wanted_pages)
        pages.push_back(
            {{}, blank_levels(page), page.has_companion ? blank_levels(page) : std::vector<Pixels>()});

    PageFiller filler(file.pages, layout_of(file.groups[group]), alpha, rotated_pixels);
    const Bitmap* bitmap = stream->bitmaps.data();
    for (const apak::Chunk& chunk : stream->chunks) {
        const auto section = read_section(file.index, chunk.section(), apak::SectionKind::Pixels);
        if (!section) return fail(section.error());
        BitmapReader reader(
            {reinterpret_cast<const std::uint8_t*>(section->bytes.data()), section->bytes.size()});
        for (std::uint32_t i = 0; i < chunk.members().count(); ++i, ++bitmap) {
            const std::uint32_t slot = bitmap->page - wanted.first();
            if (!filler.copy(reader, *bitmap, slot < pages.size() ? &pages[slot] : nullptr))
                return bad_section(chunk.section());
        }
        if (!reader.finished()) return bad_section(chunk.section());
    }

    for (std::size_t i = 0; i < pages.size(); ++i) {
        add_mipmaps(pages[i].levels, wanted_pages[i].levels, alpha);
        // A companion's alpha is data like its other channels, and weighs nothing.
        add_mipmaps(pages[i].companion, wanted_pages[i].levels, Alpha::premultiplied);
    }
    return pages;
}

}  // namespace assetrt
