// Objects, templates, properties, and the rules that apply to them.
#include "import/tiled/maps.h"
#include "model/setting.h"

namespace assetc::test {
namespace {

std::string object_map(const std::string& objects, const std::string& attributes = two_by_two) {
    return tmx(R"(<objectgroup name="Things">)" + objects + "</objectgroup>", attributes);
}

std::vector<Object> objects_of(const MemoryImport& imported) {
    return clean_scene(imported).layers.at(0).objects;
}

constexpr const char* diamonds = R"(orientation="isometric" width="2" height="3")";

TEST(TiledObjects, TurnAboutThePointThatTheirAlignmentNames) {
    const std::vector<std::tuple<const char*, const char*, Vec2>> cases{
        {"unspecified", two_by_two, {0, 48}}, {"unspecified", diamonds, {16, 48}},
        {"topleft", diamonds, {0, 0}},        {"top", two_by_two, {16, 0}},
        {"topright", two_by_two, {32, 0}},    {"left", two_by_two, {0, 24}},
        {"center", two_by_two, {16, 24}},     {"right", two_by_two, {32, 24}},
        {"bottomleft", two_by_two, {0, 48}},  {"bottom", two_by_two, {16, 48}},
        {"bottomright", two_by_two, {32, 48}}};
    for (const auto& [alignment, grid, pivot] : cases) {
        const Files files{{"land.tsx", tsx(R"(<tileoffset x="1" y="-2"/>)",
                                           std::string("objectalignment='").append(alignment).append("'"))}};
        const Placement placement =
            objects_of(
                import_map(object_map(R"(<object gid="1" width="32" height="48" rotation="30"/>)", grid),
                           files))
                .at(0)
                .placement;
        EXPECT_EQ(placement.pivot, (pivot - Vec2{2, -6})) << alignment;
        EXPECT_TRUE(placement.anchor == Anchor::pivot && placement.rotation == 30);
    }
}

TEST(TiledObjects, TakeTheirTilesClassPropertiesShapesAndAnimation) {
    const auto imported = import_map(
        object_map(
            R"(<object gid="2147483650" height="32"><properties><property name="b" value="own"/></properties></object>)"),
        {{"land.tsx",
          tsx(R"(<tile id="1" type="coin"><properties><property name="a" value="1"/><property name="b" value="2"/></properties>
            <objectgroup><object width="4" height="2"/></objectgroup>
            <animation><frame tileid="2" duration="80"/><frame tileid="3" duration="0"/><frame tileid="4" duration="9"/></animation></tile>)")}});
    const Object coin = objects_of(imported).at(0);
    EXPECT_EQ(coin.type, "coin");
    EXPECT_EQ(value_of<std::string>(coin.properties, "a") + value_of<std::string>(coin.properties, "b"),
              "1own");
    EXPECT_EQ(coin.placement.sizing->size, (Vec2{16, 32}));
    EXPECT_TRUE(coin.placement.flip_x && coin.collidable && !coin.solid);
    EXPECT_EQ(coin.figures.at(0).box, (Box{{0, 0}, {4, 4}}));
    const Animation& animation = imported.animations.at(0);
    EXPECT_EQ(imported.name_of(coin.clips.at(0).asset), animation.name);
    EXPECT_TRUE(animation.frames.size() == 2 && animation.playback == Playback::once);
}

TEST(TiledObjects, KeepEveryShapeAlikeInXmlAndJson) {
    const std::string xml =
        object_map(R"(<object width="4" height="2"/><object width="4" height="2"><ellipse/></object>
        <object width="4" height="2"><capsule/></object><object><point/></object><object><polygon points="0,0 4,0 1,-2.5"/></object>
        <object><polyline points="0,0 3,3"/></object><object width="4" height="2"><text bold="1" color="#80ff0000">Hi</text></object>)");
    const std::string json =
        tmj(R"({"type": "objectgroup", "objects": [{"width": 4, "height": 2, "ellipse": false},
        {"width": 4, "height": 2, "ellipse": true}, {"capsule": true}, {"point": true},
        {"polygon": [{"x": 0, "y": 0}, {"x": 4, "y": 0}, {"x": 1, "y": -2.5}]}, {"polyline": [{}, {"x": 3, "y": 3}]},
        {"text": {"text": "Hi", "bold": true, "color": "#80ff0000"}}]})");
    for (const std::string& map : {xml, json}) {
        const std::vector<Object> objects = objects_of(import_map(map));
        ASSERT_EQ(objects.size(), 7);
        for (std::size_t i = 0; i < objects.size(); ++i) {
            EXPECT_EQ(objects[i].figures.at(0).kind, static_cast<FigureKind>(i));
            EXPECT_TRUE(objects[i].clips.empty() && objects[i].collidable &&
                        objects[i].collider == Collider::figures);
        }
        EXPECT_EQ(objects[1].figures[0].box, (Box{{}, {4, 2}}));
        EXPECT_EQ(objects[4].figures[0].points.at(2), (Vec2{1, -2.5F}));
        EXPECT_EQ(objects[6].figures[0].text, "Hi");
        const Properties style = value_of<PropertyRecord>(objects[6].properties, "tiled.text").members;
        EXPECT_TRUE(value_of<bool>(style, "bold") &&
                    value_of<Color>(style, "color") == (Color{255, 0, 0, 128}));
    }
}

TEST(TiledObjects, AreProjectedAndSortedAlongAnIsometricGrid) {
    const auto objects = objects_of(import_map(
        object_map(R"(<object id="1" y="16" width="16" height="16"/><object id="2" x="64"/>)", diamonds)));
    EXPECT_EQ(objects.at(0).id, 2);
    EXPECT_EQ(objects.at(1).placement.position, (Vec2{16, 8}));
    EXPECT_EQ(objects.at(1).figures.at(0).points, (std::vector<Vec2>{{0, 0}, {8, 8}, {0, 16}, {-8, 8}}));
}

TEST(TiledObjects, TakeFromTheirTemplateWhatTheyLeaveOut) {
    const Files files{
        {"t/chest.tx",
         R"(<template><tileset firstgid="50" source="../land.tsx"/><object name="chest" type="loot" gid="53"
            width="20" height="30" rotation="90"><properties><property name="gold" type="int" value="5"/>
            <property name="icon" type="file" value="icon.png"/></properties></object></template>)"},
        {"t/icon.png", blank_png(1, 1)},
        {"other.tsx", tsx()},
        {"bush.tj",
         R"({"type": "template", "tileset": {"firstgid": 1, "source": "other.tsx"}, "object": {"gid": 2}})"}};
    const auto imported =
        import_map(object_map(R"(<object template="t/chest.tx" x="3"/><object template="bush.tj"/>
        <object template="t/chest.tx" name="mimic" gid="1" rotation="0"><properties><property name="gold" type="int" value="0"/></properties></object>)"),
                   files);
    const std::vector<Object> objects = objects_of(imported);
    EXPECT_EQ(imported.name_of(objects.at(0).clips.at(0).asset), "land.tsx#3");
    EXPECT_EQ(imported.name_of(objects.at(1).clips.at(0).asset), "other.tsx#1");
    EXPECT_EQ(imported.name_of(objects.at(2).clips.at(0).asset), "land.tsx#0");
    EXPECT_EQ(imported.name_of(value_of<Link>(objects[0].properties, "icon").asset), "t/icon.png");
    EXPECT_EQ(objects[0].name + objects[2].name + objects[2].type, "chestmimicloot");
    EXPECT_TRUE(objects[0].placement.rotation == 90 && objects[2].placement.rotation == 0);
    EXPECT_EQ(objects[2].placement.sizing->size, (Vec2{20, 30}));
    EXPECT_EQ(value_of<std::int64_t>(objects[2].properties, "gold"), 0);
    EXPECT_EQ(imported.scenes[0].tilesets.size(), 2);
}

TEST(TiledObjects, GetIdsOfTheirOwn) {
    const auto imported = import_map(object_map("<object/><object id='4'/>\n<object id='4'/>"));
    EXPECT_TRUE(says(imported, "cave.tmx:3:9: warning[duplicate-id]: layer 'Things'"));
    const std::vector<Object>& objects = imported.scenes.at(0).layers.at(0).objects;
    EXPECT_EQ((std::vector{objects.at(0).id, objects.at(1).id, objects.at(2).id}), (std::vector{5U, 4U, 6U}));
}

TEST(TiledObjects, FaultsNameTheirPlace) {
    const Files files{{"loop.tx", R"(<template><object template="loop.tx" gid="1"/></template>)"}};
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"(<object gid="9"/>)", "cave.tmx:3:9: error[unknown-gid]: layer 'Things': gid 9"},
        {R"(<object template="gone.tx"/>)", "cave.tmx:3:9: error[missing-file]: layer 'Things'"},
        {R"(<object template="land.tsx"/>)", "land.tsx:1:1: error[wrong-root]"},
        {R"(<object template="loop.tx"/>)", "loop.tx:1:38: error[unknown-gid]"},
        {R"(<object x="1,5"/>)", "cave.tmx:3:9: error["},
        {R"(<object><polygon points="0,0 1"/></object>)", "cave.tmx:3:18: error[bad-value]"},
        {R"(<object><properties><property name="to" type="object" value="1"/></properties></object>)",
         "cave.tmx:3:55: warning[missing-object]: layer 'Things'"}};
    for (const auto& [object, message] : cases)
        EXPECT_TRUE(says(import_map(object_map("\n" + object), files), message));
}

TEST(TiledProperties, OfEveryTypeAreAlikeInXmlAndJson) {
    const std::string xml = object_map(R"(<object id="2"><properties><property name="text">a
b</property><property name="int" type="int" value="-3"/><property name="float" type="float" value="2"/>
        <property name="color" type="color" value="#01020304"/><property name="none" type="color" value=""/>
        <property name="art" type="file" value="land.png"/><property name="log" type="file" value="../x.log"/>
        <property name="class" type="class"><properties><property name="on" type="bool" value="true"/><property name="n" type="int" value="1"/></properties></property>
        <property name="list" type="list"><item type="object" value="2"/><item type="list"><item value="deep"/></item></property></properties></object>)");
    const std::string json = tmj(R"({"type": "objectgroup", "objects": [{"id": 2, "properties": [
        {"name": "text", "value": "a\nb"}, {"name": "int", "type": "int", "value": -3}, {"name": "float", "type": "float", "value": 2},
        {"name": "color", "type": "color", "value": "#01020304"}, {"name": "none", "type": "color", "value": ""},
        {"name": "art", "type": "file", "value": "land.png"}, {"name": "log", "type": "file", "value": "../x.log"},
        {"name": "class", "type": "class", "value": {"on": true, "n": 1}},
        {"name": "list", "type": "list", "value": [{"type": "object", "value": 2}, {"type": "list", "value": [{"type": "string", "value": "deep"}]}]}]}]})");
    for (const std::string& map : {xml, json}) {
        const Properties all = objects_of(import_map(map)).at(0).properties;
        EXPECT_EQ(value_of<std::string>(all, "text"), "a\nb");
        EXPECT_EQ(value_of<std::int64_t>(all, "int"), -3);
        EXPECT_EQ(value_of<double>(all, "float"), 2);
        EXPECT_EQ(value_of<Color>(all, "color"), (Color{2, 3, 4, 1}));
        EXPECT_EQ(value_of<Color>(all, "none"), Color());
        EXPECT_TRUE(value_of<Link>(all, "art").asset.given());
        EXPECT_TRUE(!value_of<Link>(all, "log").asset.given() &&
                    value_of<Link>(all, "log").text == "../x.log");
        const Properties members = value_of<PropertyRecord>(all, "class").members;
        EXPECT_TRUE(value_of<bool>(members, "on") && value_of<std::int64_t>(members, "n") == 1);
        const Properties items = value_of<PropertyList>(all, "list").items;
        EXPECT_EQ(std::get<ObjectRef>(items.at(0).value).id, 2);
        EXPECT_EQ(value_of<std::string>(std::get<PropertyList>(items.at(1).value).items, ""), "deep");
    }
}

TEST(LevelRules, DressObjectsByClassAndPropertiesWin) {
    const auto table = [](std::string key, std::vector<Setting> entries) {
        return Setting{std::move(key), Setting::Table{std::move(entries)}};
    };
    const auto word = [](std::string key, std::string text) {
        return Setting{std::move(key), std::move(text), {"assetc.toml"}};
    };
    LevelOptions options;
    Diagnostics diagnostics;
    for (const Setting& rule :
         {table("",
                {table("class", {table("bat", {word("animation", "bat.ani"), word("collider", "box")})})}),
          table("",
                {table("class", {table("bat", {word("collider", "mask")})}), word("solid_tiles", "wall")})}) {
        SettingsReader reader(rule, diagnostics);
        read_level_rule(reader, options);
        reader.finish();
    }
    ASSERT_FALSE(diagnostics.failed());

    const auto imported = import_map(
        object_map(R"(<object type="bat" width="8" height="6"/>
        <object class="bat"><properties><property name="animation" type="file" value="rat.ani"/><property name="collider" value="circle"/><property name="category" type="int" value="4"/></properties></object>
        <object gid="1"><properties><property name="animation" value="idle"/><property name="collider" value="big"/></properties></object>
        <object gid="2"/>)"),
        {{"bat.ani", ""}, {"rat.ani", ""}, {"land.tsx", tsx(R"(<tile id="1" type="wall"/>)")}}, options);
    const std::vector<Object> objects = objects_of(imported);
    EXPECT_EQ(imported.name_of(objects.at(0).clips.at(0).asset), "bat.ani");
    EXPECT_TRUE(objects[0].collider == Collider::mask && objects[0].placement.sizing->size == (Vec2{8, 6}));
    EXPECT_EQ(imported.name_of(objects.at(1).clips.at(0).asset), "rat.ani");
    EXPECT_TRUE(objects[1].collider == Collider::circle && objects[1].category == 4);
    EXPECT_EQ(imported.name_of(objects.at(2).clips.at(0).asset), "land.tsx#0");
    EXPECT_FALSE(objects[2].collidable);
    EXPECT_TRUE(objects.at(3).solid && objects[3].collidable);
}

}  // namespace
}  // namespace assetc::test
