#include <cstdio>

#include "platformer/game.h"
#include "probe.h"

namespace probe {
namespace {

using namespace assetrt;

platformer::Screen screen_of(std::string_view level) {
    if (level == "ridge") return platformer::Screen::ridge;
    return level == "cave" ? platformer::Screen::cave : platformer::Screen::forest;
}

// Nine digits tell any two floats apart.
void print_facts(int step, const Scene& scene, platformer::Score score) {
    std::printf("step %d: %d hearts, %d gems, %zu contacts;", step, score.hearts, score.gems,
                scene.contacts().size());
    for (const ObjectId id : scene.objects()) {
        const Vec2 position = scene.object(id).position;
        std::printf(" %.9g,%.9g", static_cast<double>(position.x), static_cast<double>(position.y));
    }
    std::puts("");
}

Result<> write_picture(const Pixels& picture, const char* path) {
    std::FILE* file = std::fopen(path, "wb");
    if (file == nullptr) return fail(ErrorCode::system, std::string("cannot write ") + path);
    std::fwrite(picture.bytes.data(), 1, picture.bytes.size(), file);
    std::fclose(file);
    return {};
}

}  // namespace

Result<> play_through(const Pack& pack, std::string_view level, const char* picture) {
    const WindowSettings window{.size = platformer::logical_size, .hidden = picture != nullptr};
    Application app(pack, {.window = window, .logical_size = platformer::logical_size});
    const auto& game = app.add<platformer::Game>(screen_of(level));
    Result<> running = app.startup();
    for (int step = 1; step <= 900 && running; ++step) {
        app.input().keys.set(Key::right, step % 300 < 270);
        app.input().keys.set(Key::space, step % 47 < 25);
        app.input().keys.set(Key::x, step % 20 == 0);
        running = app.step();
        if (running && step % 10 == 0) print_facts(step, *app.scenes().current(), game.score());
    }
    if (picture != nullptr) {
        return running.and_then([&] { return app.capture_view(); }).and_then([&](const Pixels& pixels) {
            return write_picture(pixels, picture);
        });
    }
    for (int frame = 0; running; ++frame) {
        running = app.frame(0);
        if (frame == 1) std::puts("shown");
    }
    return running;
}

}  // namespace probe
