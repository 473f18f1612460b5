// Foxfire, the demo game: platformer PACK [--screenshot FILE.png]
#include <stb_image_write.h>

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

#include "platformer/game.h"

namespace {

using namespace assetrt;

int report(const Error& error) {
    std::fprintf(stderr, "platformer: %s\n", error.message.c_str());
    return 1;
}

// Nobody asked for this picture, so it must replace no file.
std::string unused_name() {
    std::string name = "screenshot.png";
    for (int number = 2; std::filesystem::exists(name); ++number)
        name = "screenshot-" + std::to_string(number) + ".png";
    return name;
}

// Plays the first moments of the forest with no display, and saves what they show.
int take_screenshot(const Pack& pack, const char* path) {
    Application app(pack, {.window = {{.hidden = true}}, .logical_size = platformer::logical_size});
    app.add<platformer::Game>(platformer::Screen::forest);
    Result<> running = app.startup();
    for (int step = 0; step < 312 && running; ++step) {
        app.input().keys.set(Key::right, step >= 256);
        app.input().keys.set(Key::space, step >= 300);
        app.input().keys.set(Key::x, step == 305);
        running = app.step();
    }
    const Result<Pixels> picture = running.and_then([&] { return app.capture_view(); });
    if (!picture) return report(picture.error());
    if (stbi_write_png(path, picture->size.width, picture->size.height, 4, picture->bytes.data(), 0) == 0) {
        return report({ErrorCode::system, std::string("cannot write ") + path});
    }
    std::error_code ignored;
    const auto whole = std::filesystem::absolute(reinterpret_cast<const char8_t*>(path), ignored);
    std::puts(reinterpret_cast<const char*>(whole.u8string().c_str()));
    return 0;
}

}  // namespace

int main(int argc, char** argv) try {
    const bool wants_screenshot = argc == 4 && std::string_view(argv[2]) == "--screenshot";
    if ((argc != 2 && !wants_screenshot) || argv[1][0] == '-') {
        std::fputs("usage: platformer PACK [--screenshot FILE.png]\n", stderr);
        return 2;
    }
    const auto pack = Pack::open(argv[1]);
    if (!pack) return report(pack.error());
    if (wants_screenshot) return take_screenshot(*pack, argv[3]);

    Audio audio(*pack);
    Application app(*pack, {.window = {{.title = "Foxfire", .size = {960, 540}}},
                            .logical_size = platformer::logical_size});
    const auto& game = app.add<platformer::Game>(platformer::Screen::menu, &audio);
    if (const auto started = app.startup(); !started) {
        report(started.error());
        return started.error().code == ErrorCode::system ? take_screenshot(*pack, unused_name().c_str()) : 1;
    }
    const Result<> ran = app.run().and_then([&] { return game.outcome(); });
    return ran ? 0 : report(ran.error());
} catch (const std::exception& error) {  // From std::filesystem; assetrt throws none.
    std::fprintf(stderr, "platformer: %s\n", error.what());
    return 1;
}
