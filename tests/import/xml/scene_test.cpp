#include "xml_fixtures.h"

namespace assetc::test {
namespace {

const std::string plain_scene = R"(<scene name="Forest edge" layers="2">
  <layer id="0" name="Far hills">
    <texture id="0" x="3" y="4" file="a.png"/>
  </layer>
  <layer id="1" name="Actors">
    <gameobject id="7" name="Fox" collidable="1" zindex="2">
      <sprite file="b.png"/>
      <position x="120" y="300"/> <direction x="1" y="0"/> <scale x="-1" y="1"/> <speed value="60"/> <rotate value="45"/>
    </gameobject>
    <gameobject id="0"><sprite file="b.png"/></gameobject>
  </layer>
</scene>)";

Scene imported_scene(const std::string& text) {
    const MemoryImport result = import_xml_text("x.xml", text);
    EXPECT_EQ(result.messages(), "");
    return result.scenes.at(0);
}

// A letter a cell of the first chunk: '.' if empty, else the tile's id and flips.
std::string cells_of(const TileLayer& layer) {
    std::string text;
    for (int i = 0; i < layer.extent.width * layer.extent.height; ++i) {
        const std::uint32_t number = layer.planes.at(0).chunks.at(0).cells.at(
            i / layer.extent.width * CellChunk::side + i % layer.extent.width);
        const PlacedTile tile = number == 0 ? PlacedTile{} : layer.palette.at(number - 1);
        text += (number == 0 ? "." : std::to_string(tile.id)) + (tile.flips.x ? "x" : "") +
                (tile.flips.y ? "y" : "") + (tile.flips.diagonal ? "d " : " ");
    }
    return text;
}

TEST(SceneXml, ReadsThePlainForm) {
    const Scene scene = imported_scene(plain_scene);
    EXPECT_EQ(scene.name + " " + scene.title, "x.xml Forest edge");
    EXPECT_EQ(scene.layers.at(0).textures.at(0).placement.position, (Vec2{3, 4}));
    const Object& fox = scene.layers.at(1).objects.at(0);
    EXPECT_EQ(std::tuple(fox.id, fox.name, fox.collidable, fox.z_index, fox.speed, fox.collider),
              std::tuple(7U, "Fox", true, 2, 60, Collider::box));
    EXPECT_EQ(std::tuple(fox.placement.position, fox.direction, fox.placement.scale, fox.placement.rotation),
              std::tuple(Vec2{120, 300}, Vec2{1, 0}, Vec2{-1, 1}, 45));
    const Object& bare = scene.layers.at(1).objects.at(1);
    EXPECT_EQ(std::tuple(bare.placement.position, bare.placement.scale, bare.speed, bare.collidable),
              std::tuple(Vec2{}, Vec2{1, 1}, 0, false));
}

TEST(SceneXml, ReadsScenesCamerasAndLayers) {
    const Scene scene = imported_scene(full_scene);
    EXPECT_EQ(
        std::tuple(scene.background, scene.bounds, scene.layers_collide, scene.parallax_origin,
                   scene.parallax_anchor),
        std::tuple(Color{16, 32, 48, 255}, Box{{0, 0}, {640, 360}}, true, Vec2{5, 6}, Vec2{0.5F, 0.5F}));
    const Camera& camera = scene.camera;
    EXPECT_EQ(std::tuple(camera.position, camera.zoom, camera.rotation, camera.follow, camera.follow_offset,
                         camera.lag, camera.bounds),
              std::tuple(Vec2{1, 2}, 2, 3, 7U, Vec2{4, 5}, 0.5F, Box{{1, 2}, {30, 40}}));
    const Layer& layer = scene.layers.at(0);
    EXPECT_EQ(std::tuple(layer.id, layer.type, layer.visible, layer.collision, layer.parallax, layer.offset),
              std::tuple(4U, "decor", false, false, Vec2{0.25F, 0.75F}, Vec2{8, 9}));
    EXPECT_EQ(std::tuple(layer.tint, layer.blend, layer.order),
              std::tuple(Color{255, 128, 0, 128}, BlendMode::multiply, DrawOrder::y));
    EXPECT_EQ(layer.camera.value().position, (Vec2{3, 0}));
    EXPECT_EQ(layer.walk_mask.value().pixels, (std::vector<std::uint8_t>{0, 100, 255, 0}));
    EXPECT_EQ(layer.depth_map.value().position, (Vec2{3, 4}));
    EXPECT_EQ(
        import_xml_text("x.xml", "<scene><layer><walkmask file='grey.png'/></layer></scene>").consumed.at(0),
        "grey.png");
}

TEST(SceneXml, ReadsTexturesAndEmitters) {
    const Layer layer = imported_scene(full_scene).layers.at(0);
    const Texture& sky = layer.textures.at(0);
    EXPECT_EQ(std::tuple(sky.id, sky.name, sky.repeat_x, sky.repeat_y, sky.crop),
              std::tuple(3U, "Sky", true, false, Box{{1, 1}, {5, 5}}));
    const Placement& at = sky.placement;
    EXPECT_EQ(std::tuple(at.anchor, at.pivot_fraction, at.scale, at.rotation, at.flip_x, at.flip_y, at.tint,
                         at.blend, at.visible),
              std::tuple(Anchor::pivot, Vec2{1, 0}, Vec2{-2, 3}, 90, true, true, Color{1, 2, 3, 128},
                         BlendMode::additive, false));
    EXPECT_EQ(at.sizing, (Sizing{{100, 50}, Fill::repeat, {0, 0.5F}, Borders{1, 2, 3, 4}}));
    const Emitter& smoke = layer.emitters.at(0);
    EXPECT_EQ(std::tuple(smoke.id, smoke.name, smoke.position, smoke.emitting),
              std::tuple(2U, "Smoke", Vec2{1, 2}, false));
    EXPECT_EQ(smoke.emission, (Emission{10,
                                        5,
                                        64,
                                        3,
                                        {1, 2},
                                        {20, 20},
                                        {-100, -80},
                                        {0, 9},
                                        {6, 7},
                                        {1, -9},
                                        assetrt::white,
                                        {},
                                        0.5F,
                                        2,
                                        BlendMode::additive}));
}

TEST(SceneXml, ReadsObjects) {
    const Object fox = imported_scene(full_scene).layers.at(1).objects.at(0);
    EXPECT_EQ(std::tuple(fox.type, fox.collider, fox.solid, fox.shrink, fox.category, fox.collides_with,
                         fox.slides, fox.body),
              std::tuple("hero", Collider::mask, true, 0.8F, 2U, 5U, false, Box{{1, 2}, {3, 4}}));
    EXPECT_EQ(std::tuple(fox.clips.at(0).name, fox.clip, fox.animation_speed, fox.spin, fox.nearness,
                         fox.placement.anchor, fox.placement.pivot),
              std::tuple("idle", 1U, 2, 7, 9, Anchor::pivot, Vec2{8, 9}));
    ASSERT_EQ(fox.figures.size(), 6U);
    EXPECT_EQ(std::tuple(fox.figures[2].kind, fox.figures[3].box.min, fox.figures[5].points.at(1)),
              std::tuple(FigureKind::capsule, Vec2{7, 8}, Vec2{1.5F, -2}));
    const Properties& keys = std::get<PropertyList>(fox.properties.at(0).value).items;
    EXPECT_EQ(std::get<Color>(keys.at(0).value), (Color{0x11, 0x22, 0x33, 255}));
    EXPECT_TRUE(std::get<Link>(keys.at(1).value).asset.given());
}

TEST(SceneXml, ReadsTilesBySymbolOrById) {
    const MemoryImport result = import_xml_text("x.xml", full_scene);
    const std::vector<Tile>& tiles = result.listed_tilesets.at(0).tiles;
    ASSERT_EQ(tiles.size(), 7U);
    EXPECT_EQ(result.name_of(tiles[5].sprite), "a.png#11,5,4,3,ff00ff");
    EXPECT_EQ(std::tuple(tiles[6].id, tiles[6].class_name, tiles[6].solid, tiles[6].shapes.size(),
                         tiles[6].frames.at(0).tile),
              std::tuple(9U, "wall", true, 4U, 2U));
    EXPECT_EQ(cells_of(result.scenes.at(0).layers.at(0).tiles.value()), ". 9 . 9 . . ");

    const Scene by_id = imported_scene(
        "<scene><layer><tiles>0, 1x, .,\n\n 7yd . 0</tiles></layer>"
        "<tileset file='a.png' tilewidth='4' tileheight='4'/></scene>");
    EXPECT_EQ(cells_of(by_id.layers.at(0).tiles.value()), "0 1x . 7yd . 0 ");
}

TEST(SceneXml, IncludesAGroupOfAMapWithItsTilesAndShiftedIds) {
    const MemoryImport result = import_xml_text("x.xml", full_scene);
    const Scene& scene = result.scenes.at(0);
    ASSERT_EQ(scene.layers.size(), 5U);
    const Layer& street = scene.layers[3];
    EXPECT_EQ(std::tuple(street.name, street.id, street.parent, street.offset),
              std::tuple("Street", 5U, 2U, Vec2{100, 10}));
    EXPECT_EQ(result.listed_tilesets.at(street.tiles.value().palette.at(0).tileset).name, "Map");
    EXPECT_EQ(scene.layers[2].id, 1U) << "4 is taken, and 0 goes to the layer that has no id";
    const Object& person = scene.layers[4].objects.at(0);
    EXPECT_EQ(std::tuple(person.id, std::get<ObjectRef>(person.properties.at(0).value).id),
              std::tuple(57U, 57U));
}

TEST(SceneXml, IncludesOfOneMapShareItsTilesetsAndParallaxOrigin) {
    const Scene scene = imported_scene(
        "<scene><include file='map.tmx' layer='Sky'/><include file='world.ldtk#Shop'/>"
        "<include file='map.tmx' layer='Street'/></scene>");
    EXPECT_EQ(std::tuple(scene.tilesets.size(), scene.parallax_origin, scene.parallax_anchor),
              std::tuple(1U, Vec2{3, 0}, Vec2{0.5F, 0.5F}));
    EXPECT_EQ(scene.layers.at(1).textures.size(), 1U);
    EXPECT_FALSE(scene.layers.at(2).parent);
}

TEST(SceneXml, ObjectsWithoutIdsGetOnesThatNoOtherHas) {
    const Scene scene = imported_scene(
        "<scene><layer><gameobject><point/></gameobject><gameobject id='1'><point/></gameobject>"
        "<gameobject><point/></gameobject></layer><layer id='0'/></scene>");
    const std::vector<Object>& objects = scene.layers.at(0).objects;
    EXPECT_EQ(std::tuple(objects.at(0).id, objects.at(1).id, objects.at(2).id, scene.layers[0].id),
              std::tuple(2U, 1U, 3U, 1U));
}

TEST(SceneXml, EachFaultIsNamedOnceAtItsPlace) {
    const std::vector<XmlFault> faults{
        {"<texture file='a.png' x='1,5'/>", "2:23: error[bad-number]: x: '1,5' has a decimal comma"},
        {"<texture file='a.png' x='12px'/>", "2:23: error[bad-number]: x: '12px' has a unit"},
        {"<texture file='a.png' x='nan'/>", "2:23: error[bad-number]: x: 'nan' is not a finite number"},
        {"<texture file='gray.png'/>",
         "2:10: error[missing-file]: there is no file 'gray.png' (did you mean 'grey.png'?"},
        {"<texture file='a.png'><nineslice left='2'/></texture>", "2:23: error[missing-element]"},
        {"<textrue file='a.png'/>",
         "2:1: warning[unknown-element]: <layer> has no element 'textrue'; it is ignored (did you mean "
         "'texture'?"},
        {"<gameobject/>", "2:1: error[missing-element]: <gameobject> needs a <sprite>"},
        {"<gameobject><point/><position>1 2</position></gameobject>", "2:31: warning[unknown-text]"},
        {"<gameobject><point/><scale/><scale/></gameobject>", "2:29: error[repeated-element]"},
        {"<gameobject><polyline points='1,5,2 3,4,5'/></gameobject>", "2:23: error[bad-number]"},
        {"<gameobject collider='cirle'><point/></gameobject>",
         "2:13: error[bad-value]: collider: 'cirle' is not one of the choices (did you mean 'circle'?"},
        {"<gameobject animation='run'><sprite file='a.png'/></gameobject>", "2:13: error[bad-value]"},
        {"<gameobject id='1'><point/></gameobject></layer><layer>\n<gameobject id='1'><point/></gameobject>",
         "3:13: error[duplicate-id]: an object from line 2"},
        {"</layer><layer id='1'/><layer id='1'>", "2:31: warning[duplicate-id]"},
        {"</layer><include file='map.tmx'/><include file='map.tmx'/><layer>", "2:34: error[duplicate-id]"},
        {"</layer><include file='map.tmx' layer='Twon'/><layer>", "2:33: error[missing-layer]"},
        {"</layer><include file='world.ldtk#Inn'/><layer>", "2:18: error[missing-level]"},
        {"</layer><include file='x.xml'/><layer>", "2:18: error[bad-value]"},
        {"<camera follow='3'/>", "2:9: error[missing-object]"},
        {"<property name='a' value='1'/><property name='a'/>", "2:41: error[duplicate-name]"},
        {"<property name='a' value='1'>2</property>", "2:1: error[bad-value]"},
        {"<emitter file='a.png' speed='9 3'/>", "2:23: error[bad-value]"},
        {"<tiles>0 0\n0 8</tiles>", "3:3: error[unknown-tile]: cell 1, 1: '8' is not a tile"},
        {"<tiles>0 0\n 0</tiles>", "3:2: error[wrong-count]"},
        {"<tiles tileset='Rock'/>", "2:8: error[unknown-tile]"}};
    for (const auto& [given, expected] : faults) {
        expect_one_fault("x.xml",
                         "<scene><tileset file='a.png' tilewidth='4' tileheight='4'/><layer>\n" + given +
                             "</layer></scene>",
                         expected);
    }
    expect_one_fault("x.xml", "<scene layers='2'><layer/></scene>", "1:8: warning[wrong-count]");
    expect_one_fault("x.xml", "<scene><tileset file='a.png' tilewidth='9' tileheight='9'/></scene>",
                     "1:17: error[bad-value]");
}

TEST(SceneXml, OneRunReportsTenThousandFaults) {
    std::string text = "<scene><layer>";
    for (int i = 0; i < 10000; ++i) text += "<gameobject id='x'><point/></gameobject>";
    EXPECT_EQ(import_xml_text("x.xml", text + "</layer></scene>").diagnostics.error_count, 10000U);
}

TEST(SceneXml, IsRecognisedHoweverBroken) {
    const auto is_scene = [](std::string_view text) {
        return is_scene_xml({reinterpret_cast<const std::uint8_t*>(text.data()), text.size()});
    };
    for (const char* ours : {"<scene", "\n<?xml?><scene><layer>", "<Scene><Layer/>", "<scnee>\n<layer/>"})
        EXPECT_TRUE(is_scene(ours)) << ours;
    for (const char* foreign :
         {"<map><layer/></map>", "<scenes><scene/></scenes>", "<!-- <scene> --><a/>", ""})
        EXPECT_FALSE(is_scene(foreign)) << foreign;
}

}  // namespace
}  // namespace assetc::test
