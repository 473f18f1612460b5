// Crops, depth maps, users' shaders and debug drawing.

#include <algorithm>

#include "assetrt/debug_draw.h"
#include "runtime/gl/drawing.h"
#include "runtime/gl/painter.h"

namespace assetc::test {
namespace {

using assetrt::DrawList;
using assetrt::place;

/// A picture as rows of letters: r, g, b and w for pure colours, a dot for black, and ? for any other.
std::string as_letters(const Image& picture) {
    const std::array<Color, 5> colors{red, green, blue, assetrt::white, black};
    std::string text;
    for (int y = 0; y < picture.height; ++y) {
        if (y > 0) text += ' ';
        for (int x = 0; x < picture.width; ++x) {
            text += "rgbw.?"[std::find(colors.begin(), colors.end(), picture.at(x, y)) - colors.begin()];
        }
    }
    return text;
}

struct Effects : testing::Test {
    std::string letters(Size size) { return as_letters(studio.picture(list, size, black)); }

    assetrt::Pack pack = build_pack({{"rgb.png", {3, 1, {red, green, blue}}}});
    assetrt::SpriteId rgb = pack.find_sprite("rgb.png");
    Studio studio{pack};
    DrawList list;
};

TEST_F(Effects, ACropDrawsItsPartInPlaceAmongPlainQuads) {
    list.add({place({0, 0}), rgb});
    list.add({place({0, 1}), rgb}, {{{1, 0}, {2, 1}}});
    list.add({place({0, 2}), rgb}, {{{5, 0}, {9, 1}}});
    list.fill({{1, 2}, {3, 3}}, assetrt::white);
    list.add({place({0, 3}), rgb});
    EXPECT_EQ(letters({3, 4}), "rgb .g. .ww rgb");
}

TEST_F(Effects, UnknownSpritesAndBrokenTransformsDrawNothing) {
    list.add({{}, {}});
    list.add({{}, {12345}});
    list.add({{}, {12345}}, {});
    list.add({{{NAN, 0}, {0, 1}, {}}, rgb});
    list.add({{{0, 0}, {0, 0}, {}}, rgb});
    list.add({{}, rgb}, {{{NAN, NAN}, {NAN, NAN}}});
    EXPECT_EQ(letters({3, 1}), "...");
}

TEST_F(Effects, ADepthMapHidesWhatIsBehindTheScenery) {
    const std::array<std::uint8_t, 9> map{99, 100, 101, 0, 255, 0, 255, 255, 255};
    list.set_state({.view = place({-10, 0}), .depth = {map.data(), {3, 3}, {11, 0}}});
    list.add({place({10, 0}, {}, {5, 1}), assetrt::solid_sprite}, {.nearness = 100});
    list.add({place({11, 1}), rgb}, {.nearness = 254});
    list.add({place({11, 2}), rgb});
    EXPECT_EQ(letters({5, 3}), "www.w .r.b. .rgb.");
}

TEST_F(Effects, AUsersShaderSeesTheSpriteItsNeighboursTheWorldAndItsUniforms) {
    const assetrt::ShaderId shader = must(studio.renderer.add_shader(R"(
        uniform vec4 palette[2];
        uniform float edge = 1.0;
        vec4 shade() { return world_position.x < edge ? palette[1] * tint : sprite_color(vec2(-1.0, 0.0)); })"));
    const std::array<float, 8> palette{0, 0, 0, 0, 1, 1, 1, 1};
    must(studio.renderer.set_uniform(shader, "palette", palette));
    list.set_state({.shader = shader});
    list.add({{}, rgb});
    list.set_state({});
    list.add({place({0, 1}), rgb});
    EXPECT_EQ(letters({3, 2}), "wrg rgb");
    must(studio.renderer.set_uniform(shader, "edge", std::array{2.0F}));
    EXPECT_EQ(letters({3, 2}), "wwg rgb");

    EXPECT_EQ(studio.renderer.set_uniform(shader, "other", palette).error().code,
              assetrt::ErrorCode::not_found);
    EXPECT_EQ(studio.renderer.set_uniform(shader, "palette", std::array{1.0F}).error().code,
              assetrt::ErrorCode::invalid_argument);
}

TEST_F(Effects, AShaderReadsTexturesOfItsOwn) {
    const assetrt::ShaderId shader = must(studio.renderer.add_shader(R"(
        uniform sampler2D stripes, unset, rows;
        vec4 shade() {
            vec2 at = world_position / vec2(3.0, 2.0);
            return texture(stripes, at) * texture(rows, at) + texture(unset, at);
        })"));
    must(studio.renderer.set_texture(shader, "stripes", rgb));
    const assetrt::Pixels white_over_green{{1, 2}, {255, 255, 255, 255, 0, 255, 0, 255}};
    must(studio.renderer.set_texture(shader, "rows", white_over_green, {.repeat = false}));
    list.set_state({.shader = shader});
    list.fill({{}, {5, 3}}, assetrt::white);
    EXPECT_EQ(letters({5, 3}), "rgbrg .g..g .g..g");

    using assetrt::ErrorCode;
    EXPECT_EQ(studio.renderer.set_texture(shader, "other", rgb).error().code, ErrorCode::not_found);
    EXPECT_EQ(studio.renderer.set_texture(shader, "rows", assetrt::Pixels{{1, 2}, {0}}).error().code,
              ErrorCode::invalid_argument);
    const auto greedy = studio.renderer.add_shader(R"(
        uniform sampler2D a, b, c, d, e, f, g, h, i;
        #define T(s) texture(s, world_position)
        vec4 shade() { return T(a) + T(b) + T(c) + T(d) + T(e) + T(f) + T(g) + T(h) + T(i); })");
    EXPECT_EQ(greedy.error().message, "on this GPU the shader may have 8 textures at most");
}

TEST_F(Effects, AnObjectsShaderReplacesItsLayersAndKnowsItsPlaceWithParallax) {
    const auto marking = [&](const std::string& test) {
        return must(
            studio.renderer.add_shader("vec4 shade() { return " + test + " ? vec4(1.0) : sprite_color(); }"));
    };
    assetrt::Scene scene(pack);
    scene.camera().position = {100, 0};
    // The layer's x of 50 lies at the view's left edge, where the camera sees 100.
    const assetrt::LayerId far =
        scene.add_layer({.parallax = {0.5F, 1}, .shader = marking("int(rt_view_position.x) == 0")});
    const assetrt::ShaderId lamp = marking("int(rt_scene_position.x) == 102");
    for (const int y : {0, 1, 2, 3})
        scene.spawn(
            far,
            {.position = assetrt::to_vec2({50, y}), .shader = y == 1 || y == 2 ? lamp : assetrt::ShaderId{}},
            rgb);
    studio.renderer.clear({});
    EXPECT_EQ(as_letters(studio.picture(scene, {3, 4}, black)), "wgb rgw rgw wgb");
    EXPECT_EQ(studio.renderer.stats().draw_calls, 3U);
}

TEST_F(Effects, PixelPerfectDrawsWholeLogicalPixels) {
    assetrt::Viewport viewport = assetrt::fit_viewport({10, 4}, {4, 2});
    list.add({place({0.5F, 0}), rgb});
    list.fill({{0, 1}, {1, 2}}, assetrt::white);
    const auto window = [&] {
        return as_letters(to_image(must(studio.renderer.capture_window(list, viewport, black))));
    };
    EXPECT_EQ(window(), "..rrggbb.. ..rrggbb.. .ww....... .ww.......");
    viewport.pixel_perfect = true;
    EXPECT_EQ(window(), "...rrggbb. ...rrggbb. .ww....... .ww.......");
    list.clear();
    EXPECT_EQ(window(), ".......... .......... .......... ..........");
}

TEST_F(Effects, ABadShaderIsAnErrorThatGivesItsLine) {
    const auto added = studio.renderer.add_shader("vec4 shade() {\n\n  return misspelt;\n}");
    ASSERT_FALSE(added);
    EXPECT_NE(added.error().message.find("misspelt"), std::string::npos) << added.error().message;
    EXPECT_NE(added.error().message.find('3'), std::string::npos) << added.error().message;
    EXPECT_FALSE(studio.renderer.add_shader("float other() { return 1.0; }"));
    list.set_state({.shader = {99}});
    list.add({{}, rgb});
    EXPECT_EQ(studio.renderer.capture(list, {3, 1}).error().code, assetrt::ErrorCode::not_found);
}

TEST_F(Effects, OutlinesAreAPixelWideAtAnyZoomAndMasksAreFilled) {
    list.set_state({place({}, {}, {2, 2})});
    draw_shape(list, Box{{0.5F, 0}, {2.5F, 2}}, green);
    EXPECT_EQ(letters({6, 5}), ".gggg. .g..g. .g..g. .gggg. ......");

    list.clear();
    const std::array<std::uint64_t, 2> words{0b1011, 0b0100};
    draw_shape(list, assetrt::PlacedMask{{{1, 0, 4, 2}, words.data()}, place({0, 1})}, red);
    EXPECT_EQ(letters({6, 3}), "...... .??.?. ...?..");

    list.clear();
    draw_shape(list, assetrt::Circle{{2.5F, 2.5F}, 2.4F}, blue);
    EXPECT_EQ(letters({5, 5}), ".bbb. bb.bb b...b bb.bb .bbb.");
}

}  // namespace
}  // namespace assetc::test
