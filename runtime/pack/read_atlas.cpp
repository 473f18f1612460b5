// The index's groups, pages and bitmaps.

#include <pack_generated.h>

#include "pack/format.h"
#include "pack/index.h"
#include "pack/read_values.h"

namespace assetrt {
namespace {

bool lies_in(Rect rect, Size page) {
    return !rect.empty() && rect.x >= 0 && rect.y >= 0 && rect.right() <= page.width &&
           rect.bottom() <= page.height;
}

Bitmap decode_bitmap(const apak::Bitmap& stored, PageId page) {
    const auto flags = static_cast<unsigned>(stored.flags());
    Bitmap bitmap{{stored.rect().x(), stored.rect().y(), stored.rect().width(), stored.rect().height()},
                  page,
                  static_cast<std::uint8_t>(flags & all_edges),
                  (flags & static_cast<unsigned>(apak::BitmapFlags::Rotated)) != 0,
                  (flags & static_cast<unsigned>(apak::BitmapFlags::HasCompanion)) != 0};
    if (bitmap.rotated) {
        std::swap(bitmap.rect.width, bitmap.rect.height);
        bitmap.edges = static_cast<std::uint8_t>((bitmap.edges << 1 | bitmap.edges >> 3) & all_edges);
    }
    return bitmap;
}

bool fits_page(const Bitmap& bitmap, const Page& page, CellLayout layout) {
    if (!lies_in(bitmap.rect, page.size) || (bitmap.has_companion && !page.has_companion)) return false;
    if (page.format == PixelFormat::rgba8) return true;
    const Rect cell = layout.around(bitmap.rect);
    return !bitmap.rotated && lies_in(cell, page.size) && cell.x % layout.alignment == 0 &&
           cell.y % layout.alignment == 0;
}

Result<> read_bitmaps(const apak::Index& stored, const apak::Chunk& chunk, Index& index) {
    const auto members = slice(entries_of(stored.bitmaps()), chunk.members());
    if (!members || chunk.members().first() != index.bitmaps.size() ||
        !index.claim_section(chunk.section(), SectionKind::pixels)) {
        return bad_index("pixel chunks");
    }
    index.pixel_chunks.push_back({chunk.section(), chunk.members().first(), chunk.members().count()});
    const std::span<const PageId> pages = index.groups.back().pages;
    const CellLayout layout = index.streams.back().layout;
    std::uint64_t most_bytes = 0;
    for (const apak::Bitmap& member : *members) {
        if (member.page() >= pages.size()) return bad_index("bitmaps");
        const Bitmap& bitmap = index.bitmaps.emplace_back(decode_bitmap(member, pages[member.page()]));
        if (!fits_page(bitmap, index.pages[bitmap.page.index], layout)) return bad_index("bitmaps");
        // No encoding takes more than a whole palette and the cell's raw pixels.
        const std::uint64_t plane =
            3 + 5 * 256 + pixel_bytes(layout.around(bitmap.rect).size(), PixelFormat::rgba8);
        most_bytes += bitmap.has_companion ? 2 * plane : plane;
    }
    if (index.sections[chunk.section()].decoded_size > most_bytes) return bad_index("pixel chunks");
    return {};
}

Result<> read_group(const apak::Index& stored, const apak::Group& group, Index& index) {
    if (group.format() > apak::PixelFormat::MAX || group.filter() > apak::Filter::MAX) {
        return fail(ErrorCode::unsupported, "the pack has a texture format or filter from a later version");
    }
    const apak::Range page_range = group.pages() != nullptr ? *group.pages() : apak::Range();
    const apak::Range chunk_range = group.chunks() != nullptr ? *group.chunks() : apak::Range();
    const auto pages = slice(entries_of(stored.pages()), page_range);
    const auto chunks = slice(entries_of(stored.pixel_chunks()), chunk_range);
    if (!pages || !chunks || page_range.first() != index.pages.size() ||
        chunk_range.first() != index.pixel_chunks.size() || group.levels() < 1 ||
        group.levels() > format::max_levels || group.padding() > format::max_padding) {
        return bad_index("groups");
    }

    const auto pixel_format = static_cast<PixelFormat>(group.format());
    const auto layout = CellLayout::of(pixel_format, group.levels(), group.padding());
    const GroupId id{static_cast<std::uint32_t>(index.groups.size())};
    for (const apak::Page& page : *pages) {
        const Size size{page.width(), page.height()};
        if (!lies_in({0, 0, size.width, size.height}, {format::max_side, format::max_side}) ||
            size.width % layout.alignment != 0 || size.height % layout.alignment != 0) {
            return bad_index("pages");
        }
        index.page_ids.push_back({static_cast<std::uint32_t>(index.pages.size())});
        index.pages.push_back({size, id, pixel_format, static_cast<Filter>(group.filter()), group.levels(),
                               layout.margin(), group.has_companion()});
    }
    const auto* name = group.name();
    index.groups.push_back({name != nullptr ? std::string_view(name->c_str(), name->size()) : "",
                            std::span(index.page_ids).last(pages->size())});
    index.streams.push_back({layout, {}});
    for (const apak::Chunk& chunk : *chunks) {
        if (auto read = read_bitmaps(stored, chunk, index); !read) return read;
    }
    index.streams.back().chunks = std::span(index.pixel_chunks).last(chunks->size());
    return {};
}

}  // namespace

Result<> read_atlas(const apak::Index& stored, Index& index) {
    if (stored.groups() == nullptr) return {};
    // Groups keep views of these two, so they must not move.
    index.page_ids.reserve(entries_of(stored.pages()).size());
    index.pixel_chunks.reserve(entries_of(stored.pixel_chunks()).size());
    index.bitmaps.reserve(entries_of(stored.bitmaps()).size());
    for (const apak::Group* group : *stored.groups()) {
        if (auto read = read_group(stored, *group, index); !read) return read;
    }
    return {};
}

}  // namespace assetrt
