// The GPU's pictures against a plain composition of the source images.

#include "runtime/gl/drawing.h"
#include "runtime/gl/painter.h"

namespace assetc::test {
namespace {

using assetrt::BlendMode;
using assetrt::DrawList;
using assetrt::Filter;
using assetrt::Pack;
using assetrt::place;
using assetrt::Transform;

constexpr std::array both_filters{Filter::nearest, Filter::linear};

std::string filter_setting(Filter filter) { return filter == Filter::linear ? "filter = 'linear'\n" : ""; }

/// Draws each image on the GPU and on the CPU: moved, scaled, mirrored, turned, tinted and blended at random.
testing::AssertionResult scattered_images_match(Studio& studio, const Pack& pack, const Images& images,
                                                Filter filter, Size size, float largest_scale) {
    std::mt19937 random(7);
    const auto up_to = [&](float limit) { return static_cast<float>(random() % 4096) / 4096 * limit; };
    const auto scale = [&] {
        return (0.5F + up_to(0.5F)) * (random() % 3 == 0 ? -largest_scale : largest_scale);
    };
    const auto byte = [&] { return static_cast<std::uint8_t>(128 + random() % 128); };
    constexpr Color background{40, 90, 160, 255};
    Painter painter(size, background, filter);
    DrawList list;
    for (const auto& [name, image] : images) {
        const Vec2 pivot = to_vec2(image.size()) / 2;
        const Vec2 position = Vec2{up_to(size.width), up_to(size.height)} - pivot;
        const Vec2 scales{scale(), scale()};
        const Transform transform =
            place(position, pivot, scales, random() % 2 == 0 ? up_to(360) : 90 * (random() % 4));
        const Color tint = random() % 2 == 0 ? assetrt::white : Color{byte(), byte(), byte(), byte()};
        const auto blend = static_cast<BlendMode>(random() % 3);
        list.set_blend(blend);
        list.add({transform, pack.find_sprite(name), tint});
        painter.paint(image, transform, tint, blend);
    }
    studio.renderer.set_pack(pack);
    // Hardware blends texels with weights of 8 bits.
    return painter.matches(studio.picture(list, size, background), filter == Filter::linear ? 4 : 2.5);
}

TEST(Composition, TrimmedFramesOnManyPagesDrawAsTheirWholeImagesDo) {
    std::mt19937 random(1);
    const Images images = random_frames(random, 40);
    for (const Filter filter : both_filters) {
        const Pack pack = build_pack(images, filter_setting(filter) + "page_size = 32");
        ASSERT_GT(pack.pages().size(), 7U);
        Studio studio(pack);
        EXPECT_TRUE(scattered_images_match(studio, pack, images, filter, {256, 256}, 2.5F))
            << filter_setting(filter);
    }
}

TEST(Composition, RealArtDrawsAsItsImagesDo) {
    REQUIRE_SAMPLES();
    const fs::path art = samples_dir() / "game/images";
    const TempDir folder;
    ASSERT_EQ(run({"assetc", "build", art.string(), "-o", "art.apak", "--no-cache"}, folder.path()).status,
              0);
    const Pack pack = must(Pack::open((folder / "art.apak").string()));
    Images images;
    for (const assetrt::Sprite& sprite : pack.sprites()) {
        const std::string name(sprite.name);
        if (sprite.size.width <= 256) images[name] = read_image(art / name);
    }
    ASSERT_GT(images.size(), 250U);
    Studio studio(pack);
    EXPECT_TRUE(scattered_images_match(studio, pack, images, Filter::nearest, {640, 640}, 0.25F));
}

TEST(Composition, NothingShowsBetweenTilesAtAnyZoom) {
    const Images images{{"a.png", plain_image({16, 16}, red)},
                        {"b.png", plain_image({16, 16}, green)},
                        {"c.png", plain_image({16, 16}, blue)}};
    for (const char* settings : {"", "filter = 'linear'", "padding = 0", "padding = 0\nfilter = 'linear'"}) {
        const Pack pack = build_pack(images, settings);
        Studio studio(pack);
        for (const Vec2 camera : {Vec2{30.3F, 30.77F}, Vec2{32.5F, 32.5F}, Vec2{50'000.21F, 31.135F}}) {
            for (const float rotation : {0.0F, 9.0F}) {
                DrawList list;
                list.set_state({view_transform(
                    assetrt::Camera{.position = camera, .zoom = 1.37F, .rotation = rotation}, {200, 200})});
                for (int cell = 0; cell < 15 * 15; ++cell) {
                    const int first_column = static_cast<int>(camera.x / 16) - 2;
                    list.add({place(assetrt::to_vec2({first_column + cell % 15, cell / 15}) * 16),
                              pack.find_sprite("b.png")});
                }
                EXPECT_TRUE(alike(studio.picture(list, {200, 200}, black), plain_image({200, 200}, green)))
                    << settings;
            }
        }
    }
}

TEST(Composition, AMagnifiedWhiteDiscHasNoDarkFringe) {
    Image disc = Image::blank({16, 16});
    for (int i = 0; i < 256; ++i) {
        if (length(assetrt::to_vec2({i % 16 - 8, i / 16 - 8})) < 6) disc.pixels[i] = assetrt::white;
    }
    const Pack pack = build_pack({{"disc.png", disc}}, "filter = 'linear'");
    DrawList list;
    list.add({place({}, {}, {8, 8}), pack.find_sprite("disc.png")});
    Studio studio(pack);
    EXPECT_TRUE(
        alike(studio.picture(list, {128, 128}, assetrt::white), plain_image({128, 128}, assetrt::white), 1));
    EXPECT_EQ(studio.picture(list, {128, 128}, black).at(64, 64), assetrt::white);
}

TEST(Composition, ATrimmedEdgeFadesAndOneAtTheBorderDoesNot) {
    // The same trimmed pixels, which reach the left border in one frame and the right in the other.
    Images images{{"left.png", Image::blank({4, 1})}, {"right.png", Image::blank({4, 1})}};
    images["left.png"].at(0, 0) = images["right.png"].at(3, 0) = assetrt::white;
    const Pack pack = build_pack(images, "filter = 'linear'");
    Studio studio(pack);
    for (const auto& [name, image] : images) {
        DrawList list;
        list.add({place({}, {}, {8, 8}), pack.find_sprite(name)});
        Painter painter({32, 8}, black, Filter::linear);
        painter.paint(image, place({}, {}, {8, 8}));
        EXPECT_TRUE(painter.matches(studio.picture(list, {32, 8}, black))) << name;
    }
}

TEST(Composition, HalfPixelsRoundOneWay) {
    std::mt19937 random(2);
    const Image image = noise_image(random, {21, 21}, {1, 2, 19, 17}, true);
    const Pack pack = build_pack({{"a.png", image}});
    Studio studio(pack);
    for (const float turn : {0.0F, 90.0F, 180.0F}) {
        DrawList half;
        DrawList whole;
        half.add({place({4.5F, 6.5F}, {10.5F, 10.5F}, {1, 1}, turn), pack.find_sprite("a.png")});
        whole.add({place({5, 7}, {10.5F, 10.5F}, {1, 1}, turn), pack.find_sprite("a.png")});
        EXPECT_TRUE(alike(studio.picture(half, {32, 32}), studio.picture(whole, {32, 32})));
    }
}

TEST(Composition, APictureLargerThanAFramebufferHasNoSeamsAndStraightAlpha) {
    std::mt19937 random(3);
    Image image = noise_image(random, {40, 8}, {0, 0, 40, 8}, true);
    image.at(3, 3) = {255, 0, 255, 100};
    const Pack pack = build_pack({{"a.png", image}});
    Studio studio(pack);
    for (const Rect at : {Rect{2030, 1, 4200, 10}, Rect{1, 2044, 42, 2100}}) {
        DrawList list;
        list.add({place(to_box(at).min), pack.find_sprite("a.png")});
        Image expected = Image::blank(at.size());
        for (int i = 0; i < 40 * 8; ++i) expected.at(at.x + i % 40, at.y + i / 40) = image.pixels[i];
        EXPECT_TRUE(alike(studio.picture(list, at.size()), expected));
    }
    EXPECT_FALSE(studio.renderer.capture({}, {0, 5}));
    EXPECT_FALSE(studio.renderer.capture({}, {100'000, 100'000}));
}

TEST(Composition, AScenesTexturesAndObjectsDrawInOrderAndAnEmptyFrameKeepsItsTurn) {
    std::mt19937 random(4);
    const Images images{{"back.png", noise_image(random, {30, 30}, {0, 0, 30, 30})},
                        {"blink_1.png", noise_image(random, {12, 12}, {1, 2, 9, 8})},
                        {"blink_2.png", Image::blank({12, 12})},
                        {"blink_3.png", noise_image(random, {12, 12}, {0, 0, 5, 12})}};
    const TempDir folder;
    const Pack pack = build_pack(folder, images, {{"a.xml", R"(<scene><layer id="0">
        <gameobject id="1" zindex="0"><sprite file="blink_1.png"/><position x="10" y="8"/><rotate value="90"/></gameobject>
        <gameobject id="2" zindex="1"><sprite file="blink"/><position x="6" y="6"/><scale x="-2" y="1"/></gameobject>
        <texture id="0" x="1" y="2" file="back.png"/></layer></scene>)"}});
    assetrt::Scene scene = must(assetrt::Scene::load(pack, "a.xml"));
    Studio studio(pack);
    scene.update(0.01F);
    for (const char* frame : {"blink_1.png", "blink_2.png", "blink_3.png"}) {
        Painter painter({32, 32}, black);
        painter.paint(images.at("back.png"), {{1, 0}, {0, 1}, {1, 2}});
        painter.paint(images.at(frame), {{-2, 0}, {0, 1}, {24, 6}});
        painter.paint(images.at("blink_1.png"), {{0, 1}, {-1, 0}, {22, 8}});
        EXPECT_TRUE(painter.matches(studio.picture(scene, {32, 32}, black))) << frame;
        scene.update(1.0F / 12);
    }
}

}  // namespace
}  // namespace assetc::test
