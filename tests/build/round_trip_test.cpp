#include <cstdlib>

#include "build/workspace.h"
#include "import/image/decode.h"

namespace assetc::test {
namespace {

constexpr Color opaque_red{255, 0, 0, 255};

void expect_folder_round_trips(const fs::path& folder) {
    Workspace space;
    space.request.content = folder.string();
    space.request.only = {"**.png"};
    const assetrt::Pack pack = space.pack();
    const std::vector<Image> pages = pages_of(pack);
    std::size_t count = 0;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        if (entry.path().extension() != ".png") continue;
        const std::string bytes = read_file(entry);
        Diagnostics faults;
        expect_faithful(
            pack, pages, entry.path().lexically_relative(folder).generic_string(),
            decode_image({"x.png", {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()}},
                         faults)
                .value());
        ++count;
    }
    EXPECT_EQ(pack.sprites().size(), count);
}

// ASSETC_ROUND_TRIP names another folder to try, such as a benchmark corpus.
TEST(RoundTrip, RealArtComesBackWithNaiveBoxesAndMasks) {
    if (const char* folder = std::getenv("ASSETC_ROUND_TRIP")) return expect_folder_round_trips(folder);
    REQUIRE_SAMPLES();
    expect_folder_round_trips(samples_dir() / "game" / "images");
}

TEST(RoundTrip, RandomSpritesComeBackUnderEveryLosslessSetting) {
    std::mt19937 random(21);
    const std::vector<std::vector<std::string>> settings{
        {},
        {"page_size=64"},
        {"filter=linear", "padding=3"},
        {"rotate=true", "share_mirrored=true", "page_size=100"},
        {"mipmaps=2", "power_of_two=true", "square=true", "rotate=true"},
        {"padding=0"}};
    for (const auto& overrides : settings) {
        Workspace space;
        space.request.overrides = overrides;
        space.request.release = overrides == settings.back();
        std::vector<Image> images;
        for (int i = 0; i < 16; ++i)
            space.draw(std::to_string(i) + ".png", images.emplace_back(random_sprite(random, 140)));
        const assetrt::Pack pack = space.pack();
        const std::vector<Image> pages = pages_of(pack);
        for (int i = 0; i < 16; ++i) expect_faithful(pack, pages, std::to_string(i) + ".png", images[i]);
    }
}

TEST(RoundTrip, EqualPixelsAreSharedAndKeepTheirOwnData) {
    const Workspace space;
    space.draw("a.png", framed(plain_image({6, 4}, opaque_red), {10, 10}, 1, 2));
    space.draw("b.png", framed(plain_image({6, 4}, opaque_red), {20, 12}, 9, 5));
    space.draw("same_bytes.png", plain_image({4, 6}, opaque_red));
    space.write("assetc.toml", "[[rule]]\nmatch = 'b.png'\npivot = 'bottom'\nbox = [0, 1, 2, 3]\n");
    const assetrt::Pack pack = space.pack();
    const auto sprites = pack.sprites();
    EXPECT_EQ(sprites[0].rect, sprites[1].rect);
    EXPECT_EQ(sprites[2].rect.size(), (Size{4, 6}));
    EXPECT_EQ(sprites[1].trim, (Rect{9, 5, 6, 4}));
    EXPECT_EQ(sprites[0].pivot, (Vec2{5, 5}));
    EXPECT_EQ(sprites[1].pivot, (Vec2{10, 12}));
    EXPECT_EQ(sprites[0].box, (Box{{1, 2}, {7, 6}}));
    EXPECT_EQ(sprites[1].box, (Box{{0, 1}, {2, 3}}));
}

TEST(RoundTrip, UnderTheLinearFilterOnlyEdgesOnTheFramesBorderAreExtruded) {
    Workspace space;
    space.request.overrides = {"filter=linear"};
    space.draw("corner.png", framed(plain_image({4, 4}, opaque_red), {8, 8}, 0, 0));
    space.draw("middle.png", framed(plain_image({4, 4}, opaque_red), {8, 8}, 2, 2));
    const assetrt::Pack pack = space.pack();
    const Image page = pages_of(pack).at(0);
    const Rect corner = pack.sprites()[0].rect;
    const Rect middle = pack.sprites()[1].rect;
    EXPECT_NE(corner, middle);
    EXPECT_EQ(page.at(corner.x - 1, corner.y - 1), opaque_red);
    EXPECT_EQ(page.at(corner.right(), corner.y), Color{});
    EXPECT_EQ(page.at(middle.x - 1, middle.y), Color{});
}

TEST(RoundTrip, NumberedImagesAnimateInOrderAndAnEmptyFrameKeepsItsPlace) {
    const Workspace space;
    for (int i = 1; i <= 12; ++i)
        space.draw("hero/walk_" + std::to_string(i) + ".png",
                   i == 5 ? Image::blank({8, 8}) : noise_image({8, 8}, i));
    const assetrt::Pack pack = space.pack();
    const auto frames = pack.animation(pack.find_animation("hero/walk")).frames;
    ASSERT_EQ(frames.size(), 12U);
    for (std::size_t i = 0; i < 12; ++i) {
        EXPECT_EQ(pack.sprite(frames[i].sprite).name, "hero/walk_" + std::to_string(i + 1) + ".png");
        EXPECT_FLOAT_EQ(frames[i].ms, 1000.0F / 12);
    }
    EXPECT_FALSE(pack.sprite(frames[4].sprite).page);
    EXPECT_TRUE(pack.mask(frames[4].sprite)->bounds.empty());
}

TEST(RoundTrip, AnImageAsLargeAsThePageOrLargerGetsItsOwn) {
    for (const char* filter : {"filter=nearest", "filter=linear"}) {
        Workspace space;
        space.request.overrides = {"page_size=64", filter};
        space.draw("a.png", noise_image({64, 64}, 1));
        space.draw("b.png", noise_image({200, 9}, 2));
        space.draw("c.png", noise_image({5, 5}, 3));
        const assetrt::Pack pack = space.pack();
        ASSERT_EQ(pack.pages().size(), 3U);
        EXPECT_EQ(pack.pages()[pack.sprites()[0].page.index].size, (Size{64, 64}));
        expect_faithful(pack, pages_of(pack), "b.png", noise_image({200, 9}, 2));
    }
}

TEST(RoundTrip, BytesDependOnNeitherThreadsNorCreationOrderNorAllocatorNorLocale) {
    std::vector<std::string> packs;
    for (const int variant : {0, 1}) {
        const Workspace space;
        for (int i = 0; i < 20; ++i) {
            const int number = variant == 0 ? i : 19 - i;
            std::mt19937 random(number % 15);
            space.draw("d" + std::to_string(number % 3) + "/f" + std::to_string(number) + ".png",
                       random_sprite(random, 50));
        }
        space.write("s.xml",
                    "<scene><layer id='0'><texture id='0' x='1.5' y='2' file='d0/f0.png'/></layer></scene>");
        const Ran ran = variant == 0 ? run({"env", "MALLOC_PERTURB_=85", "assetc", "build", "content", "-j1"},
                                           space.dir.path())
                                     : run({"env", "MALLOC_PERTURB_=170", "LC_ALL=de_DE.UTF-8", "assetc",
                                            "build", "content", "-j7"},
                                           space.dir.path());
        ASSERT_EQ(ran.status, 0) << ran.err;
        packs.push_back(read_file(space.dir / "content.apak"));
    }
    EXPECT_TRUE(packs[0] == packs[1]);
}

TEST(RoundTrip, ScenesWithMuchArtOfTheirOwnLoadOnlyThat) {
    Workspace space;
    space.request.overrides = {"page_size=64"};
    for (const std::string name : {"a", "b", "both", "named"})
        space.draw(name + ".png", noise_image({40, 40}, name.size() + name[0]));
    space.write("a.xml", scene_showing({"a.png", "both.png"}));
    space.write("b.xml", scene_showing({"b.png", "both.png", "named.png"}));
    space.write("assetc.toml", "[[rule]]\nmatch = 'named.png'\ngroup = 'ui'\n");
    const assetrt::Pack pack = space.pack();
    EXPECT_EQ(names_of(pack.groups()), "a.xml b.xml shared ui");
    const auto groups_of = [&](int scene) {
        return std::vector(pack.scenes()[scene].groups.begin(), pack.scenes()[scene].groups.end());
    };
    EXPECT_EQ(groups_of(0), (std::vector<assetrt::GroupId>{{0}, {2}}));
    EXPECT_EQ(groups_of(1), (std::vector<assetrt::GroupId>{{1}, {2}, {3}}));

    space.request.overrides = {};
    EXPECT_EQ(names_of(space.pack().groups()), "shared ui");
}

}  // namespace
}  // namespace assetc::test
