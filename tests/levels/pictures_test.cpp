// Compiled maps against Tiled's own pictures of them. Those in maps/ were made by Tiled 1.8.2, with
// `tmxrasterizer --no-smoothing NAME.tmx NAME.tmx.png`.
#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <iomanip>
#include <sstream>

#include "assetrt/tile_map.h"
#include "runtime/gl/drawing.h"

namespace assetc::test {
namespace {

// An unoptimised build would spend a minute on the largest pictures, so it leaves them to the other.
#ifdef NDEBUG
constexpr float most_pixels = 1e9F;
#else
constexpr float most_pixels = 2e6F;
#endif

/// Of the pixels that either picture draws, the share that is within 3 a channel in both.
double agreement(const Color* drawn, const Image& expected) {
    // Most pixels lie in stretches that are equal, which are counted without a look at each channel.
    constexpr std::size_t stretch = 64;
    static constexpr std::array<Color, stretch> blank{};
    std::size_t counted = 0;
    std::size_t wrong = 0;
    for (std::size_t first = 0; first < expected.pixels.size(); first += stretch) {
        const std::size_t count = std::min(stretch, expected.pixels.size() - first);
        const Color* a = drawn + first;
        const Color* b = expected.pixels.data() + first;
        const bool equal = std::memcmp(a, b, count * sizeof(Color)) == 0;
        if (equal && std::memcmp(a, blank.data(), count * sizeof(Color)) == 0) continue;
        for (const Color* end = a + count; a != end; ++a, ++b) {
            if (a->a == 0 && b->a == 0) continue;
            ++counted;
            if (equal) continue;
            const int most = std::max(
                {std::abs(a->r - b->r), std::abs(a->g - b->g), std::abs(a->b - b->b), std::abs(a->a - b->a)});
            wrong += most > 3 ? 1 : 0;
        }
    }
    return counted == 0 ? 1 : 1 - static_cast<double>(wrong) / static_cast<double>(counted);
}

/// Draws a scene as `assetplay --whole` does, and says how well that agrees with a picture.
double agreement(Studio& studio, const assetrt::Scene& scene, const Image& expected) {
    const Box bounds = scene.bounds();
    EXPECT_EQ(bounds.size(), to_vec2(expected.size())) << bounds.size().x << 'x' << bounds.size().y;
    assetrt::DrawList list;
    scene.draw(list, {bounds.size(), 1, assetrt::Camera{bounds.min}, false});
    const assetrt::Pixels pixels = must(studio.renderer.capture(list, expected.size()));
    return agreement(reinterpret_cast<const Color*>(pixels.bytes.data()), expected);
}

/// Whether all that the scene draws lies on whole pixels, unscaled, and turned only by right angles.
bool is_pixel_exact(const assetrt::Scene& scene) {
    assetrt::DrawList list;
    scene.draw(list, {scene.bounds().size(), 1, assetrt::Camera{scene.bounds().min}, false});
    for (std::size_t run = 0; run < list.runs().size(); ++run) {
        const std::size_t end =
            run + 1 < list.runs().size() ? list.runs()[run + 1].first : list.quads().size();
        for (std::size_t i = list.runs()[run].first; i < end; ++i) {
            const auto [x, y, origin] = list.runs()[run].state.view * list.quads()[i].transform;
            const auto unit = [](Vec2 v) { return v.x * v.y == 0 && std::abs(v.x + v.y) == 1; };
            if (!unit(x) || !unit(y) || origin != Vec2{std::round(origin.x), std::round(origin.y)})
                return false;
        }
    }
    return true;
}

void expect_like(Studio& studio, const assetrt::Scene& scene, const fs::path& picture) {
    SCOPED_TRACE(picture.string());
    const double share = agreement(studio, scene, read_image(picture));
    if (share < 0.999) {
        EXPECT_GE(share, is_pixel_exact(scene) ? 0.999 : 0.97);
        std::printf("%.2f%% of %s\n", share * 100, picture.filename().string().c_str());
    }
}

assetrt::Pack build_maps(const TempDir& out, const fs::path& content, const std::vector<std::string>& maps,
                         const std::string& setting = "filter=nearest") {
    std::vector<std::string> command{"assetc",    "build",      content.string(), "-o",
                                     "maps.apak", "--no-cache", "--set",          setting};
    for (const std::string& map : maps) command.insert(command.end(), {"--only", map});
    const Ran built = run(command, out.path());
    if (built.status != 0) throw std::runtime_error(built.err);
    return must(assetrt::Pack::open((out / "maps.apak").string()));
}

/// Does to a scene what tmxrasterizer's flags did.
void apply_flags(assetrt::Scene& scene, const std::string& flags) {
    std::istringstream words(flags);
    for (std::string flag, value; words >> flag;) {
        if (flag == "--no-smoothing") continue;
        words >> std::quoted(value, '\'');
        if (flag == "--advance-animations") scene.update(std::stof(value) / 1000);
        for (const assetrt::LayerId layer : scene.layers()) {
            if (flag == "--hide-layer" && scene.layer(layer).name == value) scene.edit(layer).visible = false;
        }
    }
}

TEST(LevelPictures, OfEverySampleMapMatchTileds) {
    REQUIRE_SAMPLES();
    const auto rows = read_tsv(samples_dir() / "tiled/index.tsv");
    ASSERT_GT(rows.size(), 100);
    std::vector<std::string> maps;
    maps.reserve(rows.size());
    for (const auto& row : rows)
        maps.push_back((fs::path("tiled") / row.at("map")).lexically_normal().generic_string());
    const TempDir out;
    const assetrt::Pack pack = build_maps(out, samples_dir(), maps);
    Studio studio(pack);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        assetrt::Scene scene = must(assetrt::Scene::load(pack, maps[i]));
        if (rows[i].at("reference") == "-") continue;
        if (scene.bounds().size().x * scene.bounds().size().y > most_pixels) continue;
        apply_flags(scene, rows[i].at("rasterizer_flags"));
        expect_like(studio, scene, samples_dir() / "tiled" / rows[i].at("reference"));
    }
}

TEST(LevelPictures, OfFlipsOrdersGridsAlignmentsAndGroupsMatchTileds) {
    const fs::path folder = source_dir() / "tests/levels/maps";
    const TempDir out;
    const assetrt::Pack pack = build_maps(out, folder, {"*.tmx"});
    ASSERT_GE(pack.scenes().size(), 10);
    Studio studio(pack);
    for (const assetrt::SceneInfo& info : pack.scenes()) {
        expect_like(studio, must(assetrt::Scene::load(pack, info.name)),
                    folder / (std::string(info.name) + ".png"));
    }
    ASSERT_EQ(
        run({"assetplay", "maps.apak", "isometric.tmx", "--whole", "--screenshot", "whole.png"}, out.path())
            .status,
        0);
    const Image whole = read_image(out / "whole.png");
    const Image expected = read_image(folder / "isometric.tmx.png");
    ASSERT_EQ(whole.size(), expected.size());
    EXPECT_GE(agreement(whole.pixels.data(), expected), 0.97);
}

TEST(LevelPictures, OfARealMapHaveNoSeamsAtAnyZoom) {
    REQUIRE_SAMPLES();
    // The desert's tiles are opaque, and in their sheet black lines run between them.
    for (const char* setting : {"filter=nearest", "filter=linear"}) {
        const TempDir out;
        const assetrt::Pack pack =
            build_maps(out, samples_dir() / "tiled/tiled-examples", {"desert.tmx"}, setting);
        assetrt::Scene scene = must(assetrt::Scene::load(pack, "desert.tmx"));
        scene.camera() = {.position = {100.3F, 57.77F}, .zoom = 1.37F};
        Studio studio(pack);
        const Image real = studio.picture(scene, {400, 300});
        EXPECT_TRUE(std::ranges::all_of(real.pixels, [](Color c) { return c.a == 255; })) << setting;

        // In a field of one tile, no pixel may leave the range of that tile's own.
        assetrt::TileMap& tiles = *scene.tiles(scene.layers()[0]);
        for (int i = 0; i < 400; ++i) must(tiles.set({i % 20, i / 20}, {0, 29}));
        const auto darkest = [](const Image& image) {
            return std::ranges::min(image.pixels, {}, &Color::r).r;
        };
        const Image field = studio.picture(scene, {400, 300});
        scene.camera() = {};
        EXPECT_GE(darkest(field), darkest(studio.picture(scene, {32, 32}))) << setting;
    }
}

}  // namespace
}  // namespace assetc::test
