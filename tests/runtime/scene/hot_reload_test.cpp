#include "assetrt/scene_manager.h"
#include "assetrt/tile_map.h"
#include "runtime/scene/stage.h"

namespace assetrt {
namespace {

constexpr const char* first_draft = R"(<scene>
  <tileset file="wide.png" tilewidth="16" tileheight="16"/>
  <layer id="0" name="Ground"><texture name="Old" file="dot.png"/><tiles solid="1">0 0 0 0</tiles></layer>
  <layer id="1" name="Actors">
    <gameobject id="1" name="Fox"><sprite file="blink.ani"/><position x="10"/>
      <property name="speed" type="int" value="1"/><property name="health" type="int" value="3"/></gameobject>
    <gameobject id="2" name="Rock"><sprite file="block.png"/><position x="20"/></gameobject>
    <gameobject id="3" type="coin"><sprite file="dot.png"/></gameobject>
    <gameobject id="4" name="Bush"><sprite file="dot.png"/></gameobject>
    <emitter name="Smoke" file="dot.png" rate="10"/>
  </layer></scene>)";

constexpr const char* second_draft = R"(<scene background="#ff0000"><camera follow="5"/>
  <tileset name="More" file="block.png" tilewidth="16" tileheight="16"/>
  <tileset name="wide" file="wide.png" tilewidth="16" tileheight="16"/>
  <layer id="2" name="Sky"><texture name="Sun" file="dot.png"/></layer>
  <layer id="0" name="Ground"><tiles tileset="wide" solid="1">0 1 1 .</tiles></layer>
  <layer id="1" name="Actors">
    <gameobject id="5" name="Owl" attach="2"><sprite file="ell.png"/><position x="25" y="-9"/></gameobject>
    <gameobject id="1" name="Fox" tint="#00ff00"><sprite file="blink.ani"/><position x="10"/>
      <property name="speed" type="int" value="2"/><property name="health" type="int" value="3"/></gameobject>
    <gameobject id="2" name="Rock"><sprite file="wide.png"/><position x="25"/></gameobject>
    <gameobject id="3" type="coin"><sprite file="dot.png"/><position x="1"/></gameobject>
    <emitter name="Smoke" file="dot.png" rate="20"/>
  </layer></scene>)";

std::string with_named_tileset(std::string xml) { return xml.insert(xml.find("file="), "name=\"wide\" "); }

TEST(HotReload, TakesWhatTheSourceChangedAndKeepsWhatTheGameDid) {
    const Pack pack = build_stage_pack({{"level.xml", with_named_tileset(first_draft)}});
    SceneManager scenes(pack);
    Scene& scene = *scenes.load(1, "level.xml").value();
    Scene& made = *scenes.add(2, Scene(pack)).value();
    const ObjectId button = made.spawn(made.add_layer({}), {}, pack.find_animation("hero.ani#swing"));
    const LayerId ground = scene.find_layer("Ground");
    const LayerId actors = scene.find_layer("Actors");
    const ObjectId fox = scene.find_object("Fox");
    const ObjectId rock = scene.find_object("Rock");
    const ObjectId shot = scene.spawn(actors, {.position = {7, 8}}, pack.find_sprite("wall.png"));
    ASSERT_EQ(scene.id_of(shot), 5U);
    scene.free(scene.find_object(3));
    scene.edit(fox).position = {300, 40};
    scene.edit(actors).shader = {4};
    ASSERT_TRUE(scene.set_property(fox, "health", std::int64_t{1}));
    ASSERT_TRUE(scene.tiles(ground)->set({1, 0}, {0, 0, {.x = true}}));
    scene.update(0.25F);

    // The new animation shifts the numbers of the others.
    const Pack newer = build_stage_pack(
        {{"level.xml", second_draft},
         {"a.ani",
          R"(<animation><sprite><frame file="wide.png" width="1" height="1"/></sprite></animation>)"}});
    // A second time, with nothing new, changes nothing.
    for (int round = 0; round < 2; ++round) {
        ASSERT_TRUE(scenes.hot_reload(newer));
        EXPECT_EQ(made.art(button), Art(newer.find_animation("hero.ani#swing")));
        EXPECT_EQ(scene.object(fox).position, (Vec2{300, 40}));
        EXPECT_EQ(scene.frame(fox).name, "c");
        EXPECT_EQ(scene.def(fox).properties.get<std::int64_t>("health"), 1);
        EXPECT_EQ(scene.art(shot), Art(newer.find_sprite("wall.png")));
        EXPECT_FALSE(scene.find_object(3));
        EXPECT_EQ(scene.layer(actors).shader.index, 4U);
        EXPECT_EQ(scene.tiles(ground)->get({1, 0}), (PlacedTile{1, 0, {.x = true}}));
        EXPECT_EQ(scene.particle_count(scene.find_emitter("Smoke")), 2U);

        EXPECT_EQ(scene.object(fox).tint, (Color{0, 255, 0, 255}));
        EXPECT_EQ(scene.def(fox).properties.get<std::int64_t>("speed"), 2);
        EXPECT_EQ(scene.body(rock), (Box{{25, 0}, {57, 16}}));
        EXPECT_FALSE(scene.find_object("Bush") || scene.find_texture("Old"));
        const ObjectId owl = scene.find_object(5);
        EXPECT_EQ(std::tuple(scene.def(owl).name, scene.attachment(owl).parent, scene.camera().follow),
                  std::tuple("Owl", rock, owl));
        EXPECT_EQ(scene.object(owl).position, (Vec2{25, -9}));
        EXPECT_TRUE(std::ranges::equal(scene.objects(actors), std::array{owl, fox, rock, shot}));
        EXPECT_EQ(scene.textures(scene.layers().front()).size(), 1U);
        EXPECT_EQ(scene.layer(scene.layers().front()).name, "Sky");
        EXPECT_EQ(scene.tiles(ground)->get({2, 0}), (PlacedTile{1, 1}));
        EXPECT_FALSE(scene.tiles(ground)->get({3, 0}));
        EXPECT_EQ(scene.emitter(scene.find_emitter("Smoke")).emission.rate, 20);
        EXPECT_EQ(scene.settings().background, (Color{255, 0, 0, 255}));
    }

    EXPECT_EQ(scenes.hot_reload(stage_pack()).error().message, "the pack has no scene named 'level.xml'");
    EXPECT_EQ(made.pack(), newer);
    EXPECT_EQ(scenes.pack(), newer);
}

TEST(HotReload, AnObjectWhoseArtHasGoneShowsNothing) {
    const Pack pack = build_stage_pack(
        {{"a.ani",
          R"(<animation><sprite><frame file="dot.png"/><frame file="wide.png"/></sprite></animation>)"}});
    Scene scene(pack);
    const ObjectId id = scene.spawn(scene.add_layer({}), {.user = 3}, pack.find_animation("a.ani"));
    scene.update(0.1F);
    ASSERT_TRUE(scene.hot_reload(stage_pack()));
    scene.update(0.1F);
    EXPECT_EQ(std::tuple(scene.object(id).user, scene.art(id)), std::tuple(3, Art{}));
}

}  // namespace
}  // namespace assetrt
