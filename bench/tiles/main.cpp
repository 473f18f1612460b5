// A frame must cost what is in view, however large the map is.
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

#include "assetrt/scene.h"
#include "bench/row.h"
#include "import/image/encode_png.h"

namespace {

namespace fs = std::filesystem;
using Clock = std::chrono::steady_clock;

double seconds_since(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

/// Noise that depends on the cell alone, so that the small map is a corner of the large one.
std::uint32_t noise(std::uint32_t x, std::uint32_t y) {
    const std::uint32_t mixed = (x * 0x9e3779b1U ^ y * 0x85ebca77U) * 0xc2b2ae3dU;
    return (mixed ^ mixed >> 15) * 0x27d4eb2fU >> 16;
}

/// One full layer in CSV, Tiled's default, of 64 tiles; one of them is animated and one solid.
void write_content(const fs::path& folder, int side) {
    fs::create_directories(folder);
    assetc::Image sheet = assetc::Image::blank({128, 128});
    for (std::uint32_t i = 0; i < sheet.pixels.size(); ++i) {
        sheet.pixels[i] = {static_cast<std::uint8_t>(noise(i, 0)), 160, 60, 255};
    }
    std::ofstream(folder / "land.png", std::ios::binary) << assetc::encode_png(sheet.view());

    std::ofstream map(folder / "map.tmx");
    map << "<map orientation='orthogonal' tilewidth='16' tileheight='16' width='" << side << "' height='"
        << side
        << "'><tileset firstgid='1' name='land' tilewidth='16' tileheight='16'><image source='land.png'/>"
           "<tile id='0'><animation><frame tileid='0' duration='90'/><frame tileid='1' "
           "duration='90'/></animation></tile>"
           "<tile id='2'><properties><property name='solid' type='bool' value='true'/></properties></tile>"
           "</tileset><layer name='Ground'><data encoding='csv'>\n";
    for (int y = 0; y < side; ++y) {
        std::string row;
        for (int x = 0; x < side; ++x) row += std::to_string(1 + noise(x, y) % 64) + ',';
        if (y == side - 1) row.pop_back();
        map << row << '\n';
    }
    map << "</data></layer></map>\n";
}

struct Built {
    double seconds = 0;
    double peak_megabytes = 0;
};

std::optional<Built> build(const fs::path& content, const fs::path& pack) {
    std::array<std::string, 6> words{ASSETC_PROGRAM, "build",       content.string(),
                                     "-o",           pack.string(), "--no-cache"};
    std::array<char*, 7> arguments{};
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    const auto start = Clock::now();
    pid_t child = 0;
    int status = 0;
    rusage usage{};
    if (posix_spawn(&child, arguments[0], nullptr, nullptr, arguments.data(), environ) != 0 ||
        wait4(child, &status, 0, &usage) != child || status != 0) {
        return std::nullopt;
    }
    return Built{seconds_since(start), static_cast<double>(usage.ru_maxrss) / 1024};
}

/// Microseconds a frame, over a pan of a 1280x720 view with a ray cast across it. The last frame stays in
/// `list`.
double pan(assetrt::Scene& scene, assetrt::DrawList& list) {
    constexpr int frames = 200;
    const auto start = Clock::now();
    for (int frame = 0; frame < frames; ++frame) {
        scene.camera().position = assetrt::Vec2{3.3F, 6.1F} * static_cast<float>(frame);
        scene.update(1 / 60.0F);
        scene.cast_ray(scene.camera().position, {1280, 720});
        list.clear();
        scene.draw(list, {{1280, 720}});
    }
    return seconds_since(start) * 1e6 / frames;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    const fs::path work = fs::path(argv[1]) / "tiles";
    std::vector<assetrt::Scene> scenes;
    std::optional<Built> built;
    double load_seconds = 0;
    for (const int side : {128, 4096}) {
        const fs::path content = work / std::to_string(side);
        const std::string file = content.string() + ".apak";
        write_content(content, side);
        built = build(content, file);
        const auto start = Clock::now();
        const auto pack = assetrt::Pack::open(file);
        if (!built || !pack) return 1;
        auto scene = assetrt::Scene::load(*pack, "map.tmx");
        if (!scene) return 1;
        assetrt::DrawList first_frame;
        scene->update(1 / 60.0F);
        scene->draw(first_frame, {{1280, 720}});
        load_seconds = seconds_since(start);
        scenes.push_back(std::move(*scene));
    }

    // The two take turns, so that whatever else the machine does falls on both.
    std::array<assetrt::DrawList, 2> lists;
    std::array<double, 2> best{1e30, 1e30};
    for (std::size_t turn = 0; turn < 60; ++turn) {
        best[turn % 2] = std::min(best[turn % 2], pan(scenes[turn % 2], lists[turn % 2]));
    }
    const auto same = [](const assetrt::Quad& a, const assetrt::Quad& b) {
        return a.sprite == b.sprite && a.transform == b.transform;
    };
    if (lists[0].quads().empty() || !std::ranges::equal(lists[0].quads(), lists[1].quads(), same)) return 1;

    bench::print({"Frame of a 4096x4096-tile map", "a 128x128 map", "us", best[1], best[0],
                  bench::Goal::at_most, 1.2});
    bench::print({"Build that map", "", "s", built->seconds});
    bench::print({"Peak memory of that build", "", "MB", built->peak_megabytes});
    bench::print({"Load that map, and list its first frame", "", "s", load_seconds});
}
