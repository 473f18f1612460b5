// The renderer as a guest in a game's context: its state, its batches, its memory.

#include <SDL_opengl.h>

#include <chrono>
#include <thread>

#include "assetrt/scene_manager.h"
#include "runtime/gl/drawing.h"
#include "runtime/gl/painter.h"
#include "support/allocations.h"

namespace assetc::test {
namespace {

using assetrt::DrawList;
using assetrt::fit_viewport;
using assetrt::GroupId;
using assetrt::Pack;
using assetrt::place;

template <class Function>
Function* gl_function(const char* name) {
    return reinterpret_cast<Function*>(assetrt::Window::find_gl_function(name));
}

#define GL(name) gl_function<decltype(name)>(#name)

Color window_pixel(const Studio& studio, int x, int y) {
    Color color;
    GL(glReadPixels)(x, studio.window.size().height - 1 - y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, &color);
    return color;
}

std::string one_object_scene(const std::string& file) {
    return R"(<scene><layer id="0"><gameobject id="1"><sprite file=")" + file +
           R"("/><direction x="1" y="0"/><speed value="1"/></gameobject></layer></scene>)";
}

/// Two scenes and a HUD, each in a group of its own.
struct Groups : testing::Test {
    GroupId group_of(const char* name) const {
        return pack.pages()[pack.sprite(pack.find_sprite(name)).page.index].group;
    }
    bool loaded(const char* name) const { return studio.renderer.is_loaded(group_of(name)); }

    void frame() {
        studio.renderer.clear(black);
        must(studio.renderer.draw(scenes, viewport));
        must(studio.renderer.draw(hud, viewport));
    }

    TempDir folder;
    Pack pack = build_pack(folder,
                           {{"red.png", plain_image({8, 8}, red)},
                            {"green.png", plain_image({8, 8}, green)},
                            {"hud.png", plain_image({8, 8}, blue)}},
                           {{"red.xml", one_object_scene("red.png")},
                            {"green.xml", one_object_scene("green.png")},
                            {"assetc.toml",
                             "rule = [{match = 'red.png', group = 'red'}, {match = 'green.png', group = "
                             "'green'}, {match = 'hud.png', group = 'hud'}]"}});
    Studio studio{pack};
    assetrt::SceneManager scenes{pack};
    assetrt::Viewport viewport = fit_viewport(studio.window.size());
    DrawList hud;
};

TEST_F(Groups, LoadWhenFirstDrawnAndGoWhenNoSceneNeedsThem) {
    hud.add({place({20, 20}), pack.find_sprite("hud.png")});
    must(scenes.load(0, "red.xml"));
    must(scenes.switch_to(0));
    EXPECT_EQ(studio.renderer.stats().texture_bytes, 0U);
    frame();
    EXPECT_TRUE(loaded("red.png") && loaded("hud.png") && !loaded("green.png"));
    EXPECT_EQ(window_pixel(studio, 4, 4), red);

    must(scenes.load(0, "green.xml"));
    frame();
    must(studio.renderer.draw(scenes, viewport));
    EXPECT_TRUE(!loaded("red.png") && loaded("hud.png") && loaded("green.png"));
    EXPECT_EQ(window_pixel(studio, 4, 4), green);

    studio.renderer.keep_only({});
    EXPECT_EQ(studio.renderer.stats().texture_bytes, 0U);
}

TEST_F(Groups, APreloadedOneArrivesUnaskedAndOutlastsAChangeOfScene) {
    studio.renderer.preload(std::array{group_of("green.png"), GroupId{99}});
    for (int tries = 0; tries < 20'000 && !loaded("green.png"); ++tries) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        frame();
    }
    must(scenes.load(0, "red.xml"));
    for (int i = 0; i < 3; ++i) frame();
    EXPECT_TRUE(loaded("green.png"));

    // One that is drawn before it is ready is waited for.
    studio.renderer.preload(std::array{group_of("red.png"), group_of("hud.png")});
    must(scenes.switch_to(0));
    frame();
    EXPECT_EQ(window_pixel(studio, 4, 4), red);
    EXPECT_EQ(studio.renderer.load(std::array{GroupId{99}}).error().code, assetrt::ErrorCode::not_found);
}

TEST_F(Groups, ADamagedOneIsAnErrorAndTheRestIsDrawn) {
    // Every byte is under a checksum, so some flip lands in this group's pixels and nowhere else.
    const std::string good = read_file(folder / "content.apak");
    for (std::size_t at = 0; at < good.size(); ++at) {
        std::string bytes = good;
        bytes[at] ^= 1;
        const auto damaged = Pack::from_bytes(std::as_bytes(std::span(bytes)));
        if (!damaged || damaged->read_group(group_of("red.png"))) continue;
        studio.renderer.set_pack(*damaged);
        hud.add({{}, pack.find_sprite("red.png")});
        hud.add({place({20, 20}), pack.find_sprite("hud.png")});
        for (int i = 0; i < 2; ++i)
            EXPECT_EQ(studio.renderer.draw(hud, viewport).error().code, assetrt::ErrorCode::damaged);
        EXPECT_EQ(window_pixel(studio, 24, 24), blue);
        return studio.renderer.set_pack(pack);
    }
    FAIL() << "no flip damaged the group";
}

TEST_F(Groups, ASteadyFrameAllocatesNothing) {
    assetrt::Scene& scene = *must(scenes.load(0, "red.xml"));
    must(scenes.switch_to(0));
    const auto shader = must(
        studio.renderer.add_shader("uniform float fade; vec4 shade() { return sprite_color() * fade; }"));
    scene.edit(scene.layers()[0]).shader = shader;
    const auto play = [&] {
        must(studio.renderer.set_uniform(shader, "fade", std::array{0.5F}));
        scenes.update(0.016F);
        hud.clear();
        hud.fill({{0, 0}, {9, 9}}, red);
        hud.add({{}, pack.find_sprite("hud.png")}, {{{1, 1}, {5, 5}}});
        frame();
    };
    for (int i = 0; i < 3; ++i) play();
    const std::size_t before = allocation_count();
    for (int i = 0; i < 20; ++i) play();
    EXPECT_EQ(allocation_count(), before);
    EXPECT_EQ(studio.renderer.stats().quads, 3U);
}

TEST_F(Groups, AViewportScalesClipsAndIsCountedFromTheTop) {
    hud.fill({{-50, -50}, {50, 50}}, green);
    hud.add({place({-4, -4}), pack.find_sprite("red.png")});
    viewport = {{8, 4, 32, 16}, {16, 8}, {64, 64}};
    frame();
    EXPECT_EQ(window_pixel(studio, 8, 4), red);
    EXPECT_EQ(window_pixel(studio, 15, 11), red);
    EXPECT_EQ(window_pixel(studio, 16, 11), green);
    EXPECT_EQ(window_pixel(studio, 39, 19), green);
    for (const Size outside : {Size{7, 4}, Size{8, 3}, Size{40, 19}, Size{39, 20}}) {
        EXPECT_EQ(window_pixel(studio, outside.width, outside.height), black);
    }
    studio.renderer.clear(black);
    GL(glEnable)(GL_SCISSOR_TEST);
    GL(glScissor)(0, 0, 20, 64);
    must(studio.renderer.draw(hud, viewport));
    EXPECT_EQ(window_pixel(studio, 19, 19), green);
    EXPECT_EQ(window_pixel(studio, 20, 19), black);
    EXPECT_FALSE(studio.renderer.draw(hud, {{0, 0, 8, 8}, {8, 8}, {}}));
}

TEST(Renderer, AChangeOfPageDoesNotBreakABatchOrPadSmallPages) {
    Images images;
    for (int i = 0; i < 12; ++i)
        images[std::to_string(i) + "a.png"] =
            plain_image({30, 30 - i % 2}, {static_cast<std::uint8_t>(i), 0, 0, 255});
    images["large.png"] = plain_image({300, 300}, blue);
    const Pack pack = build_pack(images, "page_size = 32");
    ASSERT_EQ(pack.pages().size(), 13U);
    Studio studio(pack);
    DrawList list;
    for (std::uint32_t i = 0; i < 130; ++i) list.add({{}, {i % 13}});
    must(studio.renderer.draw(list, fit_viewport({64, 64})));
    std::size_t bytes = 0;
    for (const assetrt::Page& page : pack.pages()) bytes += page.size.width * page.size.height * 4;
    EXPECT_EQ(studio.renderer.stats().draw_calls, 1U);
    EXPECT_EQ(studio.renderer.stats().quads, 130U);
    EXPECT_LE(studio.renderer.stats().texture_bytes, bytes + bytes / 8);
}

TEST(Renderer, MorePagesAndQuadsThanABatchHoldsStayInOrder) {
    // Sizes so unlike that no two pages share a texture.
    Images images;
    for (int i = 0, side = 17; i < 10; ++i, side = side * 3 / 2) {
        images[std::to_string(i) + "a.png"] =
            plain_image({side, side}, {static_cast<std::uint8_t>(i), 9, 9, 255});
    }
    const Pack pack = build_pack(images, "page_size = 16");
    Studio studio(pack);
    DrawList list;
    Image expected = Image::blank({100, 50});
    for (int i = 0; i < 10'000; ++i) {
        const auto sprite = static_cast<std::uint8_t>(i < 9'000 ? i % 3 : i % 10);
        const float scale = 1.0F / static_cast<float>(pack.sprite({sprite}).size.width);
        list.add({place(assetrt::to_vec2({i % 100, i / 100 % 50}), {}, {scale, scale}), {sprite}});
        expected.pixels[i % 5000] = {sprite, 9, 9, 255};
    }
    EXPECT_TRUE(alike(studio.picture(list, {100, 50}), expected));
}

TEST(Renderer, NeitherMindsNorChangesTheCallersState) {
    std::mt19937 random(5);
    const Image image = noise_image(random, {7, 5}, {0, 0, 7, 5}, true);
    const Pack pack = build_pack({{"a.png", image}});
    Studio studio(pack);
    for (const GLenum capability :
         {GL_CULL_FACE, GL_DEPTH_TEST, GL_RASTERIZER_DISCARD, GL_COLOR_LOGIC_OP, GL_CLIP_DISTANCE0})
        GL(glEnable)(capability);
    GL(glLogicOp)(GL_INVERT);
    GL(glColorMask)(GL_FALSE, GL_TRUE, GL_FALSE, GL_TRUE);
    GL(glPolygonMode)(GL_FRONT_AND_BACK, GL_LINE);
    GL(glCullFace)(GL_FRONT_AND_BACK);
    GL(glViewport)(1, 2, 3, 4);
    GL(glBlendFunc)(GL_ZERO, GL_SRC_COLOR);
    GL(glBlendEquation)(GL_FUNC_REVERSE_SUBTRACT);
    GL(glActiveTexture)(GL_TEXTURE3);
    for (const GLenum name : {GL_UNPACK_ROW_LENGTH, GL_PACK_SKIP_PIXELS}) GL(glPixelStorei)(name, 3);
    const auto snapshot = [] {
        std::vector<std::array<GLint, 4>> values;
        for (const GLenum name : {GL_CULL_FACE,
                                  GL_DEPTH_TEST,
                                  GL_BLEND,
                                  GL_DITHER,
                                  GL_VIEWPORT,
                                  GL_BLEND_SRC_RGB,
                                  GL_BLEND_DST_ALPHA,
                                  GL_BLEND_EQUATION_RGB,
                                  GL_ACTIVE_TEXTURE,
                                  GL_UNPACK_ROW_LENGTH,
                                  GL_PACK_SKIP_PIXELS,
                                  GL_UNPACK_ALIGNMENT,
                                  GL_CURRENT_PROGRAM,
                                  GL_VERTEX_ARRAY_BINDING,
                                  GL_ARRAY_BUFFER_BINDING,
                                  GL_FRAMEBUFFER_BINDING,
                                  GL_COLOR_CLEAR_VALUE,
                                  GL_SCISSOR_TEST,
                                  GL_SCISSOR_BOX,
                                  GL_RASTERIZER_DISCARD,
                                  GL_COLOR_LOGIC_OP,
                                  GL_CLIP_DISTANCE0,
                                  GL_COLOR_WRITEMASK,
                                  GL_POLYGON_MODE}) {
            GL(glGetIntegerv)(name, values.emplace_back().data());
        }
        return values;
    };
    const auto before = snapshot();
    DrawList list;
    list.add({{}, pack.find_sprite("a.png")});
    EXPECT_TRUE(alike(studio.picture(list, image.size()), image));
    studio.renderer.clear(assetrt::white);
    must(studio.renderer.draw(list, fit_viewport({64, 64})));
    EXPECT_EQ(snapshot(), before);
    EXPECT_EQ(GL(glGetError)(), GLenum{GL_NO_ERROR});
}

TEST(Renderer, WithNoContextIsAnError) {
    const auto renderer = assetrt::Renderer::create(
        build_pack({{"a.png", plain_image({1, 1}, red)}}), +[](const char*) -> void* { return nullptr; });
    EXPECT_EQ(renderer.error().message, "no OpenGL context is current");
}

}  // namespace
}  // namespace assetc::test
