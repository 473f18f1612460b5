#include "cook/place.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <random>

namespace assetc {
namespace {

std::vector<PlaceItem> random_items(std::mt19937& random, std::size_t count, unsigned longest) {
    std::vector<PlaceItem> items(count);
    for (PlaceItem& item : items) {
        item = {{static_cast<int>(1 + random() % longest), static_cast<int>(1 + random() % longest)},
                static_cast<std::uint8_t>(random() % 16),
                random() % 8 == 0};
    }
    return items;
}

Rect rect_on_page(const PlaceItem& item, const Spot& spot) {
    const auto [width, height] = item.size;
    return {spot.x, spot.y, spot.rotated ? height : width, spot.rotated ? width : height};
}

std::int64_t page_area(const PageLayout& layout) {
    std::int64_t area = 0;
    for (const Size page : layout.pages) area += std::int64_t{page.width} * page.height;
    return area;
}

void expect_sound(const std::vector<PlaceItem>& items, const AtlasOptions& options,
                  const PageLayout& layout) {
    std::vector<int> counts(layout.pages.size());
    for (const Spot& spot : layout.spots) ++counts.at(spot.page);
    for (std::size_t i = 0; i < items.size(); ++i) {
        const Spot& spot = layout.spots[i];
        const Rect a = rect_on_page(items[i], spot);
        const Size page = layout.pages[spot.page];
        ASSERT_TRUE(a.x >= 0 && a.y >= 0 && a.right() <= page.width && a.bottom() <= page.height);
        ASSERT_TRUE(counts[spot.page] == 1 || std::max(page.width, page.height) <= options.page_size);
        ASSERT_TRUE(!spot.rotated || (options.rotate && !items[i].upright));
        ASSERT_TRUE(!options.square || page.width == page.height);
        ASSERT_TRUE(!options.power_of_two ||
                    std::has_single_bit(static_cast<unsigned>(page.width * page.height)));
        for (std::size_t j = 0; j < i; ++j) {
            const Rect b = rect_on_page(items[j], layout.spots[j]);
            const int gap = std::max({a.x - b.right(), b.x - a.right(), a.y - b.bottom(), b.y - a.bottom()});
            ASSERT_TRUE(layout.spots[j].page != spot.page || gap >= options.padding);
        }
    }
}

TEST(Placement, EveryBitmapIsOnAPageAndApartFromTheOthers) {
    std::mt19937 random(11);
    for (int trial = 0; trial < 60; ++trial) {
        SCOPED_TRACE(trial);
        const auto coin = [&] { return random() % 3 == 0; };
        const AtlasOptions options{"",
                                   static_cast<int>(48 + random() % 100),
                                   static_cast<int>(random() % 5),
                                   coin() ? Filter::linear : Filter::nearest,
                                   coin() ? PixelFormat::bc3 : PixelFormat::rgba8,
                                   coin() ? 2 : 0,
                                   coin(),
                                   coin(),
                                   coin()};
        const auto items = random_items(random, 1 + random() % 50, 70);
        expect_sound(items, options, place_bitmaps(items, options, trial == 0));
    }
}

TEST(Placement, TilesThatFitExactlyWasteNothing) {
    const std::vector<PlaceItem> tiles(64, {{30, 30}});
    EXPECT_EQ(place_bitmaps(tiles, {.page_size = 254}, false).pages, (std::vector<Size>{{254, 254}}));
}

TEST(Placement, MixedSizesFillNineTenthsOfThePages) {
    std::mt19937 random(5);
    const auto items = random_items(random, 400, 60);
    std::int64_t area = 0;
    for (const PlaceItem& item : items) area += item.size.width * item.size.height;
    EXPECT_LT(page_area(place_bitmaps(items, {.page_size = 512, .padding = 0}, false)), area * 10 / 9);
}

TEST(Placement, RotatesOnlyWhereThatSavesArea) {
    const AtlasOptions options{.page_size = 128, .padding = 0, .rotate = true};
    const std::vector<PlaceItem> cross{{{100, 10}}, {{10, 100}}};
    EXPECT_EQ(page_area(place_bitmaps(cross, options, false)), 2000);
    const std::vector<PlaceItem> planks{{{100, 10}}, {{100, 10}}};
    for (const Spot& spot : place_bitmaps(planks, options, false).spots) EXPECT_FALSE(spot.rotated);
}

}  // namespace
}  // namespace assetc
