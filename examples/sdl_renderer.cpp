// Draws a scene through SDL_Renderer, with no OpenGL: sdl_renderer content.apak menu.xml picture.bmp
// The back end is all that another graphics library needs. This one has no shaders or depth maps.
#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <vector>

#include "assetrt/batcher.h"
#include "assetrt/scene.h"

namespace rt = assetrt;

namespace {

class SdlBackend final : public rt::Backend {
public:
    explicit SdlBackend(SDL_Renderer* renderer) : renderer_(renderer) {}

    rt::BackendTraits traits() const override { return {.alpha = rt::Alpha::straight}; }

    rt::Result<rt::TextureHandle> create_texture(const rt::PageArray& array,
                                                 std::span<const rt::PagePixels> layers) override {
        if (array.layer.format != rt::PixelFormat::rgba8)
            return rt::fail(rt::ErrorCode::unsupported, "SDL_Renderer has no compressed textures");
        const auto& [size, bytes] = layers[0].levels[0];
        SDL_Texture* texture = SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                                 size.width, size.height);
        if (texture == nullptr) return rt::fail(rt::ErrorCode::system, SDL_GetError());
        SDL_UpdateTexture(texture, nullptr, bytes.data(), 4 * size.width);
        SDL_SetTextureScaleMode(
            texture, array.layer.filter == rt::Filter::linear ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
        textures_.push_back({texture, to_vec2(size)});
        return textures_.size() - 1;
    }

    void destroy_texture(rt::TextureHandle texture) override {
        SDL_DestroyTexture(textures_[texture].texture);
    }

    rt::Result<> draw(const rt::Batch& batch) override {
        const auto [texture, size] = textures_[batch.textures[0]];
        vertices_.clear();
        for (const rt::BatchQuad& quad : batch.quads) {
            const SDL_Color tint{quad.tint.r, quad.tint.g, quad.tint.b, quad.tint.a};
            for (const rt::Vec2 along : {rt::Vec2{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
                rt::Vec2 point =
                    batch.state.view * (quad.corner + quad.right * along.x + quad.down * along.y);
                if ((quad.flags & rt::BatchQuad::nearest) != 0)
                    point = {std::round(point.x), std::round(point.y)};
                // SDL's software renderer rounds down, and the division must not take a texel below its edge.
                const rt::Vec2 texel = quad.texel_at(along) + rt::Vec2{0.01F, 0.01F};
                vertices_.push_back({{point.x, point.y},
                                     tint,
                                     {std::min(texel.x / size.x, 1.0F), std::min(texel.y / size.y, 1.0F)}});
            }
        }
        SDL_SetTextureBlendMode(texture, batch.state.blend == rt::BlendMode::additive ? SDL_BLENDMODE_ADD
                                         : batch.state.blend == rt::BlendMode::multiply
                                             ? SDL_BLENDMODE_MUL
                                             : SDL_BLENDMODE_BLEND);
        if (SDL_RenderGeometry(renderer_, texture, vertices_.data(), static_cast<int>(vertices_.size()),
                               nullptr, 0) != 0)
            return rt::fail(rt::ErrorCode::system, SDL_GetError());
        return {};
    }

private:
    struct SizedTexture {
        SDL_Texture* texture;
        rt::Vec2 size;
    };

    SDL_Renderer* renderer_;
    std::vector<SizedTexture> textures_;
    std::vector<SDL_Vertex> vertices_;
};

rt::Result<> draw_scene(SDL_Renderer* renderer, rt::Vec2 view, const char* pack_path,
                        const char* scene_name) {
    const auto pack = rt::Pack::open(pack_path);
    if (!pack) return rt::fail(pack.error());
    const auto scene = rt::Scene::load(*pack, scene_name);
    if (!scene) return rt::fail(scene.error());

    SdlBackend backend(renderer);
    rt::Batcher batcher(*pack, backend);
    rt::DrawList list;
    list.fill({{}, view}, scene->settings().background.value_or(rt::Color{0, 0, 0, 255}));
    scene->draw(list, {view});
    rt::Result<> drawn = batcher.draw(list);
    SDL_RenderPresent(renderer);
    return drawn;
}

int report(const char* message) {
    std::fprintf(stderr, "%s\n", message);
    return 1;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 4) return report("usage: sdl_renderer PACK SCENE PICTURE.bmp");
    // A renderer from SDL_CreateRenderer, for a window, serves just as well.
    SDL_Surface* picture = SDL_CreateRGBSurfaceWithFormat(0, 480, 270, 24, SDL_PIXELFORMAT_RGB888);
    SDL_Renderer* renderer = SDL_CreateSoftwareRenderer(picture);
    if (renderer == nullptr) return report(SDL_GetError());
    const rt::Result<> drawn = draw_scene(renderer, {480, 270}, argv[1], argv[2]);
    const int status = !drawn                               ? report(drawn.error().message.c_str())
                       : SDL_SaveBMP(picture, argv[3]) != 0 ? report(SDL_GetError())
                                                            : 0;
    SDL_DestroyRenderer(renderer);
    SDL_FreeSurface(picture);
    return status;
}
