// The seam between the batcher and a graphics library, and the two flavours of OpenGL behind it.

#include <SDL.h>

#include "runtime/gl/drawing.h"
#include "runtime/gl/painter.h"

namespace assetc::test {
namespace {

using assetrt::DrawList;
using assetrt::GroupId;
using assetrt::place;
using assetrt::TextureHandle;

// Keeps the first pixel of each texture, and notes the texture of each quad that is drawn.
struct RecordingBackend final : assetrt::Backend {
    assetrt::BackendTraits traits() const override { return {.alpha = assetrt::Alpha::straight}; }

    assetrt::Result<TextureHandle> create_texture(const assetrt::PageArray& /*array*/,
                                                  std::span<const assetrt::PagePixels> layers) override {
        if (textures.size() == room) return assetrt::fail(assetrt::ErrorCode::system, "no room");
        textures[++made] = to_image(layers[0].levels[0]).at(8, 8);
        return made;
    }

    void destroy_texture(TextureHandle texture) override { EXPECT_EQ(textures.erase(texture), 1U); }

    assetrt::Result<> draw(const assetrt::Batch& batch) override {
        EXPECT_EQ(batch.textures.size(), 1U);
        drawn.insert(drawn.end(), batch.quads.size(), textures.at(batch.textures[0]));
        return {};
    }

    std::size_t room = 100;
    TextureHandle made = 0;
    std::map<TextureHandle, Color> textures;
    std::vector<Color> drawn;
};

struct AnyBackend : testing::Test {
    static constexpr Color faint{255, 0, 0, 51};

    AnyBackend() {
        for (const char* name : {"a.png", "b.png", "b.png", "a.png"}) list.add({{}, pack.find_sprite(name)});
    }

    // One group of two pages.
    assetrt::Pack pack = build_pack(
        {{"a.png", plain_image({14, 14}, faint)}, {"b.png", plain_image({14, 14}, blue)}}, "page_size = 16");
    const std::array<GroupId, 1> group{GroupId{0}};
    RecordingBackend backend;
    DrawList list;
};

TEST_F(AnyBackend, GetsBatchesAndPixelsAsItsTraitsAskAndEveryTextureIsFreed) {
    {
        assetrt::Batcher batcher(pack, backend);
        must(batcher.draw(list));
        EXPECT_EQ(backend.drawn, (std::vector{faint, blue, blue, faint}));
        EXPECT_EQ(batcher.stats().draw_calls, 3U);
    }
    EXPECT_TRUE(backend.textures.empty());
}

TEST_F(AnyBackend, ASpriteOfAnotherPackIsAnErrorAndNotTheWrongArt) {
    assetrt::Batcher batcher(pack, backend);
    list.add({{}, build_pack({{"other.png", plain_image({14, 14}, blue)}}, "").find_sprite("other.png")});
    EXPECT_EQ(batcher.draw(list).error().message, "a quad's id is of another pack's sprite");
    EXPECT_EQ(backend.drawn, (std::vector{faint, blue, blue, faint}));
}

TEST_F(AnyBackend, KeepsNoPartOfAGroupThatFails) {
    backend.room = 1;
    assetrt::Batcher batcher(pack, backend);
    EXPECT_EQ(batcher.draw(list).error().message, "no room");
    EXPECT_TRUE(backend.textures.empty());
    backend.room = 2;
    EXPECT_TRUE(batcher.load(group));
}

TEST_F(AnyBackend, PreloadsOnTheGamesThreadsOrOnNone) {
    std::vector<std::function<void()>> tasks;
    std::optional<assetrt::Batcher> batcher(std::in_place, pack, backend);
    batcher->set_task_runner([&](std::function<void()> task) {
        tasks.push_back(std::move(task));
        return true;
    });
    batcher->preload(group);
    batcher->upload_preloaded();
    EXPECT_FALSE(batcher->is_loaded(group[0]));
    tasks.at(0)();
    batcher->upload_preloaded();
    EXPECT_TRUE(batcher->is_loaded(group[0]));

    batcher->keep_only({});
    batcher->preload(group);
    batcher.emplace(pack, backend);
    tasks.at(1)();  // It has outlived its batcher.

    batcher->set_task_runner([](const std::function<void()>& /*task*/) { return false; });
    batcher->preload(group);
    batcher->upload_preloaded();
    EXPECT_TRUE(batcher->is_loaded(group[0]));
}

// Every feature of the shaders: transforms, tints, blend modes, crops, a depth map and a user's shader.
Image busy_picture(const assetrt::Pack& pack, assetrt::Renderer& renderer) {
    static constexpr std::array<std::uint8_t, 4> depths{0, 255, 255, 0};
    const auto shader = must(renderer.add_shader(
        "uniform vec2 by; vec4 shade() { return sprite_color(by).bgra * tint + companion_color(); }"));
    must(renderer.set_uniform(shader, "by", std::array{1.0F, 0.0F}));
    std::mt19937 random(5);
    const auto real = [&](float most) { return static_cast<float>(random() % 1000) / 1000 * most; };
    DrawList list;
    for (std::uint32_t i = 0; i < 120; ++i) {
        list.set_state({.blend = static_cast<assetrt::BlendMode>(i / 20 % 3),
                        .shader = i % 7 == 0 ? shader : assetrt::ShaderId{},
                        .depth = {depths.data(), {2, 2}, {60, 60}}});
        const float scale = 0.3F + real(2);
        list.add(
            {place({real(128), real(128)}, {}, {scale, scale}, real(360)), {i % 30}, {255, 200, 255, 220}},
            {{{1, 0}, {20, 20}}, 100});
    }
    EXPECT_EQ(pack.sprites().size(), 30U);
    return to_image(must(renderer.capture(list, {128, 128}, {40, 40, 40, 255})));
}

Image busy_picture_in_es(const assetrt::Pack& pack) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, 0);
    const std::shared_ptr<SDL_Window> window(
        SDL_CreateWindow("", 0, 0, 8, 8, SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN), SDL_DestroyWindow);
    const std::shared_ptr<void> context(SDL_GL_CreateContext(window.get()), SDL_GL_DeleteContext);
    if (!context) throw std::runtime_error(SDL_GetError());
    constexpr unsigned gl_version = 0x1F02;
    const std::string_view version =
        reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"))(gl_version);
    EXPECT_TRUE(version.starts_with("OpenGL ES 3")) << version;

    assetrt::Renderer renderer = must(assetrt::Renderer::create(pack, SDL_GL_GetProcAddress));
    Image picture = busy_picture(pack, renderer);
    EXPECT_EQ(reinterpret_cast<unsigned (*)()>(SDL_GL_GetProcAddress("glGetError"))(), 0U);
    return picture;
}

TEST(OpenGlEs, DrawsWhatOpenGlDraws) {
    SKIP_ON_WINDOWS("it has OpenGL ES only through ANGLE");
    std::mt19937 random(4);
    const Images frames = random_frames(random, 30);
    for (const char* settings : {"page_size = 32\nrotate = true", "filter = 'linear'\nmipmaps = 2"}) {
        const assetrt::Pack pack = build_pack(frames, settings);
        const auto window = must(assetrt::Window::open({.size = {8, 8}, .hidden = true}));
        Image desktop;
        {
            assetrt::Renderer renderer =
                must(assetrt::Renderer::create(pack, assetrt::Window::find_gl_function));
            desktop = busy_picture(pack, renderer);
        }
        EXPECT_LT(std::ranges::count(desktop.pixels, Color{40, 40, 40, 255}), 128 * 128 * 3 / 4);
        EXPECT_TRUE(alike(busy_picture_in_es(pack), desktop)) << settings;
    }
}

}  // namespace
}  // namespace assetc::test
