// A compiled map, as a game meets it.
#include "assetrt/tile_map.h"
#include "runtime/gl/drawing.h"
#include "runtime/gl/painter.h"

namespace assetc::test {
namespace {

constexpr const char* cave_tiles =
    R"(<tileset name="land" tilewidth="8" tileheight="8"><image source="land.png"/>
    <tile id="0" type="wall"/>
    <tile id="1"><objectgroup><object><polygon points="0,8 8,0 8,8"/></object></objectgroup></tile>
    <tile id="2"><animation><frame tileid="2" duration="100"/><frame tileid="3" duration="100"/></animation></tile>
    </tileset>)";

constexpr const char* cave_map =
    R"(<map orientation="orthogonal" width="6" height="3" tilewidth="8" tileheight="8"
    parallaxoriginx="24" parallaxoriginy="12"><tileset firstgid="1" source="land.tsx"/>
    <group parallaxx="0.5"><imagelayer name="Far" parallaxx="0.5"><image source="hero_1.png"/></imagelayer></group>
    <layer name="Ground" offsetx="100"><data encoding="csv">0,0,0,0,0,0, 0,0,0,0,0,2147483650, 1,1,1,1,1,1</data></layer>
    <objectgroup name="Things">
      <object id="1" name="Hero" type="hero" x="104" y="10"><point/>
        <properties><property name="next" type="file" value="cave.tmx"/></properties></object>
      <object id="2" name="Torch" gid="3" x="0" y="8"/>
      <object id="3" name="Ramp" gid="2147483650" x="200" y="16" width="16" height="16"/>
      <object id="4" name="Pond" x="300" y="0" width="20" height="10" rotation="90"><ellipse/></object>
    </objectgroup></map>)";

assetrt::Pack cave_pack(const TempDir& folder, const std::string& more_rules = "") {
    Image land = plain_image({40, 8}, red);
    for (int tile = 0; tile < 5; ++tile) land.at(tile * 8, 0).g = static_cast<std::uint8_t>(tile);
    return build_pack(folder, {{"land.png", land}, {"hero_1.png", plain_image({4, 6}, green)}},
                      {{"land.tsx", cave_tiles},
                       {"cave.tmx", cave_map},
                       {"assetc.toml",
                        "[[rule]]\nmatch = '*.tmx'\nsolid_tiles = ['wall']\n"
                        "class.hero = { animation = 'hero_1.png', collider = 'box' }\n" +
                            more_rules}});
}

TEST(PlayedLevel, HasAHeroWhoWalksOverSeamsUpToAFlippedSlope) {
    const TempDir folder;
    assetrt::Scene scene = must(assetrt::Scene::load(cave_pack(folder), "cave.tmx"));
    const assetrt::ObjectId hero = scene.find_object("Hero");
    EXPECT_EQ(scene.box(hero), (Box{{102, 4}, {106, 10}}));
    EXPECT_TRUE(scene.def(hero).properties.get<assetrt::SceneId>("next"));

    EXPECT_TRUE(scene.move(hero, {0, 50}).blocked_towards({0, 1}));
    for (int i = 0; i < 40; ++i) scene.move(hero, {1.3F, 0.5F});
    // Mirrored, the slope turns its upright side to the left.
    EXPECT_LT(length(scene.box(hero).max - Vec2{140, 16}), 0.01F);

    const assetrt::LayerId ground = scene.find_layer("Ground");
    scene.tiles(ground)->clear({4, 2});
    EXPECT_FALSE(scene.move(hero, {0, 50}).blocked());
    const auto hit = scene.cast_ray({146, 0}, {0, 20});
    ASSERT_TRUE(hit);
    EXPECT_EQ(hit->target.cell, (assetrt::Cell{5, 1}));
    EXPECT_NEAR(hit->point.y, 14, 0.001);
}

TEST(PlayedLevel, HasShapesWhereTheEditorShowsThem) {
    const TempDir folder;
    const assetrt::Scene scene = must(assetrt::Scene::load(cave_pack(folder), "cave.tmx"));
    for (const auto& [point, name] :
         {std::pair(Vec2{202, 6}, "Ramp"), {{214, 6}, ""}, {{295, 18}, "Pond"}, {{291, 1}, ""}}) {
        const auto found = scene.query(point);
        EXPECT_EQ(found.empty() ? "" : scene.def(found[0].object).name, name);
    }
}

TEST(PlayedLevel, MeasuresParallaxFromItsOriginToTheViewsCentre) {
    const TempDir folder;
    assetrt::Scene scene = must(assetrt::Scene::load(cave_pack(folder), "cave.tmx"));
    const auto far_corner = [&] {
        return scene.view_transform(scene.find_layer("Far"), {{48, 24}}) * Vec2();
    };
    EXPECT_EQ(far_corner(), Vec2());
    scene.camera().position = {40, 10};
    EXPECT_EQ(far_corner(), (Vec2{-10, -10}));
}

TEST(PlayedLevel, KeepsTheFramesOfAnimatedTilesWhenUnusedOnesAreDropped) {
    const TempDir folder;
    EXPECT_TRUE(cave_pack(folder).find_sprite("land.tsx#4"));
    const assetrt::Pack pack = cave_pack(folder, "drop_unused_tiles = true\n");
    EXPECT_FALSE(pack.find_sprite("land.tsx#4") || pack.find_sprite("land.png"));
    assetrt::Scene scene = must(assetrt::Scene::load(pack, "cave.tmx"));
    scene.update(0.15F);
    EXPECT_EQ(pack.sprite(scene.frame(scene.find_object("Torch")).sprite).name, "land.tsx#3");
}

TEST(PlayedLevel, FitsTilesToTheirCellsWhenTheTilesetSaysSo) {
    const TempDir folder;
    const auto tileset = [](const std::string& attributes) {
        return "<tileset tilerendersize='grid' " + attributes +
               "><tile id='0' width='8' height='4'><image source='a.png'/></tile></tileset>";
    };
    const std::string map =
        "<map orientation='orthogonal' width='3' height='1' tilewidth='16' tileheight='16'>" +
        tileset("firstgid='1'") + tileset("firstgid='2' fillmode='preserve-aspect-fit'") +
        "<layer><data encoding='csv'>1,2,0</data></layer>"
        "<objectgroup><object gid='2' x='32' y='16' width='16' height='16'/></objectgroup></map>";
    const assetrt::Pack pack = build_pack(folder, {{"a.png", plain_image({9, 9}, red)}}, {{"fit.tmx", map}});
    Image expected = Image::blank({48, 16});
    for (int y = 0; y < 16; ++y) std::ranges::fill(expected.row(y).first(y >= 4 && y < 12 ? 48 : 16), red);
    EXPECT_TRUE(alike(Studio(pack).picture(must(assetrt::Scene::load(pack, "fit.tmx")), {48, 16}), expected));
}

TEST(PlayedLevel, PassesThroughATileThatSaysThatItIsNotSolid) {
    const std::string shape = R"(<objectgroup><object width="8" height="8"/></objectgroup>)";
    const std::string not_solid =
        R"(<properties><property name="solid" type="bool" value="false"/></properties>)";
    const TempDir folder;
    const assetrt::Pack pack = build_pack(
        folder, {{"land.png", plain_image({32, 8}, red)}},
        {{"a.tmx", R"(<map orientation="orthogonal" width="4" height="1" tilewidth="8" tileheight="8">
            <tileset firstgid="1" name="land" tilewidth="8" tileheight="8"><image source="land.png"/><tile id="0">)" +
                       shape + R"(</tile><tile id="1">)" + not_solid + shape + R"(</tile><tile id="2">)" +
                       not_solid + R"(</tile></tileset>
            <layer name="Ground"><data encoding="csv">1,2,3,4</data></layer></map>)"},
         {"assetc.toml", "[[rule]]\nmatch = '*.tmx'\nsolid_layers = 'Ground'"}});
    assetrt::Scene scene = must(assetrt::Scene::load(pack, "a.tmx"));
    const assetrt::TileMap& map = *scene.tiles(scene.find_layer("Ground"));
    std::string solid;
    for (int x = 0; x < 4; ++x) solid += map.is_solid({x, 0}) ? '#' : '.';
    EXPECT_EQ(solid, "#..#");
    EXPECT_FALSE(scene.cast_ray({12, -5}, {0, 20}));
    EXPECT_EQ(map.tile({1, 0})->shapes.size(), 1U);
}

TEST(PlayedLevel, KnowsItsPlaceAndNeighborsInAWorld) {
    const std::string map =
        R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8"/>)";
    const TempDir folder;
    const assetrt::Pack pack =
        build_pack(folder, {},
                   {{"m/x0-y0.tmx", map},
                    {"m/x1-y0.tmx", map},
                    {"m/x0-y-1.tmx", map},
                    {"m/x5-y5.tmx", map},
                    {"cellar.tmx", map},
                    {"alone.tmx", map},
                    {"m/land.world", R"j({"maps": [{"fileName": "../cellar.tmx", "x": 108, "y": 4}],
            "patterns": [{"regexp": "x(\\d+)-y(-?\\d+)\\.tmx", "multiplierX": 16, "multiplierY": 8, "offsetX": 100}]})j"}});
    const auto neighbors_of = [&](const char* name, Vec2 position) {
        const assetrt::Scene scene = must(assetrt::Scene::load(pack, name));
        EXPECT_EQ(scene.settings().world_position, position) << name;
        std::string text(scene.settings().properties.get<std::string_view>("__world").value_or(""));
        for (const assetrt::Neighbor& each : scene.settings().neighbors)
            text.append(" ").append(each.direction).append(":").append(pack.scenes()[each.scene.index].name);
        return text;
    };
    EXPECT_EQ(neighbors_of("m/x1-y0.tmx", {116, 0}), "land o:cellar.tmx nw:m/x0-y-1.tmx w:m/x0-y0.tmx");
    EXPECT_EQ(neighbors_of("m/x0-y-1.tmx", {100, -8}), "land s:m/x0-y0.tmx se:m/x1-y0.tmx");
    EXPECT_EQ(neighbors_of("m/x5-y5.tmx", {180, 40}), "land");
    EXPECT_EQ(neighbors_of("alone.tmx", {}), "");
}

}  // namespace
}  // namespace assetc::test
