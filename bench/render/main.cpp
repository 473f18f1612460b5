// A frame of many objects, beside SDL's renderer and SFML. SFML is left out if there is no X display.

#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <functional>
#include <random>
#include <stdexcept>

#include "assetrt/renderer.h"
#include "assetrt/scene.h"
#include "assetrt/window.h"
#include "bench/render/workload.h"
#include "bench/row.h"
#include "import/image/encode_png.h"
#include "system/output_file.h"

namespace bench {
namespace {

using namespace assetrt;

template <class T>
T require(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message);
    return std::move(*result);
}

Workload make_workload(bool pictured) {
    Workload work{.frames = pictured ? 5 : 31, .pictured = pictured};
    for (int i = 0; i < 4; ++i) {
        work.images[i] = assetc::Image::blank({sprite_side, sprite_side});
        for (int at = 0; at < sprite_side * sprite_side; ++at) {
            const auto shade = [&](int channel) {
                return static_cast<std::uint8_t>(channel == i ? 40 : 255 - at % 16 * 4);
            };
            work.images[i].pixels[at] = {shade(0), shade(1), shade(2),
                                         static_cast<std::uint8_t>(255 - at / 16 * 4)};
        }
    }
    std::mt19937 random(1);
    const auto up_to = [&](int limit) { return std::uniform_real_distribution<float>(0, limit)(random); };
    const auto byte = [&] { return static_cast<std::uint8_t>(64 + random() % 192); };
    for (int i = 0; i < 100'000; ++i) {
        work.movers.push_back({{up_to(screen.width), up_to(screen.height)},
                               unit_vector(up_to(360)) * 20,
                               up_to(360),
                               {byte(), byte(), byte(), 255},
                               i % 4});
    }
    return work;
}

/// A pack with a page for each image.
Pack build_pack(const Workload& work, const std::filesystem::path& assetc_program,
                const std::string& folder) {
    for (std::size_t i = 0; i < work.images.size(); ++i) {
        assetc::write_file_atomically(folder + "/render/" + std::to_string(i) + "s.png",
                                      assetc::encode_png(work.images[i].view()));
    }
    std::string command("'");
    command.append(assetc_program.string()).append("' build '").append(folder);
    command.append("/render' --no-cache --set page_size=16 -o '").append(folder).append("/render.apak'");
    if (std::system(command.c_str()) != 0) throw std::runtime_error("assetc failed");
    Pack pack = require(Pack::open(folder + "/render.apak"));
    if (pack.pages().size() != 4) throw std::runtime_error("the sprites are not on four pages");
    return pack;
}

Outcome run_assetrt(const Workload& work, const Pack& pack) {
    const Window window = require(Window::open({.size = screen, .hidden = true}));
    Renderer renderer = require(Renderer::create(pack, Window::find_gl_function));
    Scene scene(pack);
    const LayerId layer = scene.add_layer({});
    for (const Mover& mover : work.movers) {
        const Object object{.position = mover.center,
                            .direction = mover.velocity,
                            .speed = length(mover.velocity),
                            .rotation = mover.degrees,
                            .tint = mover.tint,
                            .anchor = Anchor::pivot};
        scene.spawn(layer, object, SpriteId{static_cast<std::uint32_t>(mover.image)});
    }
    const Viewport viewport = fit_viewport(screen);
    constexpr Color black{0, 0, 0, 255};
    Outcome outcome{time_frames(work, Window::find_gl_function("glFinish"), [&] {
        scene.update(step_seconds);
        renderer.clear(black);
        if (!renderer.draw(scene, viewport)) throw std::runtime_error("the scene was not drawn");
    })};
    if (renderer.stats().quads < work.movers.size() * 98 / 100)
        throw std::runtime_error("objects were left out");
    if (!work.pictured) return outcome;
    DrawList list;
    scene.draw(list, {viewport.size});
    outcome.picture = assetc::Image::blank(screen);
    const Pixels pixels = require(renderer.capture(list, screen, black));
    std::memcpy(static_cast<void*>(outcome.picture.pixels.data()), pixels.bytes.data(), pixels.bytes.size());
    return outcome;
}

/// Pixels on the edges of rotated sprites may fall either way.
void require_same_picture(const assetc::Image& ours, const assetc::Image& theirs, const std::string& peer) {
    std::size_t different = 0;
    for (std::size_t i = 0; i < ours.pixels.size(); ++i) {
        const Color a = ours.pixels[i];
        const Color b = theirs.pixels[i];
        different += std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)}) > 8 ? 1 : 0;
    }
    if (different > ours.pixels.size() / 100) {
        throw std::runtime_error(peer + " draws " + std::to_string(different) + " pixels differently");
    }
}

struct Side {
    std::string name;
    std::function<Outcome(const Workload&)> run;
    double target = 0;
    Outcome best;
};

void compare(const std::filesystem::path& program, const std::string& folder, bool pictured) {
    const Workload work = make_workload(pictured);
    const Pack pack = build_pack(work, program.parent_path() / "assetc", folder);
    std::vector<Side> sides{{"", [&](const Workload& given) { return run_assetrt(given, pack); }},
                            {"SDL_RenderGeometry", run_sdl_geometry, pictured ? 1 : 2.5},
                            {"SDL_RenderCopyExF", run_sdl_copy}};
    if (pictured && std::getenv("DISPLAY") != nullptr) sides.push_back({"sf::Sprite", run_sfml});
    // They take turns, since a shared machine's speed drifts over the seconds that each needs.
    for (int round = 0; round < 3; ++round) {
        for (Side& side : sides) {
            Outcome outcome = side.run(work);
            if (round == 0 || outcome.frame_ms < side.best.frame_ms) side.best = std::move(outcome);
        }
    }
    const Outcome& ours = sides.front().best;
    for (const Side& peer : std::span(sides).subspan(1)) {
        require_same_picture(ours.picture, peer.best.picture, peer.name);
        print({pictured ? "100,000 objects, whole frame" : "100,000 objects, GALLIUM_NOOP=1", peer.name, "ms",
               ours.frame_ms, peer.best.frame_ms, Goal::times_faster, peer.target});
    }
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
    try {
        if (argc != 2) throw std::runtime_error("usage: bench_render WORK_FOLDER");
        // Mesa reads the variable once, so the rows without its drawing need a process of their own.
        const bool pictured = std::getenv("GALLIUM_NOOP") == nullptr;
        bench::compare(argv[0], argv[1], pictured);
        const std::string again = std::string("GALLIUM_NOOP=1 '") + argv[0] + "' '" + argv[1] + "'";
        return pictured && std::system(again.c_str()) != 0 ? 1 : 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "bench_render: %s\n", error.what());
        return 1;
    }
}
