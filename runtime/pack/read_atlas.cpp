// The index's groups, pages and bitmaps.

#include <algorithm>

#include "format/streams.h"
#include "pack/pack_file.h"

namespace assetrt {
namespace {

bool lies_in(Rect rect, Size page) {
    return !rect.empty() && rect.x >= 0 && rect.y >= 0 && rect.right() <= page.width &&
           rect.bottom() <= page.height;
}

Bitmap decode_bitmap(const apak::Bitmap& stored, std::uint32_t page) {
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

std::optional<Bitmap> checked_bitmap(const PackFile& file, const apak::Group& group,
                                     const apak::Bitmap& stored) {
    if (stored.page() >= group.pages().count()) return std::nullopt;
    const Bitmap bitmap = decode_bitmap(stored, group.pages().first() + stored.page());
    if (!fits_page(bitmap, file.pages[bitmap.page], layout_of(group))) return std::nullopt;
    return bitmap;
}

// Whether a range starts where the one before it ended, and stays within a list. It moves `end` on.
bool follows(const apak::Range& range, std::uint32_t& end, std::uint32_t size) {
    if (range.first() != end || range.count() > size - end) return false;
    end += range.count();
    return true;
}

}  // namespace

CellLayout layout_of(const apak::Group& group) {
    return CellLayout::of(static_cast<PixelFormat>(group.format()), group.levels(), group.padding());
}

Result<> read_groups(PackFile& file) {
    const Index& index = file.index;
    const auto groups = index.groups.all();
    const auto pages = index.pages.all();
    if (!groups || !pages) return bad_index(index, "groups");
    std::array<std::uint32_t, 3> ends{};
    for (std::uint32_t i = 0; i < groups->size(); ++i) {
        const apak::Group& group = (*groups)[i];
        if (group.format() > apak::PixelFormat::MAX || group.filter() > apak::Filter::MAX)
            return fail(ErrorCode::unsupported,
                        "the pack has a texture format or filter from a later version");
        if (!follows(group.pages(), ends[0], index.pages.size()) ||
            !follows(group.chunks(), ends[1], index.pixel_chunks.size()) ||
            !follows(group.bitmaps(), ends[2], index.bitmaps.size()) || !index.group_names.at(i) ||
            group.levels() < 1 || group.levels() > format::max_levels ||
            group.padding() > format::max_padding) {
            return bad_index(index, "groups");
        }
        const CellLayout layout = layout_of(group);
        for (const apak::Page& page : pages->subspan(group.pages().first(), group.pages().count())) {
            const Size size{page.width(), page.height()};
            if (!lies_in({0, 0, size.width, size.height}, {format::max_side, format::max_side}) ||
                size.width % layout.alignment != 0 || size.height % layout.alignment != 0) {
                return bad_index(index, "pages");
            }
            file.pages.push_back({size, GroupId{i}, static_cast<PixelFormat>(group.format()),
                                  static_cast<Filter>(group.filter()), group.levels(), layout.margin(),
                                  group.has_companion()});
        }
    }
    file.groups = *groups;
    return {};
}

std::optional<Bitmap> read_bitmap(const PackFile& file, std::uint32_t number) {
    const auto group = std::ranges::partition_point(file.groups, [&](const apak::Group& each) {
        return each.bitmaps().first() + each.bitmaps().count() <= number;
    });
    const apak::Bitmap* stored = file.index.bitmaps.at(number);
    if (group == file.groups.end() || stored == nullptr) return std::nullopt;
    return checked_bitmap(file, *group, *stored);
}

Result<GroupStream> read_stream(const PackFile& file, std::uint32_t group_number) {
    const Index& index = file.index;
    const apak::Group& group = file.groups[group_number];
    const auto chunks = index.pixel_chunks.run(group.chunks());
    if (!chunks) return bad_index(index, "pixel chunks");
    GroupStream stream{*chunks, {}};
    stream.bitmaps.reserve(group.bitmaps().count());
    const CellLayout layout = layout_of(group);
    const std::uint32_t last_end = group.bitmaps().first() + group.bitmaps().count();
    std::uint32_t end = group.bitmaps().first();
    for (const apak::Chunk& chunk : *chunks) {
        const apak::Section* section = find_section(index, chunk.section(), apak::SectionKind::Pixels);
        const auto members = index.bitmaps.run(chunk.members());
        // A section that served many chunks would be decompressed for each.
        if (section == nullptr || section->owner() != group_number || !members ||
            !follows(chunk.members(), end, last_end) ||
            (&chunk != chunks->data() && (&chunk - 1)->section() >= chunk.section())) {
            return bad_index(index, "pixel chunks");
        }
        std::uint64_t most_bytes = 1 + sizeof(std::uint32_t) * format::pixel_stream_count;
        for (const apak::Bitmap& member : *members) {
            const auto bitmap = checked_bitmap(file, group, member);
            if (!bitmap) return bad_index(index, "bitmaps");
            stream.bitmaps.push_back(*bitmap);
            // No encoding takes more than a whole palette, the rows' spans and the cell's raw pixels.
            const std::uint64_t plane = 3 + 5 * 256 + 6 * member.rect().height() +
                                        pixel_bytes(layout.around(bitmap->rect).size(), PixelFormat::rgba8);
            most_bytes += bitmap->has_companion ? 2 * plane : plane;
        }
        if (section->decoded_size() > most_bytes) return bad_index(index, "pixel chunks");
    }
    if (end != last_end) return bad_index(index, "pixel chunks");
    return stream;
}

}  // namespace assetrt
