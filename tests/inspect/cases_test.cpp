// Each folder of tests/cases stands for a kind of file that is easily misread, or misexported.
#include <gtest/gtest.h>

#include "project.h"

namespace assetc::test {
namespace {

class Cases : public testing::Test {
protected:
    /// Builds a case, and gives its diagnostics.
    std::string open(const std::string& name) {
        fs::remove_all(project / "content");
        fs::copy(source_dir() / "tests/cases" / name, project / "content", fs::copy_options::recursive);
        return build();
    }

    std::string build() {
        const Ran ran = project.assetc({"build", "content", "--no-cache"});
        EXPECT_EQ(ran.status, 0) << ran.err;
        project.output({"export", "content.apak", "--format", "json", "-o", "all"});
        pack = parsed(read_file(project / "all/content.json"));
        return ran.err;
    }

    Json asset(const std::string& kind, const std::string& name) const {
        for (const Json& each : pack[kind]) {
            if (each["name"] == name) return each;
        }
        throw std::runtime_error("there is no " + name);
    }

    std::string names(const std::string& kind) const {
        std::string text;
        for (const Json& each : pack[kind])
            text += (text.empty() ? "" : " ") + each["name"].get<std::string>();
        return text;
    }

    /// What follows the `#` in each frame's name.
    static std::string parts(const Json& frames, const std::string& key = "sprite") {
        std::string text;
        for (const Json& frame : frames) {
            const std::string name = frame[key];
            text += (text.empty() ? "" : ",") + name.substr(name.find('#') + 1);
        }
        return text;
    }

    Image picture(const std::string& sprite) const {
        project.output({"extract", "content.apak", "-o", "unpacked"});
        return read_png(project / "unpacked/sprites" / (sprite.ends_with(".png") ? sprite : sprite + ".png"));
    }

    std::string exported(const std::string& format, const std::string& file) const {
        project.output({"export", "content.apak", "--format", format, "-o", "out"});
        return read_file(project / "out" / file);
    }

    Project project;
    Json pack;
};

TEST_F(Cases, AsepriteSheets) {
    EXPECT_EQ(open("aseprite-json-several-files"), "");
    EXPECT_EQ(parts(asset("animations", "s.json#dog_idle")["frames"]), "dog_idle_0,dog_idle_1");
    EXPECT_EQ(open("aseprite-json-ignore-empty"), "");
    EXPECT_EQ(parts(asset("animations", "s.json#run")["frames"]), "cat 3.aseprite,cat 4.aseprite");
    open("aseprite-json-one-key");
    EXPECT_EQ(pack["sprites"].size(), 3U);
    EXPECT_EQ(parts(asset("animations", "s.json#run")["frames"]),
              "cat_run_.ase,cat_run_.ase (2),cat_run_.ase (3)");
}

TEST_F(Cases, AsepriteFiles) {
    EXPECT_EQ(open("aseprite-nested-tags"), "");
    EXPECT_EQ(parts(asset("animations", "a.aseprite#A")["frames"]), "1,2,3,4,2,3,4");
    EXPECT_EQ(open("aseprite-past-palette"), "");
    EXPECT_EQ(asset("sprites", "a.aseprite#0")["box"], parsed("[0, 0, 2, 1]"));
    EXPECT_EQ(picture("a.aseprite#0").at(3, 0).a, 0);
}

TEST_F(Cases, LdtkLaysAnAsepriteFilesFramesOutInASquare) {
    EXPECT_EQ(open("ldtk-aseprite-tileset"), "");
    for (const std::string tile : {"0", "1", "2", "3"})
        EXPECT_TRUE(picture("w.ldtk#T/" + tile) == picture("t.aseprite#" + tile)) << tile;
    EXPECT_EQ(picture("w.ldtk#T/1").at(0, 0), (Color{0, 255, 0, 255}));

    std::string world = read_file(project / "content/w.ldtk");
    const std::string none = R"("bgRelPath": null)";
    project.add("w.ldtk", world.replace(world.find(none), none.size(), R"("bgRelPath": "t.aseprite")"));
    EXPECT_EQ(build(), "");
    const Image background = picture("t.aseprite#__background");
    ASSERT_EQ(background.size(), (Size{32, 32}));
    EXPECT_EQ(background.at(0, 31), (Color{0, 0, 255, 255}));
}

TEST_F(Cases, AFieldOfADeletedTilesetIsNull) {
    EXPECT_MENTIONS(open("ldtk-deleted-tileset"), "warning[missing-tileset]");
    const Json lamp = pack["scenes"][0]["layers"][0]["objects"][0];
    EXPECT_EQ(lamp["name"], "Lamp");
    EXPECT_EQ(lamp.dump().find("icon"), std::string::npos) << lamp;
}

TEST_F(Cases, TiledMaps) {
    EXPECT_EQ(open("tiled-automapping"), "");
    EXPECT_EQ(names("scenes"), "level.tmx");
    EXPECT_EQ(open("tiled-class-defaults"), "");
    expect_within(pack["scenes"][0]["layers"][0]["objects"][0],
                  parsed(R"({"solid": true, "properties": [{"name": "solid", "value": true},
                                                           {"name": "hp", "value": 10}]})"));

    EXPECT_EQ(open("tiled-tall-tileset"), "");
    EXPECT_EQ(pack["sprites"].size(), 1200U);
    const Image sheet = read_png(project / "content/t.png");
    EXPECT_EQ(picture("m.tmx#t/1199").at(31, 31), sheet.at(63, 19199));

    project.output({"build", (source_dir() / "tests/cases/tiled-up-and-back").string(), "--no-cache",
                    "--werror", "-o", "back.apak"});
}

TEST_F(Cases, ANinePatchLosesItsGuides) {
    EXPECT_EQ(open("nine-patch"), "");
    EXPECT_EQ(names("animations"), "");
    expect_within(asset("sprites", "button.9.png"),
                  parsed(R"({"size": [8, 8], "nine_slice": [2, 2, 2, 2]})"));
    EXPECT_EQ(picture("button.9.png").at(0, 0), read_png(project / "content/button.9.png").at(1, 1));
}

TEST_F(Cases, APhotoIsUprightButAsStoredInAMap) {
    EXPECT_EQ(open("exif"), "");
    project.add("m.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <imagelayer><image source="photo.jpg"/></imagelayer></map>)");
    EXPECT_EQ(build(), "");
    const Image upright = picture("photo.jpg");
    const Image stored = picture("m.tmx#layer0");
    ASSERT_EQ(upright.size(), (Size{16, 24}));
    ASSERT_EQ(stored.size(), (Size{24, 16}));
    EXPECT_EQ(upright.at(15, 0), stored.at(0, 0));  // A quarter turn clockwise.
    EXPECT_EQ(upright.at(0, 23), stored.at(23, 15));
}

TEST_F(Cases, OtherPackersAtlases) {
    for (const auto& [folder, sprites] : {std::pair{"spine-atlas-txt", "s.atlas.txt#blue s.atlas.txt#red"},
                                          {"cocos-plist", "s.plist#a.png"},
                                          {"animate-spritemap", "spritemap1.json#0000"},
                                          {"webp-page", "s.atlas#red"}}) {
        if (folder == std::string_view("webp-page")) REQUIRE_ENCODER("webp");
        EXPECT_EQ(open(folder), "");
        EXPECT_EQ(names("sprites"), sprites);
        EXPECT_EQ(pack["sprites"][0]["size"], parsed("[8, 8]"));
    }
    EXPECT_EQ(picture("s.atlas#red").at(4, 4), (Color{255, 0, 0, 255}));
}

TEST_F(Cases, LibgdxGetsThePadAndAWholeClearNineSlice) {
    open("libgdx-pad");
    EXPECT_MENTIONS(exported("libgdx", "content.atlas"),
                    "  split: 1, 2, 3, 2\n  pad: 0, 1, 0, 2\n  orig: 8, 8\n");
    open("clear-nine-slice");
    EXPECT_MENTIONS(exported("libgdx", "content.atlas"),
                    "  size: 9, 9\n  split: 3, 3, 3, 3\n  orig: 9, 9\n  offset: 0, 0\n");
    EXPECT_TRUE(read_png(project / "out/content-0.png").view().part({0, 0, 9, 9}).is_blank());
}

// Starling takes a pivot of 0, 0 for none.
TEST_F(Cases, StarlingGetsATopLeftPivotThatItKeeps) {
    open("starling-zero-pivot");
    const std::string xml = exported("starling", "content.xml");
    const float x = std::stof(xml.substr(xml.find("pivotX=\"", xml.find("#button")) + 8));
    EXPECT_TRUE(x > 0 && x < 0.001F) << xml;
}

TEST_F(Cases, PhaserGetsNormalMapsByPageNumberAndNoPivotThatNobodyGave) {
    open("phaser-normal-map");
    const Json pages = parsed(exported("phaser", "content.json"))["textures"];
    expect_within(
        pages,
        parsed(R"([{"normalMap": "content-0_n.png", "frames": [{"filename": "hero/hero.png"}]}, {}])"));
    EXPECT_FALSE(pages[1].contains("normalMap"));
    for (const std::string format : {"phaser", "texturepacker-hash", "texturepacker-array"}) {
        const std::string text = exported(format, "content.json");
        EXPECT_EQ(std::min(text.find("pivot"), text.find("anchor")), std::string::npos) << text;
    }
}

TEST_F(Cases, PhaserPlaysEachPassOfAPingPongOnce) {
    open("phaser-ping-pong");
    std::map<std::string, Json> anims;
    const Json descriptor = parsed(exported("phaser", "content.json"));
    for (const Json& anim : descriptor["anims"]) anims[anim["key"]] = anim;
    for (const auto& [tag, frames, yoyo] : {std::tuple{"once", "0,1,2,3", false},
                                            {"twice", "0,1,2,3", true},
                                            {"thrice", "0,1,2,3,2,1,0,1,2,3", false}}) {
        const Json& anim = anims[std::string("a.aseprite#") + tag];
        EXPECT_EQ(parts(anim["frames"], "frame"), frames);
        expect_within(anim, {{"yoyo", yoyo}, {"repeat", 0}});
    }
}

}  // namespace
}  // namespace assetc::test
