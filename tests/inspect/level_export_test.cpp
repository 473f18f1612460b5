// Scenes as other engines get them. The browser tests and `./dev engines` draw them there.

#include "project.h"

namespace assetc::test {
namespace {

struct LevelExport : testing::Test {
    Ran exported(const std::string& format, Words options = {}) const {
        options.insert(options.begin(), {"export", "content.apak", "--format", format, "-o", "out"});
        return project.assetc(options);
    }

    void expect_frozen(const std::string& name) const {
        project.output({"build", "content", "--no-cache", "-o", name + ".apak"});
        project.output({"export", name + ".apak", "--format", "godot", "-o", name});
        const fs::path frozen = source_dir() / "tests/engines/frozen" / name;
        ASSERT_GE(files_below(frozen).size(), 3U);
        for (const std::string& file : files_below(frozen))
            EXPECT_TRUE(read_file(project / name / file) == read_file(frozen / file)) << file;
    }

    // A scene that shows the first tile of NAME.png.
    void add_map_of(const std::string& name) const {
        project.add(name + ".xml",
                    "<scene><tileset name='" + name + "' file='" + name +
                        ".png' tilewidth='4' tileheight='4'/><layer><tiles>0</tiles></layer></scene>");
    }

    Project project;
};

// `./dev engines` renews the frozen files, once Godot has drawn them rightly.
TEST_F(LevelExport, GodotGetsTheFilesThatItAccepted) {
    fs::copy(source_dir() / "content", project / "content", fs::copy_options::recursive);
    expect_frozen("demo");
    fs::copy(source_dir() / "tests/engines/cases", project / "content/cases", fs::copy_options::recursive);
    expect_frozen("cases");
}

TEST_F(LevelExport, GodotGetsTheUsersSceneForAClassAndTextStaysText) {
    project.add("a.xml",
                "<scene><layer><gameobject name='a/\"b' type='fox'><point/><position x='3' y='4'/>"
                "<property name='says' value='\"]&#10;\\'/></gameobject></layer></scene>");
    project.build();
    ASSERT_EQ(exported("godot", {"--scene", "fox=res://fox.tscn"}).err, "");
    const std::string scene = read_file(project / "out/scenes/a.xml.tscn");
    EXPECT_MENTIONS(scene, R"([ext_resource type="PackedScene" path="res://fox.tscn")");
    EXPECT_MENTIONS(scene, R"([node name="a__b" parent="Node2D" instance=ExtResource)");
    EXPECT_MENTIONS(scene, "position = Vector2(3, 4)");
    EXPECT_MENTIONS(scene, R"({"says": "\"]\u000a\\"})");
    EXPECT_EQ(exported("godot", {"--scene", "fox.tscn"}).status, 2);
}

TEST_F(LevelExport, ImportSettingsThatGodotHasChangedAreGodots) {
    project.add("a.png", noise_in({4, 4}, {0, 0, 4, 4}, 1));
    project.build();
    const fs::path settings = project / "out/content-0.png.import";
    for (int run = 0; run < 2; ++run) {
        ASSERT_EQ(exported("godot").err, "");
        EXPECT_MENTIONS(read_file(settings), "process/fix_alpha_border=false");
    }
    write_file(settings, "uid");
    EXPECT_EQ(exported("godot").err, "");
    EXPECT_EQ(exported("godot", {"--force"}).err, "");
    EXPECT_EQ(exported("godot", {"--split", "group"}).err, "");
    EXPECT_FALSE(fs::exists(project / "out/content-0.png"));
    EXPECT_EQ(read_file(settings), "uid");
}

TEST_F(LevelExport, ALibgdxMapIsTmxWithPlainProperties) {
    project.add("rock.png", noise_in({8, 4}, {0, 0, 8, 4}, 1));
    project.add("a.xml", R"(<scene><tileset name="Rock" file="rock.png" tilewidth="4" tileheight="4"/>
        <layer name="&lt;Ground&gt;"><tiles>0 1x .</tiles>
          <gameobject id="7"><polygon points="0,0 8,0 4,6"/><position x="3" y="4"/>
            <property name="says" value="&quot;a&#10;b"/><property name="none" value=""/>
            <property name="exit" type="record"><property name="open" type="bool" value="1"/></property>
          </gameobject></layer></scene>)");
    project.build();
    ASSERT_EQ(exported("libgdx").err, "");
    const std::string map = read_file(project / "out/maps/a.xml.tmx");
    EXPECT_MENTIONS(map, R"(<image source="../tilesets/Rock.png" width="12" height="6"/>)");
    EXPECT_MENTIONS(map, R"(<data encoding="csv">1,2147483650,0</data>)");
    EXPECT_MENTIONS(map, R"(<object id="7" visible="1" x="3" y="4" )");
    EXPECT_MENTIONS(map, R"(<property name="says">&quot;a&#xa;b</property>)");
    EXPECT_MENTIONS(map, R"(<property name="none" value=""/>)");
    EXPECT_MENTIONS(map, R"(<property name="exit.open" type="bool" value="true"/>)");
    EXPECT_MENTIONS(map, R"(<polygon points="0,0 8,0 4,6"/>)");
    project.output({"build", "out", "--only", "maps/**", "--werror", "--no-cache", "-o", "back.apak"});
}

TEST_F(LevelExport, WhatTiledHasNoFieldForIsAPropertyOrIsNamed) {
    project.add("a.xml", R"(<scene><camera follow="1"/><layer>
        <gameobject id="1" collidable="1" oneway="1" category="4"><point/></gameobject>
        <gameobject id="2" attach="1" user="7"><point/><property name="user" value="mine"/></gameobject></layer></scene>)");
    project.build();
    EXPECT_MENTIONS(exported("pixi").err, "pixi's maps leave out the camera, in 'a.xml'");
    expect_within(parsed(read_file(project / "out/maps/a.xml.json"))["layers"][0]["objects"], parsed(R"([
        {"properties": [{"name": "one_way", "value": true}, {"name": "category", "value": 4}, {"name": "collides"}]},
        {"properties": [{"name": "user", "value": "mine"}, {"name": "attach", "type": "object", "value": 1}]}])"));
}

TEST_F(LevelExport, ATilesetKeepsItsNameOrIsSaidNotTo) {
    project.add("rock.png", noise_in({4, 4}, {0, 0, 4, 4}, 1));
    project.add("a.xml", R"(<scene><tileset name="content" file="rock.png" tilewidth="4" tileheight="4"/>
        <layer><tiles>0</tiles></layer></scene>)");
    project.build();
    EXPECT_MENTIONS(exported("phaser").err, "the tileset 'content', so that is 'content~2'");
    exported("libgdx");
    EXPECT_MENTIONS(read_file(project / "out/maps/a.xml.tmx"), R"(<tileset name="content" )");
}

TEST_F(LevelExport, AMapsObjectsKeepTheirOrder) {
    project.add("a.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <objectgroup name="Doors"><object id="1" x="0" y="9"/><object id="2" x="0" y="3"/></objectgroup></map>)");
    project.build();
    ASSERT_EQ(exported("phaser").err, "");
    expect_within(parsed(read_file(project / "out/maps/a.tmx.json"))["layers"][0],
                  parsed(R"({"draworder": "topdown", "objects": [{"id": 1}, {"id": 2}]})"));
}

TEST_F(LevelExport, ALibgdxLayerOfOnePlainPictureIsAnImageLayer) {
    const Image sky = noise_in({8, 4}, {0, 0, 8, 4}, 1);
    project.add("far/sky.png", sky);
    project.add("a.xml", R"(<scene><layer name="Sky" x="1"><texture file="far/sky.png" x="2" y="5"/></layer>
        <layer name="Lake"><texture file="far/sky.png" flipy="1"/></layer></scene>)");
    project.build();
    ASSERT_EQ(exported("libgdx").err, "");
    const std::string map = read_file(project / "out/maps/a.xml.tmx");
    EXPECT_MENTIONS(map, R"(<imagelayer id="1" name="Sky" opacity="1" visible="1" offsetx="3" offsety="5">)");
    EXPECT_MENTIONS(map, R"(<image source="../tilesets/sky.png" width="8" height="4"/>)");
    EXPECT_MENTIONS(map, R"(<objectgroup id="2" name="Lake")");
    EXPECT_EQ(read_png(project / "out/tilesets/sky.png").pixels, sky.pixels);
}

// Tiled scales a tile's shapes with its object, which stands on its bottom left corner.
TEST_F(LevelExport, GodotGetsTheShapesOfResizedAndShrunkObjectsAtTheirTrueSize) {
    project.add("rock.png", noise_in({8, 8}, {0, 0, 8, 8}, 1));
    project.add("a.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="Rock" tilewidth="8" tileheight="8" tilecount="1" columns="1">
          <image source="rock.png" width="8" height="8"/>
          <tile id="0"><objectgroup><object id="1" x="1" y="2" width="4" height="6"/></objectgroup></tile></tileset>
        <objectgroup><object id="1" gid="1" x="40" y="50" width="16" height="32"/></objectgroup></map>)");
    project.add("b.xml", R"(<scene><layer><gameobject shrink="0.5">
        <rectangle minx="0" miny="0" maxx="8" maxy="4"/></gameobject></layer></scene>)");
    project.build();
    ASSERT_EQ(exported("godot").err, "");
    EXPECT_MENTIONS(read_file(project / "out/scenes/a.tmx.tscn"), "(2, -24, 10, -24, 10, 0, 2, 0)");
    EXPECT_MENTIONS(read_file(project / "out/scenes/b.xml.tscn"), "(2, 1, 6, 1, 6, 3, 2, 3)");
}

// libGDX's XmlReader trims an element's text, and takes `&#10;` for the letters `#10`.
TEST_F(LevelExport, ALibgdxTextObjectKeepsItsLinesAndSpaces) {
    project.add("a.tmx", R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
        <objectgroup><object id="1" width="40" height="20"><text> Keep&#10;out </text></object></objectgroup></map>)");
    project.build();
    ASSERT_EQ(exported("libgdx").status, 0);
    EXPECT_MENTIONS(read_file(project / "out/maps/a.tmx"), "<text>&#x20;Keep&#xa;out&#x20;</text>");
}

// Godot's shader would read the zeros under the other sprite as a normal that points down and to the left.
TEST_F(LevelExport, GodotLightsOnlyTheSpritesThatHaveANormalMapByOne) {
    for (unsigned seed = 0; const char* name : {"hero.png", "hero_n.png", "rock.png"})
        project.add(name, noise_in({4, 4}, {0, 0, 4, 4}, ++seed));
    project.add("assetc.toml", "[[rule]]\nmatch = '*.png'\ncompanion = '_n'\n");
    project.build();
    ASSERT_EQ(exported("godot").err, "");
    EXPECT_MENTIONS(read_file(project / "out/sprites/hero.png.tres"), "../content-0.tres");
    EXPECT_MENTIONS(read_file(project / "out/content-0.tres"), "normal_texture");
    EXPECT_MENTIONS(read_file(project / "out/sprites/rock.png.tres"), "../content-0.plain.tres");
    EXPECT_EQ(read_file(project / "out/content-0.plain.tres").find("normal_texture"), std::string::npos);
    EXPECT_MENTIONS(read_file(project / "out/content-0_n.png.import"), "compress/mode=0");
}

// 4 is CanvasItem.TEXTURE_FILTER_LINEAR_WITH_MIPMAPS.
TEST_F(LevelExport, GodotMakesAndReadsMipmapsIfThePackHasThem) {
    project.add("a.png", noise_in({8, 8}, {0, 0, 8, 8}, 1));
    project.build({"--set", "filter=linear", "--set", "mipmaps=1"});
    ASSERT_EQ(exported("godot").err, "");
    EXPECT_MENTIONS(read_file(project / "out/content-0.tres"), "texture_filter = 4\n");
    EXPECT_MENTIONS(read_file(project / "out/content-0.png.import"), "\nmipmaps/generate=true\n");
}

// An AnimatedSprite2D that is not centred starts every frame at its own position, and then adds the margin.
TEST_F(LevelExport, GodotKeepsFramesOfDifferentSizesOnTheirPivot) {
    project.add("low.png", noise_in({4, 4}, {0, 0, 4, 4}, 1));
    project.add("tall.png", noise_in({8, 10}, {0, 0, 8, 10}, 2));
    project.add("jump.ani", R"(<animation><sprite><pivot at="bottom"/>
        <frame file="low.png"/><frame file="tall.png"/></sprite></animation>)");
    project.add("a.xml", R"(<scene><layer><gameobject anchor="pivot">
        <sprite file="jump.ani"/><position x="20" y="30"/></gameobject></layer></scene>)");
    project.add("b.xml",
                R"(<scene><layer><gameobject><sprite file="jump.ani"/></gameobject></layer></scene>)");
    project.build();
    ASSERT_EQ(exported("godot").err, "");
    const std::string scene = read_file(project / "out/scenes/a.xml.tscn");
    EXPECT_MENTIONS(scene, ", 4, 4)\nmargin = Rect2(2, 6, 2, 6)\n");
    EXPECT_MENTIONS(scene, ", 8, 10)\n\n");
    EXPECT_MENTIONS(scene, "position = Vector2(-4, -10)\nsprite_frames = SubResource(");
    EXPECT_MENTIONS(read_file(project / "out/scenes/b.xml.tscn"), "sprite_frames = ExtResource(");
}

TEST_F(LevelExport, ThePaceOfAnObjectsAnimationIsAProperty) {
    project.add("a.xml",
                R"(<scene><layer><gameobject animationspeed="0.5"><point/></gameobject></layer></scene>)");
    project.build();
    ASSERT_EQ(exported("phaser").err, "");
    expect_within(parsed(read_file(project / "out/maps/a.xml.json"))["layers"][0]["objects"][0]["properties"],
                  parsed(R"([{"name": "animation_speed", "type": "float", "value": 0.5}])"));
}

TEST_F(LevelExport, ClipsWithNoNameEachKeepAKey) {
    project.add("a.png", noise_in({4, 4}, {0, 0, 4, 4}, 1));
    for (const char* file : {"fox.ani", "bat.ani"})
        project.add(file, R"(<animation><sprite name="idle"><frame file="a.png"/></sprite>
            <sprite name="run"><frame file="a.png"/></sprite></animation>)");
    project.add("a.xml",
                R"(<scene><layer><gameobject><sprite file="fox.ani#idle"/><sprite file="fox.ani#run"/>
        <sprite file="bat.ani#run"/><sprite name="still" file="a.png"/></gameobject></layer></scene>)");
    project.build();
    ASSERT_EQ(exported("phaser").err, "");
    const Json map = parsed(read_file(project / "out/maps/a.xml.json"));
    EXPECT_EQ(
        map["layers"][0]["objects"][0]["properties"][0]["value"],
        parsed(
            R"({"idle": "fox.ani#idle", "run": "fox.ani#run", "bat.ani#run": "bat.ani#run", "still": "a.png"})"));
}

// Fitted into 40 by 20, the picture is 20 wide and starts 10 in, and so does its pivot.
TEST_F(LevelExport, ASizedObjectHasItsOwnBoxWhateverFillsIt) {
    project.add("a.png", noise_in({4, 4}, {0, 0, 4, 4}, 1));
    project.add("assetc.toml", "[[rule]]\nmatch = 'a.png'\npivot = 'top-left'\n");
    std::string scene = R"(<scene><layer>
        <texture file="a.png" x="13" y="5" anchor="pivot"><size width="40" height="20" fill="contain"/></texture>)";
    for (const std::string fill : {"contain", "cover", "crop", "overflow", "repeat", "stretch"})
        scene += R"(<gameobject><sprite file="a.png"/><position x="3" y="5"/>
            <size width="40" height="20" fill=")" +
                 fill + R"("/></gameobject>)";
    project.add("a.xml", scene + "</layer></scene>");
    project.build();
    ASSERT_EQ(exported("phaser").err, "");
    const Json objects = parsed(read_file(project / "out/maps/a.xml.json"))["layers"][0]["objects"];
    ASSERT_EQ(objects.size(), 7U);
    for (const Json& object : objects)
        expect_within(object, parsed(R"({"x": 3, "y": 5, "width": 40, "height": 20})"));
    expect_within(objects[1]["properties"][2]["value"], parsed(R"([{"value": {"x": 13, "width": 20}}])"));
    EXPECT_MENTIONS(exported("libgdx").err,
                    "fitting, repeating and nine-slicing of sized pictures, in 'a.xml'");
    EXPECT_MENTIONS(read_file(project / "out/maps/a.xml.tmx"),
                    R"(name="pieces.0.x" type="float" value="13")");
}

TEST_F(LevelExport, TheObjectsOfAnIsometricMapAreAsTiledSavedThem) {
    project.add("rock.png", noise_in({8, 8}, {0, 0, 8, 8}, 1));
    const Json layer =
        parsed(R"({"type": "objectgroup", "draworder": "index", "offsetx": 5, "offsety": -3, "objects": [
        {"id": 1, "x": 10.25, "y": 3.333, "width": 12, "height": 7, "rotation": 30},
        {"id": 2, "x": 1, "y": 20, "width": 9, "height": 5.5, "ellipse": true},
        {"id": 3, "x": -4, "y": 2, "width": 9, "height": 4, "capsule": true},
        {"id": 4, "x": 6, "y": 7, "point": true},
        {"id": 5, "x": 8, "y": 9, "rotation": 45, "polygon": [{"x": 0, "y": 0}, {"x": 4, "y": 0}, {"x": 4, "y": 3}, {"x": 0, "y": 3}]},
        {"id": 6, "x": 2, "y": 1, "polyline": [{"x": 1, "y": 2}, {"x": -7.1, "y": 3}]},
        {"id": 7, "x": 3, "y": 4, "width": 40, "height": 20, "text": {"text": "Hi"}},
        {"id": 8, "x": 16, "y": 8, "width": 16, "height": 24, "rotation": 10, "gid": 1},
        {"id": 9, "x": 16, "y": 8, "width": 8, "height": 8, "rotation": 0, "gid": 3221225473}]})");
    Json map = parsed(R"({"type": "map", "orientation": "isometric", "width": 2, "height": 3,
        "tilesets": [{"firstgid": 1, "name": "Rock", "image": "rock.png", "tilewidth": 8, "tileheight": 8, "tileoffset": {"x": 1, "y": 2}}],
        "layers": [{"type": "tilelayer", "width": 2, "height": 3, "data": [1, 0, 0, 1, 1, 0]}]})");
    map["layers"].push_back(layer);
    for (const auto& [width, height] : {std::pair(15, 7), std::pair(20, 13), std::pair(16, 8)}) {
        map.update({{"tilewidth", width}, {"tileheight", height}});
        project.add("a.tmj", map.dump());
        project.build();
        for (const char* format : {"pixi", "phaser"}) {
            ASSERT_EQ(exported(format, {"--force"}).status, 0);
            const Json got = parsed(read_file(project / "out/maps/a.tmj.json"))["layers"].back();
            expect_within(got, layer);
            EXPECT_FALSE(got["objects"][0].contains("polygon") || got["objects"][0].contains("properties"));
        }
    }
    EXPECT_FALSE(parsed(read_file(project / "out/maps/a.tmj.json"))["layers"][0].contains("offsetx"));
    exported("libgdx");
    EXPECT_MENTIONS(read_file(project / "out/maps/a.tmj.tmx"),
                    R"(x="10.25" y="3.333" width="12" height="7" rotation="30">)");
}

TEST_F(LevelExport, TheSpritesOfAnAnimationGetItsPivotsOrItIsNamed) {
    project.add("low.png", noise_in({4, 4}, {0, 0, 4, 4}, 1));
    project.add("tall.png", noise_in({8, 10}, {0, 0, 8, 10}, 2));
    project.add("jump.ani", R"(<animation><sprite><pivot at="bottom"/>
        <frame file="low.png"/><frame file="tall.png"><pivot x="2" y="5"/></frame></sprite></animation>)");
    project.add("roll.ani",
                R"(<animation><sprite><pivot x="1" y="3"/><frame file="low.png"/></sprite></animation>)");
    project.build();
    const auto written = [&](const std::string& file) { return read_file(project / "out" / file); };
    EXPECT_EQ(exported("phaser").err,
              "assetc: warning: phaser holds one pivot for each sprite, so it leaves out some of those of "
              "'roll.ani'\n");
    expect_within(parsed(written("content.json"))["textures"][0]["frames"],
                  parsed(R"([{"pivot": {"x": 0.5, "y": 1}}, {"pivot": {"x": 0.25, "y": 0.5}}])"));
    EXPECT_MENTIONS(exported("pixi", {"--split", "none"}).err, "of 'roll.ani'");
    expect_within(parsed(written("content.json"))["frames"]["low.png"]["anchor"],
                  parsed(R"({"x": 0.5, "y": 1})"));
    exported("starling");
    EXPECT_MENTIONS(written("content.xml"), R"(pivotX="2" pivotY="5")");
    EXPECT_MENTIONS(exported("libgdx").err, "holds no pivots, so those of 'jump.ani' are left out");
    EXPECT_EQ(exported("godot").err.find("pivot"), std::string::npos);
    EXPECT_MENTIONS(written("animations/jump.ani.tres"), "metadata/pivots = PackedVector2Array(2, 4, 2, 5)");
    EXPECT_MENTIONS(written("animations/roll.ani.tres"), "metadata/pivots = PackedVector2Array(1, 3)");
}

TEST_F(LevelExport, ATilesetThatLosesItsNormalMapIsNamed) {
    for (unsigned seed = 0; const char* name : {"rock.png", "rock_n.png", "sand.png"})
        project.add(name, noise_in({8, 4}, {0, 0, 8, 4}, ++seed));
    project.add("assetc.toml", "[[rule]]\nmatch = '*.png'\ncompanion = '_n'\n");
    for (const char* name : {"rock", "sand"}) add_map_of(name);
    project.build();
    for (const std::string format : {"phaser", "godot", "libgdx"})
        EXPECT_EQ(project.assetc({"export", "content.apak", "--format", format, "-o", format}).err,
                  "assetc: warning: " + format + " leaves out the normal map of 'tilesets/rock.png'\n");
    EXPECT_EQ(exported("pixi").err, "");
}

// In Godot, 1 is the nearest filter and 2 the linear one.
TEST_F(LevelExport, EachTilesetHasTheFilterOfItsOwnTiles) {
    for (unsigned seed = 0; const std::string name : {"sharp", "soft"}) {
        project.add(name + ".png", noise_in({4, 4}, {0, 0, 2, 4}, ++seed));
        add_map_of(name);
    }
    project.add("assetc.toml", "[[rule]]\nmatch = 'soft.*'\nfilter = 'linear'\n");
    project.build();
    ASSERT_EQ(exported("godot").err, "");
    for (const auto& [name, filter] : {std::pair<std::string, char>("sharp", '1'), {"soft", '2'}}) {
        // A texture's filter overrides that of the scene.
        const std::string text = read_file(project / "out/tilesets" / (name + ".tres")) +
                                 read_file(project / "out/scenes" / (name + ".xml.tscn"));
        const std::string key = "texture_filter = ";
        EXPECT_EQ(text.at(text.find(key) + key.size()), filter) << name;
        const Color beside = read_png(project / "out/tilesets" / (name + ".png")).at(3, 2);
        EXPECT_EQ(beside.r + beside.g + beside.b > 0, name == "soft");
    }
}

}  // namespace
}  // namespace assetc::test
