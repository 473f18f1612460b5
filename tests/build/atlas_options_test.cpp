#include <algorithm>
#include <cmath>
#include <cstring>

#include "blocks/blocks.h"
#include "build/workspace.h"
#include "cook/resize.h"

namespace assetc::test {
namespace {

Image gradient_image(Size size) {
    Image image = Image::blank(size);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            image.at(x, y) = {static_cast<std::uint8_t>(2 * x), static_cast<std::uint8_t>(2 * y), 90, 255};
        }
    }
    return image;
}

Image level_image(const assetrt::Pixels& level, PixelFormat format) {
    if (format != PixelFormat::rgba8) return decode_blocks(level, format).value();
    Image image = Image::blank(level.size);
    std::memcpy(static_cast<void*>(image.pixels.data()), level.bytes.data(), level.bytes.size());
    return image;
}

TEST(AtlasOptions, BlockFormatsStayCloseAndKeepExactMasks) {
    for (const std::string format : {"bc1", "bc3", "astc4x4", "astc6x6"}) {
        REQUIRE_ENCODER(format);
        SCOPED_TRACE(format);
        Workspace space;
        space.request.overrides = {"format=" + format};
        const Image source = framed(gradient_image({61, 45}), {70, 50}, 3, 2);
        space.draw("a.png", source);
        space.draw("b.png", plain_image({9, 9}, {0, 0, 255, 255}));
        EXPECT_EQ(space.build().summary.worst_sprite, "a.png");
        const assetrt::Pack pack = space.pack();
        EXPECT_EQ(assetrt::format_info(pack.pages()[0].format).name, format);
        EXPECT_EQ(pack.mask({0})->bounds, (Rect{3, 2, 61, 45}));
        const Image stored = frame_of(pack.sprites()[0], pages_of(pack));
        double error = 0;
        for (std::size_t i = 0; i < source.pixels.size(); ++i) {
            error += std::abs(stored.pixels[i].r - source.pixels[i].r) +
                     std::abs(stored.pixels[i].g - source.pixels[i].g);
        }
        EXPECT_LT(error / (2 * 61 * 45), 4);

        space.draw("b.png", plain_image({30, 70}, {0, 255, 0, 255}));
        EXPECT_EQ(space.build().work.cells_encoded, 1U);
        EXPECT_TRUE(space.pack_bytes() == space.clean_bytes());
    }
}

TEST(AtlasOptions, NeighboursDoNotMixAtAnyMipmapLevel) {
    for (const std::string format : {"rgba8", "bc3"}) {
        Workspace space;
        space.request.overrides = {"mipmaps=3", "format=" + format};
        space.draw("blue.png", plain_image({13, 19}, {0, 0, 255, 255}));
        space.draw("red.png", plain_image({21, 19}, {255, 0, 0, 255}));
        const assetrt::Pack pack = space.pack();
        const assetrt::PagePixels page = pack.read_page({0}).value();
        ASSERT_EQ(page.levels.size(), 4U);
        for (int level = 0; level < 4; ++level) {
            const Image image = level_image(page.levels[level], pack.pages()[0].format);
            for (const assetrt::Sprite& sprite : pack.sprites()) {
                // All that a linear filter can reach.
                const Rect r = sprite.rect;
                const Color own = sprite.name == "red.png" ? Color{255, 0, 0, 255} : Color{0, 0, 255, 255};
                const int half = (1 << level) / 2;
                for (int y = (r.y - half - 1) >> level; y <= (r.bottom() + half) >> level; ++y) {
                    for (int x = (r.x - half - 1) >> level; x <= (r.right() + half) >> level; ++x)
                        ASSERT_EQ(image.at(x, y), own) << format << level;
                }
            }
        }
    }
}

TEST(AtlasOptions, AGroupThatTheRuntimeWouldRefuseIsAnError) {
    const Workspace space;
    space.write("assetc.toml", "power_of_two = true\nsquare = true\n");
    const auto add_page_of_a_gibibyte = [&](const std::string& name, unsigned seed) {
        space.draw(name, noise_image({8193, 1}, seed));
    };
    add_page_of_a_gibibyte("a.png", 1);
    add_page_of_a_gibibyte("b.png", 2);
    add_page_of_a_gibibyte("c.png", 3);
    EXPECT_EQ(space.messages(), "");
    add_page_of_a_gibibyte("d.png", 4);
    EXPECT_HAS(space.messages(), "the limit is 3 GiB");
}

TEST(AtlasOptions, MipmapsAverageColourByItsAlpha) {
    Workspace space;
    space.request.overrides = {"mipmaps=1", "trim=false"};
    Image image = plain_image({2, 2}, {0, 255, 0, 0});
    image.at(0, 0) = {200, 0, 0, 255};
    space.draw("a.png", image);
    const assetrt::Pack pack = space.pack();
    const Rect rect = pack.sprites()[0].rect;
    EXPECT_EQ(pack.sprites()[0].trim, (Rect{0, 0, 2, 2}));
    EXPECT_EQ(level_image(pack.read_page({0})->levels[1], PixelFormat::rgba8).at(rect.x / 2, rect.y / 2),
              (Color{50, 0, 0, 64}));
}

TEST(AtlasOptions, ScaleChangesPagesButNotSizesBoxesOrMasks) {
    std::mt19937 random(4);
    Workspace space;
    for (int i = 0; i < 6; ++i) space.draw(std::to_string(i) + ".png", random_sprite(random, 60));
    space.draw("whole.png", gradient_image({40, 20}));
    const assetrt::Pack plain = space.pack();
    for (const auto& [scale, stored] :
         {std::pair{"scale=0.5", Size{20, 10}}, {"scale=2", {80, 40}}, {"scale=0.3", {12, 6}}}) {
        space.request.overrides = {scale, stored.width == 80 ? "filter=nearest" : "filter=linear"};
        const assetrt::Pack scaled = space.pack();
        EXPECT_EQ(scaled.sprites().back().rect.size(), stored);
        for (std::uint32_t i = 0; i < plain.sprites().size(); ++i) {
            EXPECT_EQ(scaled.sprites()[i].size, plain.sprites()[i].size);
            EXPECT_EQ(scaled.sprites()[i].box, plain.sprites()[i].box);
            const assetrt::Mask mask = plain.mask({i}).value();
            EXPECT_TRUE(std::equal(mask.words, mask.strip(mask.strip_count()), scaled.mask({i})->words));
        }
    }
}

TEST(AtlasOptions, AnAt2xSourceIsSharperAtTheSameWorldSize) {
    Workspace space;
    space.draw("lone@2x.png", framed(noise_image({8, 4}, 1), {16, 12}, 4, 2));
    space.draw("pair.png", noise_image({5, 5}, 2));
    space.draw("pair@2x.png", noise_image({10, 10}, 3));
    const assetrt::Pack sharp = space.pack();
    ASSERT_EQ(names_of(sharp.sprites()), "lone@2x.png pair.png");
    EXPECT_EQ(sharp.sprites()[0].size, (Size{8, 6}));
    EXPECT_EQ(sharp.sprites()[0].box, (Box{{2, 1}, {6, 3}}));
    EXPECT_EQ(sharp.sprites()[0].rect.size(), (Size{8, 4}));
    EXPECT_EQ(sharp.sprites()[1].rect.size(), (Size{10, 10}));

    space.request.overrides = {"scale=1"};
    const assetrt::Pack plain = space.pack();
    expect_faithful(plain, pages_of(plain), "pair.png", noise_image({5, 5}, 2));
}

Image stored_pixels(const assetrt::Pack& pack, const std::string& name, bool companion = false) {
    const assetrt::Sprite& sprite = pack.sprite(pack.find_sprite(name));
    const assetrt::PagePixels page = pack.read_page(sprite.page, assetrt::Alpha::straight).value();
    return crop(level_image((companion ? page.companion : page.levels).at(0), PixelFormat::rgba8).view(),
                sprite.rect);
}

TEST(AtlasOptions, ASharperDrawingIsKeyedAndCutByItsOwnersRule) {
    const Workspace space;
    Image sharp = noise_image({16, 8}, 2);
    sharp.at(11, 3) = {255, 0, 255, 255};
    space.draw("s.png", noise_image({8, 4}, 1));
    space.draw("s@2x.png", sharp);
    sharp.at(11, 3) = {};
    for (const std::string glob : {"s.png", "s*.png"}) {
        space.write("assetc.toml", "[[rule]]\ngrid = 4\ncolor_key = '#ff00ff'\nmatch = '" + glob + "'\n");
        EXPECT_TRUE(stored_pixels(space.pack(), "s.png#1") == crop(sharp.view(), {8, 0, 8, 8})) << glob;
    }
    space.write("assetc.toml", "[[rule]]\nmatch = 's@2x.png'\ncolor_key = '#ff00ff'\n");
    EXPECT_TRUE(stored_pixels(space.pack(), "s.png") == sharp);
}

TEST(AtlasOptions, TheScaleChoosesAmongDrawingsAndTheirCompanions) {
    Workspace space;
    const auto art = [](int density, unsigned seed) { return noise_image({4 * density, 4 * density}, seed); };
    for (const int density : {1, 2, 3}) {
        const std::string mark =
            density == 1 ? ".png" : std::string("@").append(std::to_string(density)).append("x.png");
        space.draw(std::string("h").append(mark), art(density, 1));
        space.draw(std::string("h_n").append(mark), art(density, 2));
    }
    const auto expect_density = [&](int density) {
        const assetrt::Pack pack = space.pack();
        EXPECT_EQ(names_of(pack.sprites()), "h.png");
        EXPECT_TRUE(stored_pixels(pack, "h.png") == art(density, 1)) << density;
        EXPECT_TRUE(stored_pixels(pack, "h.png", true) == art(density, 2)) << density;
    };
    const std::string rule = "[[rule]]\nmatch = '*.png'\ncompanion = '_n'\n";
    space.write("assetc.toml", rule);
    expect_density(3);
    for (const int scale : {1, 2}) {
        space.request.overrides = {std::string("scale=").append(std::to_string(scale))};
        expect_density(scale);
    }
    space.request.overrides = {};
    space.write("assetc.toml", rule + "[[rule]]\nmatch = '*@3x.png'\nexclude = true\n");
    expect_density(2);
    space.write("assetc.toml", rule + "[[rule]]\nmatch = 'h@*'\nexclude = true\n");
    expect_density(1);
}

TEST(AtlasOptions, MirrorImagesSharePixelsOnlyWhenAsked) {
    Workspace space;
    Image image = noise_image({7, 5}, 1);
    space.draw("a.png", image);
    for (int y = 0; y < image.height; ++y) std::ranges::reverse(image.row(y));
    space.draw("b.png", image);
    const assetrt::Pack apart = space.pack();
    EXPECT_NE(apart.sprites()[0].rect, apart.sprites()[1].rect);

    space.request.overrides = {"share_mirrored=true"};
    const assetrt::Pack shared = space.pack();
    EXPECT_EQ(shared.sprites()[0].rect, shared.sprites()[1].rect);
    expect_faithful(shared, pages_of(shared), "a.png", noise_image({7, 5}, 1));
    expect_faithful(shared, pages_of(shared), "b.png", image);
}

TEST(AtlasOptions, ACompanionLandsAtTheSamePlaceOnATwinPage) {
    const Workspace space;
    const Image normals = noise_image({12, 10}, 2);
    space.draw("hero.png", framed(noise_image({5, 4}, 1), {12, 10}, 3, 2));
    space.draw("hero_n.png", normals);
    space.draw("plain.png", noise_image({9, 9}, 3));
    space.write("assetc.toml", "[[rule]]\nmatch = '*.png'\ncompanion = '_n'\n");
    const assetrt::Pack pack = space.pack();
    ASSERT_EQ(names_of(pack.sprites()), "hero.png plain.png");
    const Image twin = level_image(pack.read_page({0})->companion.at(0), PixelFormat::rgba8);
    const Rect rect = pack.sprites()[0].rect;
    EXPECT_EQ(twin.at(rect.x, rect.y), normals.at(3, 2));
    EXPECT_EQ(twin.at(rect.x + 4, rect.y + 3), normals.at(7, 5));

    space.draw("hero_n.png", noise_image({12, 11}, 2));
    EXPECT_HAS(space.messages(), "'hero_n.png' is 12x11, but 'hero.png' is 12x10 (make it 12x10)");
}

}  // namespace
}  // namespace assetc::test
