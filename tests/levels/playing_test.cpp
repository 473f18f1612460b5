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

}  // namespace
}  // namespace assetc::test
