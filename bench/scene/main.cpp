// Loading a large scene beside parsing its XML, and what a frame costs before any renderer sees it.

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <pugixml.hpp>
#include <random>
#include <stdexcept>

#include "assetrt/scene.h"
#include "bench/row.h"
#include "import/image/encode_png.h"

namespace {

namespace fs = std::filesystem;
using namespace assetrt;

constexpr int crowd_size = 100'000;
constexpr Vec2 screen{1280, 720};
constexpr float tick = 1.0F / 60;

void require(bool holds, const std::string& otherwise) {
    if (!holds) throw std::runtime_error(otherwise);
}

// The median of several runs. What `work` returns is destroyed off the clock.
template <class Work>
double milliseconds(int runs, Work work) {
    std::vector<double> times;
    for (int run = 0; run < runs; ++run) {
        const auto start = std::chrono::steady_clock::now();
        [[maybe_unused]] const auto result = work();
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

void write_sources(const fs::path& content) {
    fs::create_directories(content);
    for (std::uint8_t i = 0; i < 4; ++i) {
        auto image = assetc::Image::blank({16, 16});
        std::fill(image.pixels.begin(), image.pixels.end(), Color{i, 0, 0, 255});
        std::ofstream(content / fmt::format("{:c}.png", 'a' + i), std::ios::binary)
            << assetc::encode_png(image.view());
    }
    std::mt19937 random(1);
    const auto upto = [&](int most) { return static_cast<float>(random() % (most * 4)) / 4; };
    std::ofstream xml(content / "crowd.xml", std::ios::binary);
    xml << "<scene name=\"Crowd\" layers=\"1\">\n  <layer id=\"0\" name=\"Actors\">\n";
    for (int i = 0; i < crowd_size; ++i) {
        const std::array values{upto(1264), upto(704), upto(2) - 1, upto(2) - 1, 1 + upto(4), upto(360)};
        xml << fmt::format(R"(    <gameobject id="{0}" name="Walker {0}" collidable="0" zindex="{1}">
      <sprite file="{2:c}.png"/>
      <position x="{3}" y="{4}"/>
      <direction x="{5}" y="{6}"/>
      <scale x="1" y="1"/>
      <speed value="{7}"/>
      <rotate value="{8}"/>
    </gameobject>
)",
                           i, random() % 8, 'a' + i % 4, values[0], values[1], values[2], values[3],
                           values[4], values[5]);
    }
    xml << "  </layer>\n</scene>\n";
}

struct ParsedObject {
    std::uint32_t id = 0;
    std::string name;
    std::string file;
    Object object;
};

template <class T>
T number_of(pugi::xml_attribute attribute) {
    const std::string_view text = attribute.value();
    T value{};
    std::from_chars(text.data(), text.data() + text.size(), value);
    return value;
}

std::vector<ParsedObject> parse_scene(const fs::path& path) {
    pugi::xml_document document;
    require(document.load_file(path.c_str()), "pugixml cannot read the scene");
    const auto vec = [](pugi::xml_node node) {
        return Vec2{number_of<float>(node.attribute("x")), number_of<float>(node.attribute("y"))};
    };
    std::vector<ParsedObject> objects;
    objects.reserve(crowd_size);
    for (const pugi::xml_node node : document.child("scene").child("layer").children("gameobject")) {
        objects.push_back({number_of<std::uint32_t>(node.attribute("id")),
                           node.attribute("name").value(),
                           node.child("sprite").attribute("file").value(),
                           {.position = vec(node.child("position")),
                            .direction = vec(node.child("direction")),
                            .speed = number_of<float>(node.child("speed").attribute("value")),
                            .scale = vec(node.child("scale")),
                            .rotation = number_of<float>(node.child("rotate").attribute("value")),
                            .z_index = number_of<int>(node.attribute("zindex")),
                            .collidable = number_of<int>(node.attribute("collidable")) != 0}});
    }
    return objects;
}

Scene load_crowd(const fs::path& pack) {
    return Scene::load(Pack::open(pack.string()).value(), "crowd.xml").value();
}

void compare_loading(const fs::path& xml, const fs::path& pack) {
    // They take turns, since a shared machine's speed drifts.
    double theirs = INFINITY;
    double ours = INFINITY;
    for (int round = 0; round < 3; ++round) {
        theirs = std::min(theirs, milliseconds(5, [&] { return parse_scene(xml); }));
        ours = std::min(ours, milliseconds(5, [&] { return load_crowd(pack); }));
    }
    const Scene scene = load_crowd(pack);
    const std::vector<ParsedObject> parsed = parse_scene(xml);
    require(parsed.size() == scene.objects().size(), "the two sides loaded different numbers of objects");
    for (const ParsedObject& expected : parsed) {
        const ObjectId id = scene.find_object(expected.id);
        const Object& a = scene.object(id);
        const Object& b = expected.object;
        require(scene.def(id).name == expected.name &&
                    scene.pack().sprite(scene.frame(id).sprite).name == expected.file &&
                    a.position == b.position && a.direction == b.direction && a.speed == b.speed &&
                    a.rotation == b.rotation && a.z_index == b.z_index,
                "the two sides disagree on " + expected.name);
    }
    bench::print(
        {"Load a scene of 100,000 objects", "pugixml", "ms", ours, theirs, bench::Goal::times_faster, 8});
}

// Gives the number of quads.
std::size_t run_frame(Scene& scene, DrawList& list) {
    scene.update(tick);
    list.clear();
    scene.draw(list, {screen});
    return list.quads().size();
}

void measure_crowd(const fs::path& pack) {
    Scene scene = load_crowd(pack);
    for (const ObjectId id : scene.objects()) scene.edit(id).tint.g = static_cast<std::uint8_t>(id.index);
    DrawList list;
    const double time = milliseconds(61, [&] { return run_frame(scene, list); });
    require(list.quads().size() == crowd_size, "part of the crowd was not drawn");
    bench::print({"Update, cull, sort and list 100,000 moving objects", "", "ms", time});
}

// A square of still objects, 20 pixels apart, with the view at its top left.
Scene still_field(const Pack& pack, int side) {
    Scene scene(pack);
    const LayerId layer = scene.add_layer({});
    const ObjectId model = scene.spawn(layer, {}, pack.find_sprite("a.png"));
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) scene.edit(scene.clone(model)).position = to_vec2({x * 20, y * 20});
    }
    scene.free(model);
    return scene;
}

void compare_still_fields(const Pack& pack) {
    DrawList list;
    const auto frame_time = [&](int side) {
        Scene scene = still_field(pack, side);
        return milliseconds(501, [&] { return run_frame(scene, list); });
    };
    const double small = frame_time(100);
    const std::size_t visible = list.quads().size();
    const double large = frame_time(1000);
    require(list.quads().size() == visible, "the two fields show different numbers of objects");
    bench::print({"A frame of a million still objects", "10,000, with as many in view", "ms", large, small,
                  bench::Goal::at_most, 1.2});
}

}  // namespace

int main(int argc, char** argv) try {
    require(argc == 2, "usage: bench_scene WORK_FOLDER");
    const fs::path work = fs::path(argv[1]) / "scene";
    const fs::path pack = work / "content.apak";
    write_sources(work / "content");
    const std::string build = fmt::format(R"("{}" build "{}" -o "{}" --no-cache)",
                                          fs::path(argv[0]).replace_filename("assetc").string(),
                                          (work / "content").string(), pack.string());
    require(std::system(build.c_str()) == 0, "assetc failed");

    compare_loading(work / "content" / "crowd.xml", pack);
    measure_crowd(pack);
    compare_still_fields(Pack::open(pack.string()).value());
} catch (const std::exception& error) {
    std::fprintf(stderr, "bench_scene: %s\n", error.what());
    return 1;
}
