// Exports that stand in for another packer's files: their names, their atlases and their pages.

#include <algorithm>

#include "model/hash.h"
#include "project.h"

namespace assetc::test {
namespace {

struct DropIn : testing::Test {
    DropIn() {
        project.add("hero/walk_1.png", noise_in({8, 8}, {1, 1, 4, 4}, 1));
        project.add("hero/walk_2.png", noise_in({8, 8}, {1, 1, 4, 4}, 2));
        project.add("ui/ok.png", noise_in({4, 4}, {0, 0, 4, 4}, 3));
        project.add("spine/bat.png", bat);
        project.add("spine/bat.atlas",
                    "bat.png\nsize: 16,8\nparts/wing\n  bounds: 0,0,8,8\n  index: 2\n  weight: 3, x\nempty\n "
                    " bounds: 8,0,6,6\n");
        project.add("assetc.toml", rules);
        project.build();
    }

    Ran exported(const std::string& format, const Words& options = {}) const {
        Words words{"export", "content.apak", "--format", format, "-o", "out"};
        words.insert(words.end(), options.begin(), options.end());
        return project.assetc(words);
    }

    Words frames_in(const std::string& file) const {
        Words names;
        const Json frames = parsed(read_file(project / "out" / file))["frames"];
        for (const auto& [name, frame] : frames.items()) names.push_back(name);
        return names;
    }

    Project project;
    Image bat = noise_in({16, 8}, {2, 3, 4, 4}, 4);
    std::string rules = "[[rule]]\nmatch = 'ui/**'\ngroup = 'ui'\n";
};

TEST_F(DropIn, ShortNamesHaveNoFolderOrExtension) {
    ASSERT_EQ(exported("texturepacker-hash", {"--names", "short", "--split", "group"}).err, "");
    EXPECT_EQ(frames_in("default.json"), (Words{"parts/wing_2", "walk_1", "walk_2"}));
    EXPECT_EQ(frames_in("default-1.json"), Words{"empty"});
    EXPECT_EQ(frames_in("ui.json"), Words{"ok"});
    EXPECT_EQ(parsed(read_file(project / "out/default.json"))["animations"]["walk"],
              parsed(R"(["walk_1", "walk_2"])"));
}

TEST_F(DropIn, NamesThatCollideAreListedAndNothingIsWritten) {
    project.add("hero/ok.png", noise_in({4, 4}, {0, 0, 4, 4}, 5));
    project.build();
    const Ran ran = exported("libgdx", {"--names", "short"});
    EXPECT_EQ(ran.status, 1);
    EXPECT_MENTIONS(ran.err, "'ok' for 'hero/ok.png' and 'ui/ok.png'");
    EXPECT_FALSE(fs::exists(project / "out"));
    EXPECT_EQ(exported("libgdx", {"--names", "short", "--split", "group"}).status, 0);
    EXPECT_EQ(exported("pixi", {"--names", "short"}).status, 1);
}

TEST_F(DropIn, ASpineAtlasKeepsItsNameItsRegionsAndTheirWholeFramesInAnyFormat) {
    for (const char* format : {"libgdx", "pixi", "phaser"}) {
        ASSERT_EQ(exported(format, {"--split", "source"}).status, 0) << format;
        const std::string atlas = read_file(project / "out/spine/bat.atlas");
        EXPECT_MENTIONS(atlas, "\nparts/wing\n");
        EXPECT_MENTIONS(atlas, "  size: 8, 8\n  orig: 8, 8\n  offset: 0, 0\n  index: 2\n  weight: 3, x\n");
        EXPECT_MENTIONS(atlas, "  size: 6, 6\n  orig: 6, 6\n  offset: 0, 0\n  index: -1\n");
        project.output({"build", "out", "--only", "spine/**", "--no-cache", "-o", "back.apak"});
        project.output({"extract", "back.apak", "-o", "back"});
        Image wing = read_png(project / "back/sprites/spine/bat.atlas#parts/wing#2.png");
        for (int y = 0; y < 8; ++y) EXPECT_TRUE(std::ranges::equal(wing.row(y), bat.row(y).first(8))) << y;
    }
}

TEST_F(DropIn, TheSettingsDescribeExportsThatEachBuildKeepsUpToDate) {
    project.add("assetc.toml", "[[export]]\nformat = 'pixi'\noutput = '../out'\nnames = 'short'\n" + rules);
    project.build();
    EXPECT_EQ(frames_in("ui.json"), Words{"ok"});
    project.add("ui/no.png", noise_in({4, 4}, {0, 0, 4, 4}, 6));
    project.build();
    EXPECT_EQ(frames_in("ui.json"), (Words{"no", "ok"}));
    fs::remove_all(project / "out");
    project.build();
    project.build({"--only", "hero/**"}, "part.apak");
    EXPECT_EQ(frames_in("ui.json"), (Words{"no", "ok"}));

    project.add("assetc.toml", "[export]\nformat = 'unity'\noutput = 'x'");
    EXPECT_MENTIONS(project.assetc({"build", "content"}).err, "assetc.toml:2:");
}

TEST_F(DropIn, AHashedNameChangesOnlyWithItsFile) {
    exported("pixi", {"--hashed"});
    const Words before = files_below(project / "out");
    project.add("ui/ok.png", noise_in({4, 4}, {0, 0, 4, 4}, 7));
    project.build();
    exported("pixi", {"--hashed"});
    const Words after = files_below(project / "out");
    ASSERT_EQ(after.size(), before.size());
    for (std::size_t i = 0; i < after.size(); ++i)
        EXPECT_EQ(after[i] != before[i], after[i].starts_with("ui")) << after[i];
}

TEST_F(DropIn, APhaserEntryPointNeverReplacesAnothers) {
    write_file(project / "out/pack.json", "mine");
    EXPECT_MENTIONS(exported("phaser").err, "the entry point is 'content.pack.json'");
    EXPECT_EQ(read_file(project / "out/pack.json"), "mine");
}

TEST_F(DropIn, PagesAreIndexedOrWebpWithTheSamePixels) {
    project.add("ui/rich.png", noise_in({90, 150}, {0, 0, 90, 150}, 8));
    project.build();
    project.output({"extract", "content.apak", "-o", "plain"});
    const Json pages = project.json({"dump", "content.apak", "--json"})["pages"];
    for (const std::string type : {"png", "webp"}) {
        if (!can_encode(type)) continue;
        ASSERT_EQ(exported("json", {"--pages", type}).status, 0);
        for (std::size_t i = 0; i < pages.size(); ++i) {
            const fs::path file = project / "out" / ("content-" + std::to_string(i) + "." + type);
            Image page = read_png(file);
            for (Color& pixel : page.pixels) pixel = pixel.a == 0 ? Color{} : pixel;
            EXPECT_TRUE(page.pixels ==
                        read_png(project / "plain/pages" / (std::to_string(i) + ".png")).pixels)
                << file;
            constexpr std::size_t color_type = 25;
            EXPECT_TRUE(type != "png" || read_file(file)[color_type] == (pages[i]["group"] == "ui" ? 6 : 3));
        }
    }
    EXPECT_EQ(exported("json", {"--quality", "50"}).status, 2);
}

// The list of outputs is made to vouch for other bytes, which would not last if the page were encoded.
TEST_F(DropIn, APageThatHasNotChangedIsNotEncodedAgain) {
    exported("json");
    std::string ledger = read_file(project / "out/.assetc-outputs");
    ledger.replace(ledger.find(to_hex(hash_text(read_file(project / "out/content-0.png")))), 32,
                   to_hex(hash_text("kept")));
    write_file(project / "out/.assetc-outputs", ledger);
    write_file(project / "out/content-0.png", "kept");
    exported("json");
    EXPECT_EQ(read_file(project / "out/content-0.png"), "kept");
    exported("json", {"--premultiply"});
    EXPECT_TRUE(read_file(project / "out/content-0.png").starts_with("\x89PNG"));
}

TEST_F(DropIn, AnImportedAtlasHasItsPageUnderItsOwnStem) {
    ASSERT_EQ(exported("phaser", {"--split", "source"}).status, 0);
    EXPECT_TRUE(read_file(project / "out/spine/bat.atlas").starts_with("\nbat.png\n"));
    EXPECT_TRUE(fs::exists(project / "out/spine/bat.png"));
}

TEST_F(DropIn, PixiKnowsFilesByThePathsThatAssetPackGivesThem) {
    project.add("cave{m}/bat.png", bat);
    project.add("cave{m}/bat.atlas", "bat.png\nsize: 16,8\nwing\n  bounds: 0,0,8,8\n");
    project.add("cave{m}/bat.json", "{}");
    project.add("cave{m}/Big-Bold{wf}.ttf", "letters");
    project.add("cave{m}/drip.wav", read_file(source_dir() / "content/sounds/pop.wav"));
    project.add("assetc.toml",
                "[[rule]]\nmatch = 'cave{m}/**'\ngroup = 'cave'\n"
                "[[rule]]\nmatch = ['**/*.json', '**/*.ttf']\ndata = true\n");
    project.build();
    ASSERT_EQ(exported("pixi", {"--names", "short", "--split", "source"}).err, "");
    const Json bundles = parsed(read_file(project / "out/manifest.json"))["bundles"];
    expect_within(bundles[0], parsed(R"({"name": "cave", "assets": [
        {"alias": ["cave/bat.atlas", "cave{m}/bat.atlas"], "src": "cave%7Bm%7D/bat.atlas"},
        {"alias": ["cave/drip.wav", "drip"]},
        {"alias": ["cave/bat.json", "cave{m}/bat.json"]}]})"));
    EXPECT_EQ(bundles[1]["name"], "default");
    EXPECT_EQ(bundles[1]["assets"].back()["data"], parsed(R"({"family": "Big-Bold"})"));
}

TEST_F(DropIn, ASoundInTwoFormatsHasOneShortName) {
    project.add("sfx/pop.wav", read_file(source_dir() / "content/sounds/pop.wav"));
    project.add("sfx/pop.ogg", read_file(source_dir() / "content/music/cave.ogg"));
    project.build();
    ASSERT_EQ(exported("phaser", {"--names", "short"}).status, 0);
    EXPECT_EQ(parsed(read_file(project / "out/pack.json"))["assets"]["files"].back(),
              parsed(R"({"type": "audio", "key": "pop", "url": ["sfx/pop.ogg", "sfx/pop.wav"]})"));
    EXPECT_EQ(exported("pixi", {"--names", "short"}).status, 0);

    project.add("other/pop.wav", read_file(source_dir() / "content/sounds/pop.wav"));
    project.build();
    EXPECT_MENTIONS(exported("phaser", {"--names", "short"}).err,
                    "'pop' for 'other/pop.wav' and 'sfx/pop.ogg'");
}

TEST_F(DropIn, PhaserLoadsDataByItsPathAndRefusesAtlasesOfOneKey) {
    const auto add_atlas = [&](const std::string& folder) {
        project.add(folder + "/hud.png", bat);
        project.add(
            folder + "/hud.json",
            R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}}, "meta": {"image": "hud.png"}})");
        project.build();
    };
    project.add("kept/font.png", bat);
    project.add("kept/font.txt", "abc");
    project.add("assetc.toml", "[[rule]]\nmatch = 'kept/**'\ndata = true\n");
    add_atlas("new");
    ASSERT_EQ(exported("phaser", {"--names", "short", "--split", "source"}).err, "");
    const Json files = parsed(read_file(project / "out/pack.json"))["assets"]["files"];
    expect_within(files[files.size() - 2], parsed(R"({"type": "image", "key": "kept/font.png"})"));
    expect_within(files.back(), parsed(R"({"type": "text", "key": "kept/font.txt"})"));
    add_atlas("old");
    EXPECT_MENTIONS(exported("phaser", {"--names", "short", "--split", "source"}).err,
                    "'hud' for 'new/hud.json' and 'old/hud.json'");
}

TEST_F(DropIn, PhaserAtlasesMayHaveFramesAndAnimationsOfOneName) {
    for (const std::string stem : {"day", "night"}) {
        project.add(stem + ".png", bat);
        project.add(stem + ".json", R"({"frames": {"cloud_1": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}},
            "cloud_2": {"frame": {"x": 2, "y": 0, "w": 8, "h": 8}}}, "meta": {"image": ")" +
                                        stem + R"(.png"}})");
    }
    project.build();
    ASSERT_EQ(exported("phaser", {"--names", "short", "--split", "source"}).err, "");
    expect_within(
        parsed(read_file(project / "out/night.json"))["anims"][0],
        parsed(
            R"({"key": "night#cloud", "frames": [{"key": "night", "frame": "cloud_1"}, {"frame": "cloud_2"}]})"));
}

TEST_F(DropIn, TheEntryPointHasTheNameThatTheGameAsksFor) {
    project.add("assetc.toml",
                "[[export]]\nformat = 'pixi'\noutput = '../out'\nentry = 'all.json'\n" + rules);
    project.build();
    EXPECT_EQ(parsed(read_file(project / "out/all.json"))["bundles"].size(), 2U);
    EXPECT_FALSE(fs::exists(project / "out/manifest.json"));
    EXPECT_MENTIONS(exported("pixi", {"--entry", "ui.json"}).err, "the entry point is 'content.ui.json'");
    for (const char* entry : {"../all.json", "all"})
        EXPECT_EQ(exported("pixi", {"--entry", entry}).status, 2);
    EXPECT_EQ(exported("libgdx", {"--entry", "all.json"}).status, 2);
}

TEST_F(DropIn, ScaleVariantsAreOnlySmallerAndOnlyForPixi) {
    project.add("assetc.toml", "[[export]]\nformat = 'pixi'\noutput = '../out'\nscales = [1, 0.5]\n" + rules);
    project.build();
    expect_within(parsed(read_file(project / "out/ui@0.5x.json")), parsed(R"({
        "frames": {"ui/ok.png": {"frame": {"w": 2, "h": 2}, "sourceSize": {"w": 2, "h": 2}}},
        "meta": {"image": "ui-0@0.5x.png", "scale": "0.5"}})"));
    EXPECT_FALSE(fs::exists(project / "out/ui@1x.json"));
    EXPECT_MENTIONS(exported("pixi", {"--scales", "2"}).err, "no sprite has the scale 2");
    EXPECT_FALSE(fs::exists(project / "out/ui@0.5x.json"));
    for (const char* scale : {"0", "nan", "9", "half"})
        EXPECT_EQ(exported("pixi", {"--scales", scale}).status, 2);
    EXPECT_EQ(exported("phaser", {"--scales", "0.5"}).status, 2);
    project.add("assetc.toml", "[[export]]\nformat = 'pixi'\noutput = '../out'\nscales = 0.5\n");
    EXPECT_MENTIONS(project.assetc({"build", "content"}).err, "assetc.toml:4:");
}

// Phaser has one list of textures, and drops the second of a key.
TEST_F(DropIn, PhaserGetsNoTwoTexturesOfOneKey) {
    project.add("fonts/ui.ttf", read_file(source_dir() / "content/fonts/foxfire.ttf"));
    project.add("kept.png", bat);
    project.add("rock.png", noise_in({4, 4}, {0, 0, 4, 4}, 9));
    project.add("a.xml", R"(<scene><tileset name="ui" file="rock.png" tilewidth="4" tileheight="4"/>
        <tileset name="kept.png" file="rock.png" tilewidth="2" tileheight="2"/>
        <layer><tiles tileset="ui">0</tiles></layer></scene>)");
    project.add("assetc.toml", rules + "[[rule]]\nmatch = 'kept.png'\ndata = true\n");
    project.build();
    const Ran split = exported("phaser", {"--names", "short", "--split", "group"});
    EXPECT_EQ(split.status, 1);
    EXPECT_MENTIONS(split.err, "'ui' for 'ui' and 'fonts/ui.fnt'");
    const Ran whole = exported("phaser", {"--names", "short"});
    EXPECT_MENTIONS(whole.err, "the tileset 'ui', so that is 'ui~2'");
    EXPECT_MENTIONS(whole.err, "the tileset 'kept.png', so that is 'kept.png~2'");
}

}  // namespace
}  // namespace assetc::test
