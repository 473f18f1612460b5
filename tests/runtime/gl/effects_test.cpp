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
