#include "export/pages/plan_pages.h"

#include <algorithm>
#include <bit>
#include <map>

#include "cook/place.h"

namespace assetc {
namespace {

// A game may cut a region up by itself, and a Spine mesh reaches past its visible pixels. So regions are
// `whole`.
ExportFrame frame_at(const assetrt::Sprite& sprite, Rect rect, bool rotated, bool whole = false) {
    const auto [size, trim] = stored_frame(sprite);
    return {&sprite, rect, rotated, size, whole ? Rect{0, 0, size.width, size.height} : trim};
}

// Upright. Those that showed the same pixels the same way still share them.
std::vector<ExportPage> place_sprites(const std::vector<const assetrt::Sprite*>& sprites,
                                      const AtlasOptions& options, bool whole) {
    using Look = std::tuple<PixelsShown, int, int, int, int>;
    const auto look_of = [&](const assetrt::Sprite& sprite) {
        const auto [size, trim] = whole ? stored_frame(sprite) : StoredFrame{};
        return Look{pixels_shown(sprite), size.width, size.height, trim.x, trim.y};
    };
    std::map<Look, std::size_t> numbers;
    std::vector<PlaceItem> items;
    for (const assetrt::Sprite* sprite : sprites) {
        if (numbers.try_emplace(look_of(*sprite), items.size()).second)
            items.push_back({frame_at(*sprite, {}, false, whole).trim.size()});
    }
    const PageLayout layout = place_bitmaps(items, options, false);
    std::vector<ExportPage> pages;
    pages.reserve(layout.pages.size());
    for (const Size size : layout.pages)
        pages.push_back({.page = {.size = size}, .scale = sprites.front()->scale});
    for (const assetrt::Sprite* sprite : sprites) {
        const std::size_t item = numbers.at(look_of(*sprite));
        const Spot spot = layout.spots[item];
        const Rect rect{spot.x, spot.y, items[item].size.width, items[item].size.height};
        pages[spot.page].frames.push_back(frame_at(*sprite, rect, false, whole));
    }
    return pages;
}

}  // namespace

PagePlanner::PagePlanner(const Export& all, const ExportFormat& format, std::span<const std::size_t> leaders)
    : all_(all), format_(format), leaders_(leaders), on_page_(sprites_by_page(all.pack)) {}

assetrt::GroupId PagePlanner::group_of(const assetrt::Sprite& sprite) const {
    return all_.pack.pages()[sprite.page ? sprite.page.index : 0].group;
}

bool PagePlanner::can_keep(assetrt::GroupId group, const Sprites& sprites) const {
    if (format_.holds_everything) return true;
    std::size_t stored = 0;
    for (const assetrt::PageId page : all_.pack.groups()[group.index].pages)
        stored += on_page_[page.index].size();
    // What is left out would only take room, but KTX pages cannot be made again.
    if (stored != sprites.size() && all_.options.page_file != PageFile::ktx) return false;
    std::map<std::size_t, assetrt::PageId> pages_of_leaders;
    return std::ranges::none_of(sprites, [&](const assetrt::Sprite* sprite) {
        const bool strays =
            !leaders_.empty() &&
            pages_of_leaders.try_emplace(leaders_[all_.number_of(*sprite)], sprite->page).first->second !=
                sprite->page;
        return strays || group_of(*sprite) != group || sprite->mirror_x || sprite->mirror_y ||
               (sprite->rotated && (format_.turn == Turn::never || !all_.options.scales.empty())) ||
               sprite->scale != sprites.front()->scale;
    });
}

void PagePlanner::keep(const Sprites& sprites, ExportAtlas& atlas) const {
    std::map<assetrt::PageId, ExportPage> pages;
    for (const assetrt::Sprite* sprite : sprites) {
        ExportPage& page =
            pages.try_emplace(sprite->page, ExportPage{all_.pack.pages()[sprite->page.index], sprite->page})
                .first->second;
        page.scale = sprite->scale;
        page.frames.push_back(frame_at(*sprite, sprite->rect, sprite->rotated));
    }
    for (auto& entry : pages) atlas.pages.push_back(std::move(entry.second));
}

// A pack does not record its settings, so the group's pages say what they were.
AtlasOptions PagePlanner::options_like(assetrt::GroupId group) const {
    const std::span<const assetrt::PageId> pages = all_.pack.groups()[group.index].pages;
    const assetrt::Page& first = all_.pack.pages()[pages.front().index];
    AtlasOptions options{.padding = 2 * first.margin,
                         .filter = first.filter,
                         .mipmaps = first.levels - 1,
                         .power_of_two = true,
                         .square = true};
    unsigned longest_shared_side = 0;
    for (const assetrt::PageId id : pages) {
        const Size size = all_.pack.pages()[id.index].size;
        const auto width = static_cast<unsigned>(size.width);
        const auto height = static_cast<unsigned>(size.height);
        options.power_of_two &= std::has_single_bit(width) && std::has_single_bit(height);
        options.square &= width == height;
        // An image that is larger than `page_size` has a page of its own.
        if (distinct_rects(all_.pack, on_page_[id.index]).size() > 1)
            longest_shared_side = std::max({longest_shared_side, width, height});
    }
    options.square &= options.power_of_two;
    // A lone page does not show how large it might have been.
    if (longest_shared_side > (pages.size() > 1 ? 0U : static_cast<unsigned>(options.page_size)))
        options.page_size = static_cast<int>(std::bit_ceil(longest_shared_side));
    return options;
}

// The sprites have one scale. With leaders, they are halved until each half fits a page.
void PagePlanner::lay_out(Sprites sprites, AtlasOptions options, ExportAtlas& atlas) const {
    std::vector<ExportPage> pages = place_sprites(sprites, options, atlas.has_regions());
    if (pages.size() > 1 && !leaders_.empty() && !atlas.has_regions()) {
        const auto leader = [&](const assetrt::Sprite* sprite) { return leaders_[all_.number_of(*sprite)]; };
        std::ranges::stable_sort(sprites, {}, leader);
        const auto middle =
            std::ranges::equal_range(sprites, leader(sprites[sprites.size() / 2]), {}, leader);
        const auto cut = middle.begin() != sprites.begin() ? middle.begin() : middle.end();
        if (cut != sprites.end()) {
            lay_out({sprites.begin(), cut}, options, atlas);
            return lay_out({cut, sprites.end()}, options, atlas);
        }
        // Every browser takes textures of this size.
        constexpr int safe_side = 4096;
        if (options.page_size < safe_side) {
            options.page_size = std::min(2 * options.page_size, safe_side);
            return lay_out(std::move(sprites), options, atlas);
        }
    }
    const assetrt::Page& like =
        all_.pack.pages()[all_.pack.groups()[group_of(*sprites.front()).index].pages.front().index];
    for (ExportPage& page : pages) {
        const Size size = page.page.size;
        page.page = like;
        page.page.size = size;
        page.page.has_companion = std::ranges::any_of(page.frames, [&](const ExportFrame& frame) {
            return frame.sprite->page && all_.pack.pages()[frame.sprite->page.index].has_companion;
        });
        atlas.pages.push_back(std::move(page));
    }
}

void PagePlanner::plan(ExportAtlas& atlas) const {
    // An imported atlas is on one page again if it fits, whichever scenes showed its frames.
    std::map<assetrt::GroupId, Sprites> by_group;
    std::map<std::size_t, assetrt::GroupId> groups_of_leaders;
    for (const assetrt::Sprite* sprite : atlas.sprites) {
        if (!sprite->page && (!atlas.has_regions() || all_.pack.pages().empty())) continue;
        assetrt::GroupId group = group_of(*sprite);
        if (!leaders_.empty())
            group = groups_of_leaders.try_emplace(leaders_[all_.number_of(*sprite)], group).first->second;
        by_group[atlas.source.empty() || by_group.empty() ? group : by_group.begin()->first].push_back(
            sprite);
    }
    for (const auto& [group, sprites] : by_group) {
        if (atlas.source.empty() && can_keep(group, sprites)) {
            keep(sprites, atlas);
            continue;
        }
        std::map<float, Sprites> by_scale;
        for (const assetrt::Sprite* sprite : sprites) by_scale[sprite->scale].push_back(sprite);
        for (auto& entry : by_scale) lay_out(std::move(entry.second), options_like(group), atlas);
    }
    if (format_.holds_everything) std::ranges::sort(atlas.pages, {}, &ExportPage::source);
    if (format_.is_phaser)
        std::ranges::stable_partition(atlas.pages,
                                      [](const ExportPage& page) { return page.page.has_companion; });
}

}  // namespace assetc
