// PixiJS and Phaser load the exports in browser/. Here our own importers read them back.
#include <algorithm>
#include <cstring>

#include "project.h"
#include "system/paths.h"

namespace assetc::test {
namespace {

std::map<std::string, Image> add_mixed_sprites(const Project& project) {
    std::map<std::string, Image> sources{{"clear.png", Image::blank({5, 4})}};
    for (int i = 0; i < 9; ++i) {
        const Rect visible = i % 2 == 0 ? Rect{1, 2, 50 + i, 9} : Rect{3, 0, 11, 44 + i};
        sources[std::string("art/") + static_cast<char>('a' + i) + (on_windows ? " & é.png" : " & <é>.png")] =
            noise_in({62, 57}, visible, i);
    }
    for (const auto& [name, image] : sources) project.add(name, image);
    return sources;
}

class ExportReadBack : public testing::TestWithParam<const char*> {};

TEST_P(ExportReadBack, GivesTheSourcesAgain) {
    const Project project;
    const std::map<std::string, Image> sources = add_mixed_sprites(project);
    project.build({"--set", "rotate=true", "--set", "page_size=64"});
    const Json dump = project.json({"dump", "content.apak", "--json"});
    ASSERT_GT(dump["pages"].size(), 1);
    ASSERT_TRUE(
        std::ranges::any_of(dump["sprites"], [](const Json& each) { return each["rotated"] == true; }));
    project.output({"export", "content.apak", "--format", GetParam(), "-o", "atlas"});
    project.output({"build", "atlas", "--no-cache", "--werror"});
    project.output({"extract", "atlas.apak", "-o", "out"});
    const Words files = files_below(project / "out/sprites");
    ASSERT_EQ(files.size(), sources.size());
    for (const std::string& file : files) {
        EXPECT_TRUE(read_png(project / "out/sprites" / file) == sources.at(file.substr(file.find('#') + 1)))
            << file;
    }
}

INSTANTIATE_TEST_SUITE_P(Formats, ExportReadBack,
                         testing::Values("texturepacker-hash", "texturepacker-array", "phaser", "libgdx",
                                         "starling"),
                         [](const auto& format) { return std::to_string(format.index); });

TEST(Export, StraightPagesBleedColourAndPremultipliedOnesDoNot) {
    const Project project;
    Image ring = Image::blank({3, 3});
    std::ranges::fill(ring.pixels, Color{200, 100, 50, 51});
    ring.at(1, 1) = {};
    project.add("ring.png", ring);
    project.build();
    project.output({"export", "content.apak", "--format", "json", "-o", "straight"});
    project.output({"export", "content.apak", "--format", "json", "-o", "multiplied", "--premultiply"});

    const Json described = parsed(read_file(project / "straight/content.json"));
    expect_within(described["pages"], parsed(R"([{"image": "content-0.png", "premultiplied": false}])"));
    const int x = described["sprites"][0]["rect"][0];
    const int y = described["sprites"][0]["rect"][1];
    EXPECT_EQ(read_png(project / "straight/content-0.png").at(x + 1, y + 1), (Color{200, 100, 50, 0}));
    const Image multiplied = read_png(project / "multiplied/content-0.png");
    EXPECT_EQ(multiplied.at(x, y), (Color{40, 20, 10, 51}));
    EXPECT_EQ(multiplied.at(x + 1, y + 1), Color{});
}

TEST(Export, AnEmptyFrameGetsAClearPixelEvenBesideAFullPage) {
    const Project project;
    project.add("full.png", noise_in({8, 8}, {0, 0, 8, 8}, 1));
    project.add("none.png", Image::blank({4, 4}));
    project.build({"--set", "padding=0"});
    project.output({"export", "content.apak", "--format", "phaser", "-o", "out"});
    expect_within(parsed(read_file(project / "out/content.json"))["textures"],
                  parsed(R"([{"frames": [{"filename": "full.png"}]},
                             {"frames": [{"filename": "none.png", "sourceSize": {"w": 4, "h": 4}}]}])"));
    EXPECT_EQ(read_png(project / "out/content-1.png").at(0, 0).a, 0);
}

TEST(Export, ScaledLengthsAreInTheUnitsThatEachReaderTakes) {
    const Project project;
    project.add("panel.png", noise_in({24, 20}, {0, 0, 24, 20}, 1));
    project.add("assetc.toml",
                "scale = 0.5\n[[rule]]\nmatch = 'panel.png'\nnine_slice = [2, 4, 6, 8]\npivot = [6, 20]\n");
    project.build();
    for (const char* format : {"texturepacker-hash", "libgdx", "starling"}) {
        project.output({"export", "content.apak", "--format", format, "-o", "out"});
    }
    expect_within(parsed(read_file(project / "out/content.json")),
                  parsed(R"({"meta": {"scale": "0.5"}, "frames": {"panel.png": {
        "sourceSize": {"w": 12, "h": 10}, "anchor": {"x": 0.25, "y": 1}, "scale9Borders": {"x": 1, "y": 2, "w": 8, "h": 4},
        "borders": {"left": 2, "top": 4, "right": 6, "bottom": 8}}}})"));
    EXPECT_MENTIONS(read_file(project / "out/content.atlas"), "split: 1, 3, 2, 4\n");
    EXPECT_MENTIONS(read_file(project / "out/content.xml"), R"(pivotX="3" pivotY="10")");
}

TEST(Export, KtxHoldsTheBlocksOfEveryLevel) {
    const Project project;
    project.add("a.png", noise_in({16, 8}, {0, 0, 16, 8}, 1));
    project.build({"--set", "format=bc3", "--set", "mipmaps=1"});
    project.output({"export", "content.apak", "--format", "libgdx", "--pages", "ktx", "-o", "out"});
    const std::string ktx = read_file(project / "out/content-0.ktx");
    const auto word = [&](std::size_t offset) {
        std::uint32_t value = 0;
        std::memcpy(&value, &ktx.at(offset + 3) - 3, 4);
        return value;
    };
    const Json page = project.json({"dump", "content.apak", "--json"})["pages"][0];
    EXPECT_EQ(ktx.substr(1, 6), "KTX 11");
    EXPECT_EQ(word(28), 0x83f3);  // GL_COMPRESSED_RGBA_S3TC_DXT5_EXT
    EXPECT_EQ(word(36), page["width"]);
    ASSERT_EQ(word(56), page["levels"]);
    std::size_t offset = 64 + word(60);
    for (std::uint32_t level = 0; level < word(56); ++level) {
        EXPECT_EQ(word(offset), (((word(36) >> level) + 3) / 4) * (((word(40) >> level) + 3) / 4) * 16);
        offset += 4 + word(offset);
    }
    EXPECT_EQ(offset, ktx.size());
}

TEST(Export, MirrorsAndMixedScalesAreLaidOutAfreshExceptOnKtxPages) {
    const Project project;
    const Image left = noise_in({6, 3}, {0, 0, 6, 3}, 1);
    Image right = left;
    for (int y = 0; y < right.height; ++y) std::ranges::reverse(right.row(y));
    project.add("left.png", left);
    project.add("right.png", right);
    project.add("twin.png", right);
    project.add("sharp@2x.png", noise_in({8, 8}, {0, 0, 8, 8}, 2));
    project.build({"--set", "share_mirrored=true"});
    ASSERT_EQ(project.json({"dump", "content.apak", "--json"})["pages"].size(), 1);

    project.output({"export", "content.apak", "--format", "phaser", "-o", "atlas"});
    const Json pages = parsed(read_file(project / "atlas/content.json"))["textures"];
    expect_within(pages, parsed(R"([{"scale": 1, "frames": [{}, {}, {"filename": "twin.png"}]},
                                    {"scale": 2, "frames": [{"sourceSize": {"w": 8, "h": 8}}]}])"));
    EXPECT_EQ(pages[0]["frames"][1]["frame"], pages[0]["frames"][2]["frame"]);
    project.output({"build", "atlas", "--no-cache"});
    project.output({"extract", "atlas.apak", "-o", "out"});
    EXPECT_TRUE(read_png(project / "out/sprites/content.json#left.png") == left);
    EXPECT_TRUE(read_png(project / "out/sprites/content.json#right.png") == right);

    const Ran ran =
        project.assetc({"export", "content.apak", "--format", "phaser", "--pages", "ktx", "-o", "ktx"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_MENTIONS(ran.err, "share_mirrored=false");
    EXPECT_FALSE(fs::exists(project / "ktx"));
}

TEST(Export, LibgdxListsAnAnimationAsRegionsWithAnIndex) {
    const Project project;
    for (int i = 0; i < 3; ++i)
        project.add(std::string(1, "abc"[i]).append(".png"), noise_in({4, 4}, {0, 0, 4, 4}, i));
    project.add("bob.ani", R"(<animation><sprite loop="pingpong">
        <frame file="c.png"/><frame file="a.png"/><frame file="b.png"/></sprite></animation>)");
    project.build();
    project.output({"export", "content.apak", "--format", "libgdx", "-o", "atlas"});
    project.output({"build", "atlas", "--no-cache", "--werror"});
    project.output({"extract", "atlas.apak", "-o", "out"});
    int index = 0;
    for (const char* source : {"c.png", "a.png", "b.png", "a.png"}) {
        const std::string region =
            std::string("content.atlas#bob.ani#").append(std::to_string(index++)).append(".png");
        EXPECT_TRUE(read_png(project / "out/sprites" / region) == read_png(project / "content" / source))
            << region;
    }
    EXPECT_EQ(files_below(project / "out/sprites").size(), 7);
}

TEST(Export, NamesThatAFormatCannotHoldAreRespeltWithAWarning) {
    SKIP_ON_WINDOWS("no file can have such names");
    const Project project;
    for (const std::string& name : awkward_names()) project.add(name, noise_in({2, 2}, {0, 0, 2, 2}, 1));
    project.build();
    EXPECT_MENTIONS(project.assetc({"export", "content.apak", "--format", "libgdx", "-o", "out"}).err,
                    "'key%3A value.png'");
    EXPECT_MENTIONS(read_file(project / "out/content.atlas"), "\nline%0Abreak.png\n");
    EXPECT_MENTIONS(project.assetc({"export", "content.apak", "--format", "starling", "-o", "out"}).err,
                    "'bell%07%1B[31m.png'");
    project.output({"build", "out", "--no-cache"});
    const std::string names = project.output({"dump", "out.apak", "--json"});
    EXPECT_EQ(parsed(names)["sprites"].size(), 2 * awkward_names().size());
    EXPECT_MENTIONS(names, "content.xml#a &amp; b.png");

    project.add("key%3A value.png", Image::blank({1, 1}));
    project.build();
    EXPECT_MENTIONS(project.assetc({"export", "content.apak", "--format", "libgdx", "-o", "out"}).err,
                    "spells alike");
}

}  // namespace
}  // namespace assetc::test
