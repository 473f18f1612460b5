// Shows a scene in a window and a loop that are the program's own: own_window content.apak menu.xml
#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <cstdio>
#include <cstdlib>

#include "assetrt/renderer.h"
#include "assetrt/scene.h"

static int report(const std::string& message) {
    std::fprintf(stderr, "%s\n", message.c_str());
    return 1;
}

int main(int argc, char** argv) {
    if (argc != 3) return report("usage: own_window PACK SCENE");
    auto pack = assetrt::Pack::open(argv[1]);
    if (!pack) return report(pack.error().message);
    auto scene = assetrt::Scene::load(*pack, argv[2]);
    if (!scene) return report(scene.error().message);

    SDL_SetMainReady();
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return report(SDL_GetError());
    std::atexit(SDL_Quit);  // After the renderer has gone, which needs its context to the end.
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    const Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_ALLOW_HIGHDPI;
    auto* window = SDL_CreateWindow(argv[2], SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, 960, 540, flags);
    if (window == nullptr || SDL_GL_CreateContext(window) == nullptr) return report(SDL_GetError());
    SDL_GL_SetSwapInterval(1);
    auto renderer = assetrt::Renderer::create(*pack, SDL_GL_GetProcAddress);
    if (!renderer) return report(renderer.error().message);

    for (Uint64 last = SDL_GetTicks64(), now = last;; last = now, now = SDL_GetTicks64()) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) return 0;
        }
        scene->update(static_cast<float>(now - last) / 1000);
        assetrt::Size size;
        SDL_GL_GetDrawableSize(window, &size.width, &size.height);
        renderer->clear({0, 0, 0, 255});
        const auto drawn = renderer->draw(*scene, assetrt::fit_viewport(size, {480, 270}));
        if (!drawn) return report(drawn.error().message);
        SDL_GL_SwapWindow(window);
        if ((SDL_GetWindowFlags(window) & SDL_WINDOW_MINIMIZED) != 0) SDL_Delay(50);  // It has no vsync.
    }
}
