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
#include "pack/share_work.h"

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
        const Size stored = bitmap.rotated ? Size{rect.height, rect.width} : rect.size();
        if (level == nullptr) return reader.read(stored, nullptr, 0, alpha);
        const Canvas canvas = Canvas::of(*level);
        if (bitmap.rotated) {
            std::fill_n(upright_.begin(), std::ptrdiff_t{rect.width} * rect.height, Color{});
            if (!reader.read(stored, upright_.data(), rect.height, alpha)) return false;
            for (int y = 0; y < rect.height; ++y) {
                Color* row = canvas.at(rect.x, rect.y + y);
                for (int x = 0; x < rect.width; ++x)
                    row[x] = upright_[(rect.width - 1 - x) * rect.height + y];
            }
        } else if (!reader.read(stored, canvas.at(rect.x, rect.y), canvas.size.width, alpha)) {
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

// `pages` are those from the file's `first_page` on. Bitmaps of others are only checked.
Result<> copy_chunk(const PackFile& file, std::uint32_t section, std::span<const Bitmap> bitmaps,
                    PageFiller filler, std::span<PagePixels> pages, std::uint32_t first_page) {
    const auto chunk = read_section(file.index, section, apak::SectionKind::Pixels);
    if (!chunk) return fail(chunk.error());
    BitmapReader reader({reinterpret_cast<const std::uint8_t*>(chunk->bytes.data()), chunk->bytes.size()});
    for (const Bitmap& bitmap : bitmaps) {
        const std::uint32_t slot = bitmap.page - first_page;
        if (!filler.copy(reader, bitmap, slot < pages.size() ? &pages[slot] : nullptr))
            return bad_section(section);
    }
    if (!reader.finished()) return bad_section(section);
    return {};
}

}  // namespace

Result<std::vector<PagePixels>> build_pages(const PackFile& file, std::uint32_t group, apak::Range wanted,
                                            Alpha alpha, const TaskRunner& runner) {
    const auto wanted_pages = std::span(file.pages).subspan(wanted.first(), wanted.count());
    std::uint64_t bytes = 0;
    for (const Page& page : wanted_pages) bytes += texture_bytes(page);
    if (bytes > format::max_group_bytes)
        return fail(ErrorCode::unsupported, "a group's pages are past the limit of 3 GiB");
    const auto stream = read_stream(file, group);
    if (!stream) return fail(stream.error());
    if (!can_allocate(bytes + most_rotated_pixels(stream->bitmaps) * sizeof(Color)))
        return fail(ErrorCode::system, "there is not enough memory for a group's pages");

    std::vector<PagePixels> pages(wanted_pages.size());
    share_work(runner, pages.size(), [&](std::size_t i) {
        pages[i].levels = blank_levels(wanted_pages[i]);
        if (wanted_pages[i].has_companion) pages[i].companion = blank_levels(wanted_pages[i]);
    });

    // Cells do not overlap, so chunks can be copied side by side.
    std::vector<Result<>> copied(stream->chunks.size());
    share_work(runner, copied.size(), [&](std::size_t i) {
        const apak::Range members = stream->chunks[i].members();
        const auto bitmaps =
            std::span(stream->bitmaps)
                .subspan(members.first() - stream->chunks[0].members().first(), members.count());
        copied[i] =
            copy_chunk(file, stream->chunks[i].section(), bitmaps,
                       {file.pages, layout_of(file.groups[group]), alpha, most_rotated_pixels(bitmaps)},
                       pages, wanted.first());
    });
    for (const Result<>& result : copied) {
        if (!result) return fail(result.error());
    }

    share_work(runner, pages.size(), [&](std::size_t i) {
        add_mipmaps(pages[i].levels, wanted_pages[i].levels, alpha);
        // A companion's alpha is data like its other channels, and weighs nothing.
        add_mipmaps(pages[i].companion, wanted_pages[i].levels, Alpha::premultiplied);
    });
    return pages;
}

}  // namespace assetrt
