// What the atlas options do to the picture: nothing, or little.

#include <algorithm>
#include <cmath>

#include "runtime/gl/drawing.h"
#include "runtime/gl/painter.h"

namespace assetc::test {
namespace {

using assetrt::DrawList;
using assetrt::Pack;
using assetrt::place;

/// Every sprite in a grid of 8 columns, each mirrored and turned its own way.
Image contact_sheet(Studio& studio, const Pack& pack, int cell, float scale) {
    const auto count = static_cast<int>(pack.sprites().size());
    DrawList list;
    for (int i = 0; i < count; ++i) {
        const Vec2 pivot = to_vec2(pack.sprites()[i].size) / 2;
        const Vec2 middle = assetrt::to_vec2({i % 8 * cell + cell / 2, i / 8 * cell + cell / 2});
        list.add({place(middle - pivot, pivot, {i % 3 == 0 ? -scale : scale, scale}, 90.0F * (i % 4)),
                  {static_cast<std::uint32_t>(i)}});
    }
    studio.renderer.set_pack(pack);
    return studio.picture(list, {8 * cell, (count + 7) / 8 * cell}, {90, 140, 200, 255});
}

Image flipped(Image image, bool x, bool y) {
    if (y) std::reverse(image.pixels.begin(), image.pixels.end());
    for (int row = 0; row < image.height && x != y; ++row)
        std::reverse(image.row(row).begin(), image.row(row).end());
    return image;
}

double decibels(const Image& drawn, const Image& expected) {
    double squares = 0;
    for (std::size_t i = 0; i < drawn.pixels.size(); ++i) {
        const Color a = drawn.pixels[i];
        const Color b = expected.pixels[i];
        squares += (a.r - b.r) * (a.r - b.r) + (a.g - b.g) * (a.g - b.g) + (a.b - b.b) * (a.b - b.b);
    }
    return 10 * std::log10(255.0 * 255 * 3 * drawn.pixels.size() / squares);
}

TEST(AtlasOptions, EveryLosslessOneDrawsWhatTheDefaultsDraw) {
    std::mt19937 random(6);
    int rotated = 0;
    int mirrored = 0;
    for (int round = 0; round < 6; ++round) {
        Images images = random_frames(random, 16);
        for (int i = 1; i < 4; ++i)
            images["mirror" + std::to_string(i) + "m.png"] = flipped(images["0f.png"], i != 2, i != 1);
        const bool linear = round % 2 != 0;
        const std::string defaults = linear ? "filter = 'linear'\n" : "";
        std::string settings =
            defaults + "padding = " + std::to_string(random() % 6 + (linear ? 2 : 0)) + "\n";
        for (const char* option : {"rotate = true\n", "share_mirrored = true\n"})
            settings += random() % 4 != 0 ? option : "";
        for (const char* option :
             {"power_of_two = true\n", "square = true\n", "trim = false\n", "page_size = 64\n",
              "mipmaps = 2\n", "[[rule]]\nmatch = '1*'\ngroup = 'ones'\n"}) {
            settings += random() % 3 == 0 ? option : "";
        }
        const Pack plain = build_pack(images, defaults);
        const Pack tuned = build_pack(images, settings);
        for (const assetrt::Sprite& sprite : tuned.sprites()) {
            rotated += sprite.rotated ? 1 : 0;
            mirrored += sprite.mirror_x || sprite.mirror_y ? 1 : 0;
        }
        Studio studio(plain);
        for (const int scale : {1, 2}) {
            // The linear filter rounds between its two directions, so a turned sprite may differ by a step or
            // two.
            EXPECT_TRUE(alike(contact_sheet(studio, tuned, 32 * scale, scale),
                              contact_sheet(studio, plain, 32 * scale, scale), linear ? 2 : 0))
                << settings;
        }
    }
    EXPECT_GT(rotated, 0);
    EXPECT_GT(mirrored, 0);
}

TEST(AtlasOptions, MipmapsAverageASpriteAndNeverMixItWithANeighbour) {
    Image checks = plain_image({64, 64}, black);
    for (int i = 0; i < 64 * 64; ++i) checks.pixels[i] = i % 4 == 0 ? assetrt::white : black;
    const Images images{{"red.png", plain_image({37, 41}, red)},
                        {"blue.png", plain_image({43, 39}, blue)},
                        {"stripes.png", checks}};
    for (const std::string options :
         {"filter = 'linear'", "filter = 'nearest'", "filter = 'linear'\nformat = 'bc3'"}) {
        const Pack pack = build_pack(images, "mipmaps = 3\n" + options);
        Studio studio(pack);
        for (const auto& [name, color] :
             {std::pair{"red.png", red}, {"blue.png", blue}, {"stripes.png", Color{64, 64, 64, 255}}}) {
            const Vec2 size = to_vec2(images.at(name).size());
            for (const int side : {8, 3}) {
                DrawList list;
                list.add({place({}, {}, {side / size.x, side / size.y}), pack.find_sprite(name)});
                const Image picture = studio.picture(list, {side, side});
                if (color.g == 0) {
                    EXPECT_TRUE(alike(picture, plain_image({side, side}, color), 1)) << options;
                } else {
                    const Color middle = picture.at(side / 2, side / 2);
                    EXPECT_NEAR(middle.g, color.g, 4) << options;
                }
            }
        }
    }
}

TEST(AtlasOptions, ANineSliceKeepsItsBordersAtAnySize) {
    std::mt19937 random(8);
    Images images = random_frames(random, 6);
    const Image& panel = images["panel.png"] = noise_image(random, {6, 21}, {1, 2, 5, 18}, true);
    const Pack pack =
        build_pack(images, "rotate = true\n[[rule]]\nmatch = 'panel.png'\nnine_slice = [2, 9, 3, 11]");
    const assetrt::SpriteId id = pack.find_sprite("panel.png");
    Studio studio(pack);
    // The middle is one pixel each way.
    const auto source = [](int at, int size, int before, int after) {
        return at < before ? at : std::max(before, before + 1 + after - (size - at));
    };
    for (const Size size : {Size{6, 21}, Size{40, 33}, Size{5, 20}}) {
        Image expected = Image::blank(size);
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x)
                expected.at(x, y) = panel.at(source(x, size.width, 2, 3), source(y, size.height, 9, 11));
        }
        DrawList list;
        list.add_sized({{}, id}, pack.sprite(id), to_vec2(size));
        EXPECT_TRUE(alike(studio.picture(list, size), expected)) << size.width;
    }
}

TEST(AtlasOptions, AScaledSpriteCoversTheSameWorld) {
    Image image = Image::blank({16, 16});
    for (int i = 0; i < 8 * 12; ++i) image.at(4 + i % 8, 2 + i / 8) = i % 8 < 4 ? red : green;
    for (const std::string scale : {"0.5", "2.0"}) {
        const Pack pack = build_pack({{"a.png", image}}, "resample = 'nearest'\nscale = " + scale);
        ASSERT_NE(pack.sprite({0}).rect.size(), pack.sprite({0}).trim.size());
        DrawList list;
        list.add({{}, {0}});
        EXPECT_TRUE(alike(Studio(pack).picture(list, {16, 16}), image)) << scale;
    }
}

TEST(AtlasOptions, AShaderReadsTheCompanionAtTheSamePlace) {
    std::mt19937 random(9);
    const Images images{{"hero.png", noise_image(random, {9, 7}, {2, 1, 5, 6})},
                        {"hero_n.png", noise_image(random, {9, 7}, {2, 1, 5, 6}, true)}};
    const Pack pack = build_pack(images, "[[rule]]\nmatch = '*.png'\ncompanion = '_n'");
    Studio studio(pack);
    DrawList list;
    list.set_state(
        {.shader = must(studio.renderer.add_shader("vec4 shade() { return companion_color(); }"))});
    list.fill({{0, 0}, {9, 7}}, red);
    list.add({{}, pack.find_sprite("hero.png")});
    EXPECT_TRUE(alike(studio.picture(list, {9, 7}), images.at("hero_n.png")));
}

TEST(AtlasOptions, EachBlockFormatDrawsOrIsNamedAsMissing) {
    const TempDir folder;
    const Images images{{"a.png", plain_image({13, 9}, red)}, {"b.png", plain_image({5, 22}, blue)}};
    for (const std::string format :
         {"bc1", "bc3", "astc4x4", "astc5x5", "astc6x6", "astc8x8", "astc10x10", "astc12x12"}) {
        REQUIRE_ENCODER(format);
        const Pack pack = build_pack(folder, images, {{"assetc.toml", "format = '" + format + "'"}});
        Studio studio(pack);
        for (const auto& [name, image] : images) {
            DrawList list;
            list.add({{}, pack.find_sprite(name)});
            EXPECT_TRUE(alike(studio.picture(list, image.size()), image, 2)) << format;
        }
    }
#ifndef _WIN32  // There the driver is not Mesa.
    const Ran ran =
        run({"env", "MESA_EXTENSION_OVERRIDE=-GL_KHR_texture_compression_astc_ldr",
             (binary_dir() / "bin/assetplay").string(), "content.apak", "--screenshot", "out.png"},
            folder.path());
    EXPECT_NE(ran.err.find("lacks the texture format astc12x12"), std::string::npos) << ran.err;
#endif
}

TEST(AtlasOptions, BlockFormatsDrawARealLevelWithin34DecibelsInAQuarterOfTheMemory) {
    REQUIRE_SAMPLES();
    const TempDir folder;
    const auto draw_level = [&](const std::string& format) {
        const Ran built =
            run({"assetc", "build", (samples_dir() / "game").string(), "--only", "tiled_maps/level_1.json",
                 "--set", "format=" + format, "-o", format + ".apak", "--no-cache"},
                folder.path());
        if (built.status != 0) throw std::runtime_error(built.err);
        const Pack pack = must(Pack::open((folder / (format + ".apak")).string()));
        assetrt::Scene scene = must(assetrt::Scene::load(pack, assetrt::SceneId{0}));
        scene.camera() = {.position = {0, scene.bounds().max.y}, .anchor = {0, 1}};
        Studio studio(pack);
        const Image picture = studio.picture(scene, {1280, 720}, {90, 140, 200, 255});
        return std::pair{picture, static_cast<double>(studio.renderer.stats().texture_bytes)};
    };
    const auto [lossless, lossless_bytes] = draw_level("rgba8");
    for (const std::string format : {"bc3", "astc4x4"}) {
        REQUIRE_ENCODER(format);
        const auto [picture, bytes] = draw_level(format);
        RecordProperty(format, std::to_string(decibels(picture, lossless)) + " dB, " +
                                   std::to_string(bytes / lossless_bytes));
        EXPECT_NE(picture, lossless);
        EXPECT_GE(decibels(picture, lossless), 34) << format;
        EXPECT_LT(bytes / lossless_bytes, 0.28) << format;
    }
}

}  // namespace
}  // namespace assetc::test
