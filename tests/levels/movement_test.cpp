// What XML, Tiled and LDtk can each say about movement reaches the game alike.
#include "assetrt/tile_map.h"
#include "runtime/gl/drawing.h"
#include "runtime/gl/painter.h"

namespace assetc::test {
namespace {

// Each has a ledge and then spikes in its top row, and these objects.
constexpr const char* moving_xml =
    R"(<scene><camera follow="1" lag="0.5" deadwidth="20" deadheight="10" bounded="1"/>
  <tileset file="land.png" tilewidth="8" tileheight="8">
    <tile id="0" oneway="1"/><tile id="1" type="spikes" sensor="1" category="4" collideswith="3"/></tileset>
  <layer parallax="0.5"><texture file="land.png" x="-500"/></layer>
  <layer name="Ground"><tiles>0 1</tiles></layer>
  <layer>
    <gameobject id="1" name="Hero" user="-7" swept="1"><sprite file="land.png"/></gameobject>
    <gameobject name="Sword" attach="1"><sprite file="land.png"/></gameobject>
    <gameobject name="Lift" carries="1" oneway="1"><sprite file="land.png"/></gameobject>
    <gameobject name="Crate" pushable="1"><sprite file="land.png"/></gameobject>
  </layer></scene>)";

constexpr const char* moving_tmx =
    R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
  <properties><property name="camera_follow" type="object" value="1"/><property name="camera_lag" type="float" value="0.5"/>
    <property name="camera_dead_width" type="int" value="20"/><property name="camera_dead_height" type="int" value="10"/>
    <property name="camera_bounded" type="bool" value="true"/></properties>
  <tileset firstgid="1" name="land" tilewidth="8" tileheight="8"><image source="land.png"/>
    <tile id="0"><properties><property name="one_way" type="bool" value="true"/></properties></tile>
    <tile id="1" type="spikes"/></tileset>
  <imagelayer offsetx="-500" parallaxx="0.5"><image source="land.png"/></imagelayer>
  <layer name="Ground"><data encoding="csv">1,2</data></layer>
  <objectgroup>
    <object id="1" name="Hero" width="4" height="4"><properties>
      <property name="user" type="int" value="-7"/><property name="swept" type="bool" value="true"/></properties></object>
    <object id="2" name="Sword" width="4" height="4"><properties><property name="attach" type="object" value="1"/></properties></object>
    <object id="3" name="Lift" type="Lift" width="4" height="4"/>
    <object id="4" name="Crate" width="4" height="4"><properties><property name="pushable" type="bool" value="true"/></properties></object>
  </objectgroup></map>)";

constexpr const char* moving_ldtk = R"({"defs": {"layers": [{"uid": 1, "intGridValues": [
    {"value": 1, "identifier": "ledge"}, {"value": 2, "identifier": "spikes"}]}]},
  "levels": [{"identifier": "One", "iid": "L", "pxWid": 16, "pxHei": 8, "fieldInstances": [
      {"__identifier": "camera_follow", "__type": "EntityRef", "__value": {"entityIid": "h", "levelIid": "L"}},
      {"__identifier": "camera_lag", "__type": "Float", "__value": 0.5},
      {"__identifier": "camera_dead_width", "__type": "Int", "__value": 20},
      {"__identifier": "camera_dead_height", "__type": "Int", "__value": 10},
      {"__identifier": "camera_bounded", "__type": "Bool", "__value": true}],
    "layerInstances": [
    {"__identifier": "Actors", "__type": "Entities", "__gridSize": 8, "entityInstances": [
      {"__identifier": "Hero", "iid": "h", "px": [0, 0], "width": 4, "height": 4, "fieldInstances": [
        {"__identifier": "user", "__type": "Int", "__value": -7}, {"__identifier": "swept", "__type": "Bool", "__value": true}]},
      {"__identifier": "Sword", "px": [0, 0], "width": 4, "height": 4, "fieldInstances": [
        {"__identifier": "attach", "__type": "EntityRef", "__value": {"entityIid": "h", "levelIid": "L"}}]},
      {"__identifier": "Lift", "px": [0, 0], "width": 4, "height": 4},
      {"__identifier": "Crate", "px": [0, 0], "width": 4, "height": 4, "fieldInstances": [
        {"__identifier": "pushable", "__type": "Bool", "__value": true}]}]},
    {"__identifier": "Ground", "layerDefUid": 1, "__type": "IntGrid", "__gridSize": 8, "intGridCsv": [1, 2]}]}]})";

constexpr const char* moving_rules = R"([[rule]]
match = ["*.tmx", "*.ldtk"]
class.Lift = { carries = true, one_way = true }
tile.ledge = { one_way = true }
tile.spikes = { sensor = true, category = 4, collides_with = 3 })";

TEST(MovementInLevels, IsSetFromXmlTiledAndLdtk) {
    const TempDir folder;
    const assetrt::Pack pack = build_pack(folder, {{"land.png", plain_image({16, 8}, red)}},
                                          {{"a.xml", moving_xml},
                                           {"a.tmx", moving_tmx},
                                           {"a.ldtk", moving_ldtk},
                                           {"assetc.toml", moving_rules}});
    for (const char* name : {"a.xml", "a.tmx", "a.ldtk#One"}) {
        SCOPED_TRACE(name);
        assetrt::Scene scene = must(assetrt::Scene::load(pack, name));
        const assetrt::ObjectId hero = scene.find_object("Hero");
        const assetrt::Camera& camera = scene.camera();
        EXPECT_EQ(std::tuple(camera.follow, camera.lag, camera.dead_zone, camera.bounds),
                  std::tuple(hero, 0.5F, Vec2{20, 10}, Box{{}, {16, 8}}));
        EXPECT_TRUE(scene.object(hero).user == -7 && scene.object(hero).swept &&
                    scene.object(hero).collidable);
        EXPECT_EQ(scene.attachment(scene.find_object("Sword")).parent, hero);
        const assetrt::Object lift = scene.object(scene.find_object("Lift"));
        const assetrt::Object crate = scene.object(scene.find_object("Crate"));
        EXPECT_TRUE(lift.carries && lift.one_way && lift.solid && lift.collidable && !lift.pushable);
        EXPECT_TRUE(crate.pushable && crate.solid && crate.collidable && !crate.one_way);

        for (const assetrt::ObjectId id : scene.objects()) scene.edit(id).collidable = false;
        const auto probe = scene.spawn(scene.layer_of(hero), {.position = {2, 12}, .collidable = true}, {},
                                       {.body = Box{{}, {2, 2}}});
        EXPECT_EQ(scene.walk(probe, {0, -20}).moved.y, -20);
        EXPECT_EQ(scene.walk(probe, {0, 20}).moved.y, 6);
        scene.teleport(probe, {10, -8});
        EXPECT_EQ(scene.walk(probe, {0, 10}).moved.y, 10);
        scene.update(0);
        ASSERT_EQ(scene.tile_contacts().size(), 1U);
        EXPECT_EQ(std::tuple(scene.type_of(scene.tile_contacts()[0].tile), scene.tile_contacts()[0].category),
                  std::tuple("spikes", 4U));
        scene.edit(probe).category = 4;
        scene.update(0);
        EXPECT_EQ(scene.tile_contacts()[0].phase, assetrt::Contact::Phase::end);
    }
}

TEST(MovementInLevels, ExportsKeepLedgesOneWayAndSensorsOpen) {
    const TempDir folder;
    std::string xml = moving_xml;
    build_pack(folder, {{"land.png", plain_image({16, 8}, red)}},
               {{"a.xml", xml.insert(xml.find(">0 1<"), " solid='1'")}});
    const auto count_in = [&](const std::string& format, const std::string& word) {
        run({"assetc", "export", "content.apak", "--format", format, "-o", format}, folder.path());
        int count = 0;
        for (const fs::path& file : fs::recursive_directory_iterator(folder / format)) {
            const std::string text = fs::is_regular_file(file) ? read_file(file) : "";
            for (auto at = text.find(word); at != std::string::npos; at = text.find(word, at + 1)) ++count;
        }
        return count;
    };
    EXPECT_EQ(count_in("godot", "physics_layer_0/polygon_0/points"), 1);
    EXPECT_EQ(count_in("godot", "polygon_0/one_way = true"), 1);
    EXPECT_EQ(count_in("godot", "one_way_collision = true"), 1);
    EXPECT_EQ(count_in("phaser", "\"one_way\""), 2);
    EXPECT_EQ(count_in("phaser", "\"sensor\""), 1);
}

TEST(MovementInLevels, ABadAttachmentIsAnErrorWithItsPlace) {
    const auto error_of = [](const std::string& attribute) {
        const TempDir folder;
        write_file(folder / "content/a.xml",
                   "<scene><layer><gameobject id='1' attach='2'><point/></gameobject>\n<gameobject id='2' " +
                       attribute + "><point/></gameobject></layer></scene>");
        return run({"assetc", "build", "content", "--no-cache"}, folder.path()).err;
    };
    EXPECT_NE(
        error_of("attach='1'").find("error[bad-attachment]: the attachments of object 1 go round in a ring"),
        std::string::npos);
    const std::string missing = error_of("attach='9'");
    EXPECT_TRUE(missing.find("a.xml:2:") != std::string::npos &&
                missing.find("error[missing-object]") != std::string::npos)
        << missing;
}

}  // namespace
}  // namespace assetc::test
