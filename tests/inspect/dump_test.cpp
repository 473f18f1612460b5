#include <algorithm>

#include "inspect/describe/describer.h"
#include "inspect/read/open_pack.h"
#include "project.h"

namespace assetc::test {
namespace {

void build_forest(const Project& project) {
    Image fox = noise_in({6, 4}, {1, 1, 4, 2}, 1);
    fox.at(2, 1).a = 100;
    fox.at(4, 1).a = fox.at(4, 2).a = 5;
    project.add("fox.png", fox);
    project.add("twin.png", fox);
    project.add("clear.png", Image::blank({3, 3}));
    project.add("tiles.png", noise_in({16, 4}, {0, 0, 16, 4}, 2));
    project.add("yip.wav", "yip");
    project.add("unheard.wav", "");
    project.add("assetc.toml", "[[rule]]\nmatch = '*.wav'\ndata = true\n");
    project.add(
        "fox.ani",
        R"(<animation><sprite fps="10"><frame file="fox.png"/><frame file="clear.png" ms="40"/></sprite></animation>)");
    project.add("forest.xml", R"(<scene name="Forest" background="#102030">
      <tileset name="ground" file="tiles.png" tilewidth="4" tileheight="4">
        <tile id="1" solid="1"><frame tile="1" ms="50"/><frame tile="2" ms="50"/></tile>
      </tileset>
      <layer id="0" name="Ground" parallax="0.5"><tiles>0 1 . 0</tiles></layer>
      <layer id="1" name="Actors" order="y">
        <gameobject id="7" name="Fox" collidable="1" collider="mask" zindex="2">
          <sprite file="fox.ani"/><position x="120.5" y="300"/><rotate value="30"/>
          <property name="voice" type="file" value="yip.wav"/>
        </gameobject>
        <emitter name="Dust" file="fox.png" rate="10"/>
      </layer></scene>)");
    project.build();
}

TEST(Dump, JsonHoldsWhatTheSourcesSay) {
    const Project project;
    build_forest(project);
    const Json dump = project.json({"dump", "content.apak", "--json"});
    expect_within(dump["sprites"][0], parsed(R"({"name": "clear.png", "size": [3, 3], "page": null})"));
    expect_within(dump["sprites"][1],
                  parsed(R"({"name": "fox.png", "size": [6, 4], "trim": [1, 1, 4, 2], "page": 0,
        "rotated": false, "box": [1, 1, 4, 3], "pivot": [3, 2]})"));
    expect_within(dump, parsed(R"({"pages": [{"format": "rgba8", "used_pixels": 72}],
        "animations": [{"name": "fox.ani", "frames": [{"sprite": "fox.png", "ms": 100}, {"sprite": "clear.png", "ms": 40}]}],
        "data": [{"name": "unheard.wav", "bytes": 0}, {"name": "yip.wav", "bytes": 3}],
        "scenes": [{"name": "forest.xml", "title": "Forest", "background": "#102030ff", "layers": [
          {"name": "Ground", "parallax": [0.5, 0.5], "tiles": {"cells": 3, "cell_size": [4, 4]}, "objects": []},
          {"name": "Actors", "order": "y", "emitters": [{"name": "Dust", "rate": 10, "sprite": "fox.png"}],
           "objects": [{"id": 7, "name": "Fox", "position": [120.5, 300], "rotation": 30, "z_index": 2, "collider": "mask",
             "animation": "fox.ani", "properties": [{"name": "voice", "type": "data", "value": "yip.wav"}]}]}]}]})"));
    std::uintmax_t bytes = 0;
    for (const Json& section : dump["sections"]) bytes += section["bytes"].get<std::uintmax_t>();
    EXPECT_EQ(bytes, fs::file_size(project / "content.apak"));

    expect_within(
        project.json({"dump", "content.apak", "forest.xml", "--json"})["scenes"][0]["layers"][0]["tiles"],
        parsed(R"({"palette": [{"tile": 0}, {"tile": 1}],
                             "runs": [{"x": 0, "y": 0, "tiles": [0, 1]}, {"x": 3, "y": 0, "tiles": [0]}]})"));
}

TEST(Dump, OneAssetShowsItsMaskAndItsUsers) {
    const Project project;
    build_forest(project);
    const std::string text = project.output({"dump", "content.apak", "fox.png"});
    EXPECT_MENTIONS(text, "mask:\n  ......\n  .#.#..\n  .###..\n  ......\n");
    EXPECT_MENTIONS(text, "same_pixels_as: [twin.png]");
    EXPECT_MENTIONS(text, "kind: animation  name: fox.ani");
    // The rows 101 and 111 are the bytes 5 and 7.
    expect_within(project.json({"dump", "content.apak", "fox.png", "--json"}),
                  parsed(R"({"sprites": [{"mask": {"bounds": [1, 1, 3, 2], "bits": "BQc="}}]})"));
    EXPECT_MENTIONS(project.output({"dump", "content.apak", "clear.png"}), "reached_from: [forest.xml]");

    const Ran slip = project.assetc({"dump", "content.apak", "fax.png"});
    EXPECT_EQ(slip.status, 1);
    EXPECT_MENTIONS(slip.err, "did you mean 'fox.png'");
}

TEST(Dump, UnusedGoesDownToTilesAndData) {
    const Project project;
    build_forest(project);
    expect_within(project.json({"dump", "content.apak", "--unused", "--json"}), parsed(R"({"unused": [
        {"name": "tiles.png#12,0,4,4", "bytes": 64}, {"name": "twin.png"}, {"kind": "data", "name": "unheard.wav"}]})"));
    EXPECT_MENTIONS(project.output({"dump", "content.apak", "--unused"}), "No scene reaches 3 assets");
}

TEST(Dump, AwkwardNamesStayText) {
    const Project project;
    for (const std::string& name : awkward_names()) project.add(name, noise_in({2, 2}, {0, 0, 2, 2}, 3));
    project.build();
    Words names;
    const Json dump = project.json({"dump", "content.apak", "--json"});
    for (const Json& sprite : dump["sprites"]) names.push_back(sprite["name"]);
    EXPECT_TRUE(std::ranges::is_permutation(names, awkward_names()));

    fs::remove_all(project / "content");
    project.add("other.png", Image::blank({1, 1}));
    project.build({}, "other.apak");
    for (const Words& command :
         {Words{"dump", "content.apak"}, Words{"dump", "content.apak", "--unused"},
          Words{"dump", "content.apak", " spaced .png"}, Words{"diff", "content.apak", "other.apak"}}) {
        const std::string text = project.assetc(command).out;
        EXPECT_MENTIONS(text, "лиса/狐.png");
        EXPECT_EQ(text.find_first_of("\a\x1b"), std::string::npos) << text;
        EXPECT_EQ(text.find("line\nbreak"), std::string::npos) << text;
    }
}

TEST(Verify, TellsSoundFromDamagedAndMissing) {
    const Project project;
    build_forest(project);
    EXPECT_MENTIONS(project.output({"verify", "content.apak"}),
                    "7 sprites, 1 animation, 1 scene, 2 data files");
    const std::string sound = read_file(project / "content.apak");
    for (std::size_t at = 0; at < sound.size(); at += sound.size() / 7) {
        std::string bytes = sound;
        bytes[at] ^= 4;
        write_file(project / "bad.apak", bytes);
        EXPECT_EQ(project.assetc({"verify", "bad.apak"}).status, 1) << at;
        EXPECT_EQ(project.assetc({"extract", "bad.apak", "-o", "out"}).status, 1) << at;
    }
    EXPECT_FALSE(fs::exists(project / "out"));
    EXPECT_EQ(project.assetc({"verify", "absent.apak"}).status, 2);
    EXPECT_EQ(project.assetc({"dump", "content"}).status, 2);
    EXPECT_EQ(project.assetc({"report", "content.apak", "-o", "./content.apak"}).status, 2);
    EXPECT_EQ(project.assetc({"extract", "content.apak", "-o", "content.apak/out"}).status, 3);
    EXPECT_EQ(read_file(project / "content.apak"), sound);
}

TEST(Dump, RefusesOverFourMillionPropertiesInAll) {
    const Project project;
    project.add("a.png", Image::blank({1, 1}));
    project.build();
    const auto pack = assetrt::Pack::open((project / "content.apak").string());
    ASSERT_TRUE(pack);
    const std::vector<assetrt::Property> many(4'000'000);
    Describer describer(*pack);
    EXPECT_EQ(describer.properties({many.data(), 1}).size(), 1U);
    const std::vector<assetrt::Properties> halves(2, {many.data(), many.size() / 2});
    EXPECT_THROW(describer.foresee(halves), CommandError);
    EXPECT_THROW(describer.properties({many.data(), many.size()}), CommandError);
}

TEST(Init, MakesAFolderThatBuildsCleanlyAndOverwritesNothing) {
    const Project project;
    project.output({"init", "content"});
    project.build({"--werror"});
    EXPECT_MENTIONS(project.output({"verify", "content.apak"}), "1 scene");

    fs::remove(project / "content/assetc.toml");
    project.add("meadow.xml", "mine");
    EXPECT_EQ(project.assetc({"init", "content"}).status, 2);
    EXPECT_EQ(read_file(project / "content/meadow.xml"), "mine");
    EXPECT_FALSE(fs::exists(project / "content/assetc.toml"));
}

}  // namespace
}  // namespace assetc::test
