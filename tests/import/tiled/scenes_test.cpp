// Maps as a whole, and what their layers inherit.
#include "import/tiled/maps.h"

namespace assetc::test {
namespace {

TEST(TiledGroups, MultiplyParallaxTintAndOpacityAndAddOffsets) {
    const Scene scene = clean_scene(import_map(tmx(
        R"(<group name="Far" offsetx="10" parallaxx="0.5" opacity="0.5" tintcolor="#ff8000" visible="0">
           <group offsetx="-14.5" offsety="3" parallaxx="0.5" parallaxy="0"><layer parallaxx="2" opacity="0.4" tintcolor="#8080ff"/></group>
           </group><objectgroup draworder="index"/><objectgroup/>)",
        two_by_two + std::string(R"( parallaxoriginx="7" backgroundcolor="#80102030")"))));
    ASSERT_EQ(scene.layers.size(), 5);
    const Layer& inner = scene.layers[2];
    EXPECT_EQ(inner.parallax, (Vec2{0.5F, 0}));
    EXPECT_EQ(inner.offset, (Vec2{-4.5F, 3}));
    EXPECT_EQ(inner.tint, (Color{128, 64, 0, 51}));
    EXPECT_TRUE(inner.parent == 1U && scene.layers[1].parent == 0U && !scene.layers[0].visible);
    EXPECT_EQ(scene.layers[3].parallax, (Vec2{1, 1}));
    EXPECT_TRUE(scene.layers[3].order == DrawOrder::file && scene.layers[4].order == DrawOrder::y);
    EXPECT_EQ(scene.parallax_origin, (Vec2{7, 0}));
    EXPECT_EQ(scene.background, (Color{16, 32, 48, 128}));
    EXPECT_EQ(scene.bounds, (Box{{-5, 0}, {32, 35}}));
}

TEST(TiledImageLayers, RepeatAreKeyedAndTakeTheirOldPosition) {
    const auto imported =
        import_map(tmx(R"(<imagelayer x="5" y="6" repeatx="1"><image source="land.png"/></imagelayer>
        <imagelayer><image source="land.png" trans="#000000"/></imagelayer><imagelayer/>)"));
    const std::vector<Layer> layers = clean_scene(imported).layers;
    EXPECT_EQ(layers.at(0).offset, (Vec2{5, 6}));
    EXPECT_TRUE(layers[0].textures.at(0).repeat_x && !layers[0].textures[0].repeat_y);
    EXPECT_EQ(imported.name_of(layers[0].textures[0].sprite), "land.png");
    EXPECT_EQ(imported.name_of(layers.at(1).textures.at(0).sprite), imported.sheets.back().cuts.at(0).name);
    EXPECT_EQ(imported.sheets.back().color_key, (Color{0, 0, 0, 255}));
    EXPECT_TRUE(layers.at(2).textures.empty());
}

TEST(TiledLayers, AreSolidByRuleOrProperty) {
    const Scene scene = clean_scene(import_map(
        tmx(R"(<layer name="Walls"/><layer name="Sky"><properties><property name="collision" type="bool" value="false"/></properties></layer>
               <layer><properties><property name="solid" type="bool" value="true"/></properties></layer>
               <objectgroup class="Walls"><object width="1" height="1"/></objectgroup>)"),
        {}, {.solid_layers = {"Walls"}}));
    EXPECT_TRUE(scene.layers.at(0).tiles->solid && scene.layers[0].collision);
    EXPECT_FALSE(scene.layers.at(1).tiles->solid || scene.layers[1].collision);
    EXPECT_TRUE(scene.layers.at(2).tiles->solid && scene.layers.at(3).objects.at(0).solid);
}

TEST(TiledLayers, ThatARuleNearlyNamesGiveAWarning) {
    const auto with_rule = [](const std::vector<std::string>& names) {
        return import_map(tmx(R"(<layer name="Ground"/>)"), {}, {.solid_layers = names});
    };
    const auto misspelt = with_rule({"ground"});
    EXPECT_TRUE(says(misspelt, "cave.tmx:1:1: warning[misspelt-name]: solid_layers names 'ground'"));
    EXPECT_EQ(misspelt.diagnostics.all.at(0).hint, "did you mean 'Ground'?");
    EXPECT_EQ(with_rule({"Ceiling"}).messages(), "");
    EXPECT_EQ(with_rule({"Ground", "Ground2", "Ceiling"}).messages(), "");
}

TEST(TiledClasses, ThatARuleNearlyNamesGiveAWarning) {
    const auto with = [](const LevelOptions& options) {
        return import_map(tmx(R"(<objectgroup><object type="Coin"/></objectgroup>)"),
                          {{"land.tsx", tsx(R"(<tile id="1" type="rock"/>)")}}, options);
    };
    EXPECT_TRUE(says(with({.drop_unused_tiles = true, .solid_tiles = {"rocks"}}),
                     "cave.tmx:1:1: warning[misspelt-name]: solid_tiles names 'rocks'"));
    EXPECT_TRUE(
        says(with({.classes = {{"coin"}}}), "cave.tmx:1:1: warning[misspelt-name]: class names 'coin'"));
    EXPECT_EQ(with({.solid_tiles = {"rock", "lava"}, .classes = {{"Coin"}, {"Coins"}}}).messages(), "");
}

TEST(TiledMaps, NameWhatIsNotDrawnAndKeepItsData) {
    const auto blended = import_map(tmx(R"(<layer name="Glow" mode="screen"/><layer mode="add"/>)"));
    EXPECT_TRUE(says(blended, "cave.tmx:2:20: warning[not-drawn]: layer 'Glow': the blend mode 'screen'"));
    EXPECT_EQ(value_of<std::string>(blended.scenes.at(0).layers.at(0).properties, "tiled.mode"), "screen");
    EXPECT_EQ(blended.scenes[0].layers.at(1).blend, BlendMode::additive);

    const auto oblique = import_map(tmx("", R"(orientation="oblique" skewx="4")"));
    EXPECT_TRUE(says(oblique, "cave.tmx:1:37: warning[not-drawn]: an oblique map"));
    EXPECT_EQ(value_of<std::int64_t>(oblique.scenes.at(0).properties, "tiled.skewx"), 4);
    EXPECT_TRUE(
        says(import_map(tmx(R"(<layer tintcolor="123456"/>)")), "cave.tmx:2:8: warning[ignored-color]"));
}

TEST(TiledMaps, ThatAreCutShortAnywhereGiveAnErrorAndNoScene) {
    for (const std::string& map : {tmx(R"(<layer><data encoding="csv">1,2,3,4</data></layer>)"),
                                   tmj(R"({"type": "tilelayer", "data": [1, 2, 3, 4]})")}) {
        ASSERT_EQ(import_map(map).scenes.size(), 1);
        for (std::size_t size = 0; size < map.size(); size += 7) {
            const auto imported = import_map(map.substr(0, size));
            ASSERT_TRUE(imported.diagnostics.failed() && imported.scenes.empty()) << size;
        }
    }
}

TEST(TiledMaps, AreRecognisedByContentEvenWhenBroken) {
    const auto bytes = [](const std::string& text) {
        return std::span(reinterpret_cast<const std::uint8_t*>(text.data()), text.size());
    };
    EXPECT_TRUE(is_tiled_xml(bytes(tmx("<layer").substr(0, 130))));
    EXPECT_FALSE(is_tiled_xml(bytes("<map><entry key='a'/></map>")));
    EXPECT_FALSE(is_tiled_xml(bytes(tsx())));
    EXPECT_TRUE(is_tiled_json(bytes(R"({"height": 2, "infinite": false, "layers": [{"da)")));
    EXPECT_FALSE(is_tiled_json(bytes(R"({"tilewidth": 16, "tiledversion": "1.9", "tiles": []})")));
    EXPECT_FALSE(is_tiled_json(bytes(R"({"layers": [], "name": "a network"})")));
}

}  // namespace
}  // namespace assetc::test
