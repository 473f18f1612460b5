#include "export/plan_pages.h"

#include <algorithm>
#include <bit>
#include <map>

#include "cook/place.h"

namespace assetc {
namespace {

using SpritesByPage = std::vector<std::vector<assetrt::SpriteId>>;

ExportFrame frame_at(const assetrt::Sprite& sprite, Rect rect, bool rotated) {
    const auto [size, trim] = stored_frame(sprite);
    return {&sprite, rect, rotated, size, trim};
}

bool lies_as_format_needs(const assetrt::Pack& pack, const std::vector<assetrt::SpriteId>& sprites,
                          const ExportFormat& format) {
    return format.holds_everything || std::ranges::none_of(sprites, [&](assetrt::SpriteId id) {
               const assetrt::Sprite& sprite = pack.sprite(id);
               return sprite.mirror_x || sprite.mirror_y || (sprite.rotated && format.turn == Turn::never) ||
                      sprite.scale != pack.sprite(sprites.front()).scale;
           });
}

// A pack does not record its settings, so the group's pages say what they were.
AtlasOptions options_like(const assetrt::Pack& pack, const assetrt::Group& group,
                          const SpritesByPage& on_page) {
    const assetrt::Page& first = pack.pages()[group.pages.front().index];
    AtlasOptions options{.padding = 2 * first.margin,
                         .filter = first.filter,
                         .mipmaps = first.levels - 1,
                         .power_of_two = true,
                         .square = true};
    unsigned longest_shared_side = 0;
    for (const assetrt::PageId id : group.pages) {
        const Size size = pack.pages()[id.index].size;
        const auto width = static_cast<unsigned>(size.width);
        const auto height = static_cast<unsigned>(size.height);
        options.power_of_two &= std::has_single_bit(width) && std::has_single_bit(height);
        options.square &= width == height;
        // An image that is larger than `page_size` has a page of its own.
        if (distinct_rects(pack, on_page[id.index]).size() > 1)
            longest_shared_side = std::max({longest_shared_side, width, height});
    }
    options.square &= options.power_of_two;
    if (longest_shared_side > 0) options.page_size = static_cast<int>(std::bit_ceil(longest_shared_side));
    return options;
}

// The sprites have one scale. Those that showed the same pixels the same way still share them.
void lay_out_upright(const std::vector<const assetrt::Sprite*>& sprites, const assetrt::Page& like,
                     const AtlasOptions& options, std::vector<ExportPage>& pages) {
    std::map<PixelsShown, std::size_t> numbers;
    std::vector<PlaceItem> items;
    for (const assetrt::Sprite* sprite : sprites) {
        if (numbers.try_emplace(pixels_shown(*sprite), items.size()).second)
            items.push_back({stored_frame(*sprite).trim.size()});
    }
    const PageLayout layout = place_bitmaps(items, options, false);
    const std::size_t first = pages.size();
    for (const Size size : layout.pages) {
        pages.push_back({.page = like, .scale = sprites.front()->scale});
        pages.back().page.size = size;
    }
    for (const assetrt::Sprite* sprite : sprites) {
        const std::size_t item = numbers.at(pixels_shown(*sprite));
        const Spot spot = layout.spots[item];
        const Rect rect{spot.x, spot.y, items[item].size.width, items[item].size.height};
        pages[first + spot.page].frames.push_back(frame_at(*sprite, rect, false));
    }
}

}  // namespace

std::vector<ExportPage> plan_pages(const assetrt::Pack& pack, const ExportFormat& format) {
    const SpritesByPage on_page = sprites_by_page(pack);
    std::vector<bool> afresh(pack.groups().size());
    for (std::size_t i = 0; i < on_page.size(); ++i) {
        if (!lies_as_format_needs(pack, on_page[i], format)) afresh[pack.pages()[i].group.index] = true;
    }

    std::vector<ExportPage> pages;
    for (std::uint32_t i = 0; i < on_page.size(); ++i) {
        if (afresh[pack.pages()[i].group.index]) continue;
        pages.push_back({.page = pack.pages()[i], .source = {i}});
        for (const assetrt::SpriteId id : on_page[i]) {
            const assetrt::Sprite& sprite = pack.sprite(id);
            pages.back().scale = sprite.scale;
            pages.back().frames.push_back(frame_at(sprite, sprite.rect, sprite.rotated));
        }
    }
    for (std::size_t i = 0; i < afresh.size(); ++i) {
        if (!afresh[i]) continue;
        const assetrt::Group& group = pack.groups()[i];
        std::map<float, std::vector<const assetrt::Sprite*>> by_scale;
        for (const assetrt::PageId page : group.pages) {
            for (const assetrt::SpriteId id : on_page[page.index])
                by_scale[pack.sprite(id).scale].push_back(&pack.sprite(id));
        }
        const AtlasOptions options = options_like(pack, group, on_page);
        for (const auto& [scale, sprites] : by_scale)
            lay_out_upright(sprites, pack.pages()[group.pages.front().index], options, pages);
    }
    if (format.is_phaser)
        std::ranges::stable_partition(pages, [](const ExportPage& page) { return page.page.has_companion; });
    return pages;
}

}  // namespace assetc
