// Sprites, animations and data against 1.0/art and 1.0/blocks. Nothing here depends on where a sprite lies.

#include <algorithm>
#include <cmath>
#include <cstring>
#include <map>

#include "blocks/blocks.h"
#include "golden/golden.h"

namespace assetc::test {
namespace {

using assetrt::Alpha;

Image as_image(const assetrt::Pixels& level) {
    Image image = Image::blank(level.size);
    std::memcpy(static_cast<void*>(image.pixels.data()), level.bytes.data(), level.bytes.size());
    return image;
}

template <class Visit>
void each_pixel(Rect rect, Visit visit) {
    for (int y = rect.y; y < rect.bottom(); ++y) {
        for (int x = rect.x; x < rect.right(); ++x) visit(x, y);
    }
}

Rect all_of(const Image& image) { return {0, 0, image.width, image.height}; }

Box box_of_alpha(const Image& image, int least) {
    Box box;
    each_pixel(all_of(image), [&](int x, int y) {
        if (image.at(x, y).a >= least) box = merged(box, to_box(Rect{x, y, 1, 1}));
    });
    return box;
}

Image times_alpha(Image image) {
    for (Color& c : image.pixels) {
        for (std::uint8_t* channel : {&c.r, &c.g, &c.b})
            *channel = static_cast<std::uint8_t>(std::lround(*channel * c.a / 255.0));
    }
    return image;
}

Image half_of(const Image& image) {
    Image half = Image::blank({image.width / 2, image.height / 2});
    each_pixel(all_of(half), [&](int x, int y) {
        for (const auto channel : {&Color::r, &Color::g, &Color::b, &Color::a}) {
            int sum = 2;
            each_pixel({2 * x, 2 * y, 2, 2}, [&](int u, int v) { sum += image.at(u, v).*channel; });
            half.at(x, y).*channel = static_cast<std::uint8_t>(sum / 4);
        }
    });
    return half;
}

// The pixels of the sprite's place on a page, and of `margin` round it, that are not those of the source with
// its edges drawn out.
int wrong_pixels(const assetrt::Sprite& sprite, const Image& page, const Image& source, int margin) {
    const Rect trim = sprite.trim;
    int wrong = 0;
    each_pixel({-margin, -margin, trim.width + 2 * margin, trim.height + 2 * margin}, [&](int x, int y) {
        const int u = sprite.mirror_x ? trim.width - 1 - x : x;
        const int v = sprite.mirror_y ? trim.height - 1 - y : y;
        const int page_x = sprite.rect.x + (sprite.rotated ? trim.height - 1 - v : u);
        const int page_y = sprite.rect.y + (sprite.rotated ? u : v);
        if (margin > 0 && !page.view().holds({page_x, page_y, 1, 1})) return;
        wrong += page.at(page_x, page_y) != source.at(std::clamp(trim.x + x, 0, source.width - 1),
                                                      std::clamp(trim.y + y, 0, source.height - 1));
    });
    return wrong;
}

void expect_mask_of(const assetrt::Pack& pack, assetrt::SpriteId id, const Image& source) {
    const assetrt::Mask mask = sound(pack.mask(id));
    int wrong = 0;
    each_pixel(all_of(source),
               [&](int x, int y) { wrong += mask.is_solid(x, y) != (source.at(x, y).a >= 128); });
    EXPECT_EQ(wrong, 0);
}

// Each sprite's name, and its picture where that has another.
const std::map<std::string, std::string> art_sprites{{"big/pole.png", ""},
                                                     {"big/stone.png", ""},
                                                     {"mirror/flag.png", ""},
                                                     {"mirror/flag_across.png", ""},
                                                     {"mirror/flag_down.png", ""},
                                                     {"plain/cross.png", ""},
                                                     {"plain/empty.png", ""},
                                                     {"plain/faint.png", ""},
                                                     {"plain/filtered.png", ""},
                                                     {"plain/palette_a.png", ""},
                                                     {"plain/palette_b.png", ""},
                                                     {"plain/raw.png", ""},
                                                     {"plain/twin.png", ""},
                                                     {"sharp/coin.png", ""},
                                                     {"smooth/lamp.png", ""},
                                                     {"smooth/post.png", ""},
                                                     {"turned/long.png", ""},
                                                     {"turned/plank.png", ""},
                                                     {"turned/tall.png", ""},
                                                     {"ui/panel.png", ""},
                                                     {"ui/marks.json#mark", "ui/marks.png"},
                                                     {"ui/tags.atlas#label", "ui/tags.png"}};

TEST_P(Golden, SpritesHaveThePixelsAndMasksOfTheirSources) {
    const assetrt::Pack pack = open("art");
    std::map<assetrt::PageId, Image> pages;
    for (std::uint32_t group = 0; group < pack.groups().size(); ++group) {
        for (const assetrt::PagePixels& page : sound(pack.read_group({group}, Alpha::straight)))
            pages[page.page] = as_image(page.levels.at(0));
    }
    EXPECT_EQ(pack.sprites().size(), art_sprites.size());
    for (const auto& [name, picture] : art_sprites) {
        SCOPED_TRACE(name);
        const Image source = source_picture("art/" + (picture.empty() ? name : picture));
        const assetrt::Sprite& sprite = pack.sprite(pack.find_sprite(name));
        ASSERT_EQ(sprite.size, source.size());
        ASSERT_EQ(to_box(sprite.trim), box_of_alpha(source, 1));
        expect_mask_of(pack, pack.find_sprite(name), source);
        if (name != "ui/panel.png") {
            EXPECT_EQ(sprite.box, box_of_alpha(source, 128));
        }
        ASSERT_EQ(bool(sprite.page), name != "plain/empty.png");
        if (!sprite.page) continue;

        const Image& page = pages.at(sprite.page);
        if (name == "sharp/coin.png") {
            EXPECT_EQ(sprite.scale, 2);
            ASSERT_EQ(sprite.rect.size(), (Size{8, 6}));
            const assetrt::Sprite sharp{.trim = {0, 0, 8, 6}, .rect = sprite.rect};
            EXPECT_EQ(wrong_pixels(sharp, page, source_picture("art/sharp/coin@2x.png"), 1), 0);
            continue;
        }
        // These two have the same pixels, so they share one margin, which fits only the untrimmed one.
        const int margin = name == "plain/twin.png" ? 0 : pack.pages()[sprite.page.index].margin;
        EXPECT_EQ(wrong_pixels(sprite, page, source, margin), 0);
    }
}

TEST_P(Golden, APageHasItsMipmapsAndCompanion) {
    const assetrt::Pack pack = open("art");
    const assetrt::Sprite& lamp = pack.sprite(pack.find_sprite("smooth/lamp.png"));
    const assetrt::Page& page = pack.pages()[lamp.page.index];
    EXPECT_EQ(pack.groups()[page.group.index].name, "smooth");
    EXPECT_EQ(std::tuple(page.format, page.filter, page.levels, page.has_companion),
              std::tuple(PixelFormat::rgba8, Filter::linear, 3, true));
    EXPECT_GE(page.margin, 4);

    const assetrt::PagePixels pixels = sound(pack.read_page(lamp.page));
    EXPECT_EQ(wrong_pixels(lamp, as_image(pixels.levels.at(0)),
                           times_alpha(source_picture("art/smooth/lamp.png")), 4),
              0);
    const Image companion = as_image(pixels.companion.at(0));
    EXPECT_EQ(wrong_pixels(lamp, companion, source_picture("art/smooth/lamp_n.png"), 4), 0);
    EXPECT_EQ(
        wrong_pixels(pack.sprite(pack.find_sprite("smooth/post.png")), companion, Image::blank({5, 9}), 4),
        0);
    for (const auto* levels : {&pixels.levels, &pixels.companion}) {
        for (std::size_t i = 1; i < 3; ++i)
            EXPECT_TRUE(as_image(levels->at(i)) == half_of(as_image(levels->at(i - 1)))) << i;
    }
}

TEST_P(Golden, SpritesKeepWhatTheirSourcesSayOfThem) {
    const assetrt::Pack pack = open("art");
    const assetrt::Sprite& panel = pack.sprite(pack.find_sprite("ui/panel.png"));
    EXPECT_EQ(panel.nine_slice, (assetrt::Borders{1, 2, 3, 4}));
    EXPECT_EQ(std::tuple(panel.box, panel.pivot), std::tuple(Box{{1, 2}, {9, 10}}, Vec2{3, 5}));
    const assetrt::Sprite& mark = pack.sprite(pack.find_sprite("ui/marks.json#mark"));
    ASSERT_EQ(std::pair(mark.hit_boxes.size(), mark.points.size()),
              (std::pair<std::size_t, std::size_t>(1, 1)));
    EXPECT_EQ(std::tuple(mark.hit_boxes[0].name, mark.hit_boxes[0].box),
              std::tuple("grip", Box{{2, 1}, {6, 4}}));
    EXPECT_EQ(std::tuple(mark.points[0].name, mark.points[0].position), std::tuple("grip", Vec2{3, 3}));
    EXPECT_EQ(pack.sprite(pack.find_sprite("ui/tags.atlas#label")).properties.get<std::int64_t>("weight"), 7);

    // The cross has arms 2 pixels wide that reach 4 from 6, 5.
    const assetrt::SpriteId cross = pack.find_sprite("plain/cross.png");
    EXPECT_EQ(pack.sprite(cross).pivot, (Vec2{6, 5}));
    const assetrt::Outline outline = sound(pack.outline(cross));
    EXPECT_LT(length(outline.circle.center - Vec2{6, 5}), 0.01F);
    EXPECT_NEAR(outline.circle.radius, std::sqrt(17.0F), 0.01F);
    std::vector<Vec2> hull(outline.hull.points().begin(), outline.hull.points().end());
    std::ranges::rotate(hull, std::ranges::find(hull, Vec2{5, 1}));
    EXPECT_EQ(hull, (std::vector<Vec2>{{5, 1}, {7, 1}, {10, 4}, {10, 6}, {7, 9}, {5, 9}, {2, 6}, {2, 4}}));

    EXPECT_EQ(pack.data_files().size(), 3U);
    for (const std::string name : {"data/empty.bin", "data/noise.bin", "data/notes.txt"}) {
        const auto bytes = sound(pack.data(pack.find_data(name)));
        const std::string source = read_file(frozen("art/" + name));
        EXPECT_TRUE(std::ranges::equal(bytes, std::as_bytes(std::span(source)))) << name;
    }
}

TEST_P(Golden, AnimationsKeepTheirFrames) {
    using assetrt::Playback;
    const assetrt::Pack pack = open("art");
    const auto facts = [&](const assetrt::Frame& f) {
        return std::tuple(f.name, pack.sprite(f.sprite).name, f.ms);
    };

    const assetrt::Animation& walk = pack.animation(pack.find_animation("hero.ani#walk"));
    ASSERT_EQ(walk.frames.size(), 2U);
    EXPECT_EQ(std::tuple(walk.title, walk.playback, walk.repeat), std::tuple("walk", Playback::loop, 0));
    EXPECT_EQ(walk.properties.get<double>("pace"), 1.25);
    EXPECT_EQ(facts(walk.frames[0]), std::tuple("left", "plain/cross.png", 100.0F));
    EXPECT_EQ(facts(walk.frames[1]), std::tuple("right", "ui/marks.json#mark", 40.0F));
    EXPECT_EQ(walk.frames[0].box, (Box{{2, 1}, {10, 9}}));
    EXPECT_EQ(walk.frames[1].hit_boxes.size(), 1U) << "its sprite's";

    const assetrt::Animation& strike = pack.animation(pack.find_animation("hero.ani#strike"));
    ASSERT_EQ(strike.frames.size(), 1U);
    const assetrt::Frame& hit = strike.frames[0];
    EXPECT_EQ(std::tuple(strike.playback, hit.ms, hit.box, hit.pivot),
              std::tuple(Playback::once, 75.5F, Box{{1, 2}, {11, 9}}, Vec2{4, 7}));
    ASSERT_TRUE(hit.hit_boxes.size() == 2 && hit.points.size() == 1 && hit.circle && hit.hull);
    EXPECT_EQ(std::tuple(hit.hit_boxes[0].name, hit.hit_boxes[0].box),
              std::tuple("sword", Box{{6, 3}, {12, 5}}));
    EXPECT_EQ(std::tuple(hit.hit_boxes[1].name, hit.hit_boxes[1].box),
              std::tuple("body", Box{{2, 1}, {6, 8}}));
    EXPECT_EQ(std::tuple(hit.points[0].name, hit.points[0].position), std::tuple("tip", Vec2{11.5F, 4}));
    EXPECT_EQ(*hit.circle, (Circle{{6, 5}, 3.5F}));
    EXPECT_TRUE(std::ranges::is_permutation(hit.hull->points(), std::vector<Vec2>{{1, 1}, {9, 2}, {4, 8}}));

    const assetrt::Animation& sword =
        pack.animation(pack.find_animation("hero.ani#\xc3\xa9p\xc3\xa9"
                                           "e"));
    ASSERT_EQ(sword.frames.size(), 3U);
    EXPECT_EQ(std::tuple(sword.playback, sword.repeat), std::tuple(Playback::ping_pong, 3));
    EXPECT_EQ(facts(sword.frames[2]), std::tuple("", "plain/empty.png", 50.0F));
    EXPECT_EQ(sword.properties.get<assetrt::SpriteId>("icon"), pack.find_sprite("ui/panel.png"));
}

// The root mean square difference between a sprite's place at a level and its picture at that level.
double block_error(const assetrt::Sprite& sprite, const Image& page, Image source, int level) {
    Image trimmed = Image::blank(sprite.trim.size());
    each_pixel(all_of(trimmed),
               [&](int x, int y) { trimmed.at(x, y) = source.at(sprite.trim.x + x, sprite.trim.y + y); });
    if (level == 1) trimmed = half_of(trimmed);
    double sum = 0;
    each_pixel(all_of(trimmed), [&](int x, int y) {
        const Color stored = page.at((sprite.rect.x >> level) + x, (sprite.rect.y >> level) + y);
        for (const auto channel : {&Color::r, &Color::g, &Color::b, &Color::a})
            sum += std::pow(stored.*channel - trimmed.at(x, y).*channel, 2);
    });
    return std::sqrt(sum / (4.0 * static_cast<double>(trimmed.pixels.size())));
}

// libsquish and libastcenc decode the blocks. The pictures change by 6 to 8 a pixel, so a block out of its
// place is wrong by more than the loss that is allowed.
TEST_P(Golden, BlocksDecodeToNearlyTheirSources) {
    if (missing_codec(PixelFormat::bc1) || missing_codec(PixelFormat::astc4x4))
        GTEST_SKIP() << "a codec is missing";
    const assetrt::Pack pack = open("blocks");
    for (const std::string name : {"bc1", "bc3", "astc4x4", "astc5x5", "astc6x6", "astc8x8", "astc10x10",
                                   "astc12x12", "bc1_dot", "astc4x4_dot", "lit"}) {
        SCOPED_TRACE(name);
        const Image source = source_picture("blocks/" + name + ".png");
        const assetrt::Sprite& sprite = pack.sprite(pack.find_sprite(name + ".png"));
        ASSERT_EQ(to_box(sprite.trim), box_of_alpha(source, 1));
        expect_mask_of(pack, pack.find_sprite(name + ".png"), source);
        const assetrt::Page& page = pack.pages()[sprite.page.index];
        const assetrt::PixelFormatInfo format = format_info(page.format);
        EXPECT_EQ(format.name, name == "lit" ? "bc3" : name.substr(0, name.find('_')));
        const assetrt::PagePixels pixels = sound(pack.read_page(sprite.page));
        const auto decoded = [&](const assetrt::Pixels& level) {
            return decode_blocks(level, page.format).value();
        };

        const double allowed = 2 * format.block_side;
        EXPECT_LT(block_error(sprite, decoded(pixels.levels.at(0)), times_alpha(source), 0), allowed);
        if (name.ends_with("_dot") && GetParam() != Origin::rebuilt) {
            EXPECT_EQ(decoded(pixels.levels[0]).pixels.back(), Color{}) << "where no sprite lies";
        }
        if (name != "lit") continue;
        const Image companion = source_picture("blocks/lit_n.png");
        EXPECT_LT(block_error(sprite, decoded(pixels.levels.at(1)), times_alpha(source), 1), 2 * allowed);
        EXPECT_LT(block_error(sprite, decoded(pixels.companion.at(0)), companion, 0), allowed);
        EXPECT_LT(block_error(sprite, decoded(pixels.companion.at(1)), companion, 1), 2 * allowed);
    }
}

}  // namespace
}  // namespace assetc::test
