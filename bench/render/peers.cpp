#include <SDL.h>

#include <SFML/Graphics.hpp>
#include <cstring>
#include <stdexcept>

#include "bench/render/workload.h"

namespace bench {
namespace {

using assetrt::Vec2;

constexpr float half_side = sprite_side / 2.0F;

/// SDL's OpenGL renderer, batching, in a hidden window.
struct SdlScreen {
    SdlScreen() {
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
        SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
        if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
            SDL_CreateWindowAndRenderer(screen.width, screen.height, SDL_WINDOW_HIDDEN, &window, &renderer) !=
                0) {
            throw std::runtime_error(SDL_GetError());
        }
        SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    }
    SdlScreen(const SdlScreen&) = delete;
    SdlScreen& operator=(const SdlScreen&) = delete;
    ~SdlScreen() {
        SDL_DestroyRenderer(renderer);
        SDL_DestroyWindow(window);
        SDL_Quit();
    }

    SDL_Texture* upload(const assetc::Image& image) const {
        SDL_Texture* texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                                 image.width, image.height);
        SDL_UpdateTexture(texture, nullptr, image.pixels.data(), image.width * 4);
        SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
        return texture;
    }

    template <class Draw>
    Outcome measure(const Workload& work, Draw draw) const {
        Outcome outcome{time_frames(work, SDL_GL_GetProcAddress("glFinish"), [&] {
            SDL_RenderClear(renderer);
            draw();
            SDL_RenderFlush(renderer);
        })};
        if (!work.pictured) return outcome;
        outcome.picture = assetc::Image::blank(screen);
        SDL_RenderReadPixels(renderer, nullptr, SDL_PIXELFORMAT_RGBA32, outcome.picture.pixels.data(),
                             screen.width * 4);
        return outcome;
    }

    SDL_Window* window = nullptr;
    SDL_Renderer* renderer = nullptr;
};

/// The four images in a column. With one texture, a peer need not change state between sprites.
assetc::Image atlas_of(const Workload& work) {
    assetc::Image atlas{sprite_side, 4 * sprite_side};
    for (const auto& image : work.images)
        atlas.pixels.insert(atlas.pixels.end(), image.pixels.begin(), image.pixels.end());
    return atlas;
}

}  // namespace

Outcome run_sdl_copy(Workload work) {
    const SdlScreen sdl;
    SDL_Texture* texture = sdl.upload(atlas_of(work));
    return sdl.measure(work, [&] {
        for (Mover& mover : work.movers) {
            mover.center += mover.velocity * step_seconds;
            const SDL_FRect box{mover.center.x - half_side, mover.center.y - half_side, sprite_side,
                                sprite_side};
            const SDL_Rect part{0, mover.image * sprite_side, sprite_side, sprite_side};
            SDL_SetTextureColorMod(texture, mover.tint.r, mover.tint.g, mover.tint.b);
            SDL_RenderCopyExF(sdl.renderer, texture, &part, &box, mover.degrees, nullptr, SDL_FLIP_NONE);
        }
    });
}

Outcome run_sdl_geometry(Workload work) {
    const SdlScreen sdl;
    SDL_Texture* texture = sdl.upload(atlas_of(work));
    std::vector<SDL_Vertex> vertices(4 * work.movers.size());
    std::vector<int> indices;
    std::vector<Vec2> turns;
    for (const Mover& mover : work.movers) {
        for (const int corner : {0, 1, 2, 2, 1, 3})
            indices.push_back(4 * static_cast<int>(turns.size()) + corner);
        turns.push_back(assetrt::unit_vector(mover.degrees) * half_side);
    }
    return sdl.measure(work, [&] {
        for (std::size_t i = 0; i < work.movers.size(); ++i) {
            Mover& mover = work.movers[i];
            mover.center += mover.velocity * step_seconds;
            for (int corner = 0; corner < 4; ++corner) {
                const Vec2 along = assetrt::to_vec2({corner % 2, corner / 2});
                const Vec2 at = mover.center + turns[i] * (2 * along.x - 1) +
                                Vec2{-turns[i].y, turns[i].x} * (2 * along.y - 1);
                vertices[4 * i + corner] = {{at.x, at.y},
                                            {mover.tint.r, mover.tint.g, mover.tint.b, 255},
                                            {along.x, (mover.image + along.y) / 4}};
            }
        }
        SDL_RenderGeometry(sdl.renderer, texture, vertices.data(), vertices.size(), indices.data(),
                           indices.size());
    });
}

Outcome run_sfml(const Workload& work) {
    sf::RenderTexture target;
    if (!target.create(screen.width, screen.height)) throw std::runtime_error("SFML has no OpenGL");
    const assetc::Image atlas = atlas_of(work);
    sf::Texture texture;
    texture.create(atlas.width, atlas.height);
    texture.update(reinterpret_cast<const sf::Uint8*>(atlas.pixels.data()));
    std::vector<sf::Sprite> sprites;
    for (const Mover& mover : work.movers) {
        sf::Sprite& sprite = sprites.emplace_back(
            texture, sf::IntRect(0, mover.image * sprite_side, sprite_side, sprite_side));
        sprite.setOrigin(half_side, half_side);
        sprite.setPosition(mover.center.x, mover.center.y);
        sprite.setRotation(mover.degrees);
        sprite.setColor({mover.tint.r, mover.tint.g, mover.tint.b});
    }
    Outcome outcome{time_frames(work, reinterpret_cast<void*>(sf::Context::getFunction("glFinish")), [&] {
        target.clear();
        for (std::size_t i = 0; i < sprites.size(); ++i) {
            const Vec2 step = work.movers[i].velocity * step_seconds;
            sprites[i].move(step.x, step.y);
            target.draw(sprites[i]);
        }
        target.display();
    })};
    outcome.picture = assetc::Image::blank(screen);
    std::memcpy(static_cast<void*>(outcome.picture.pixels.data()),
                target.getTexture().copyToImage().getPixelsPtr(), outcome.picture.pixels.size() * 4);
    return outcome;
}

}  // namespace bench
