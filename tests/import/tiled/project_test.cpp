// What the files round a map say of it: its project's classes, and automapping rules.
#include "import/tiled/maps.h"

namespace assetc::test {
namespace {

constexpr const char* game_project = R"({"folders": ["."], "propertyTypes": [
    {"name": "Look", "type": "class", "useAs": ["property"], "members": [
        {"name": "tint", "type": "color", "value": "#ff102030"}, {"name": "scale", "type": "float", "value": 1},
        {"name": "icon", "type": "file", "value": "land.png"}, {"name": "again", "type": "class", "propertyType": "Look", "value": {}}]},
    {"name": "Wall", "type": "class", "useAs": ["object", "tile", "layer", "map", "tileset"], "members": [
        {"name": "hp", "type": "int", "value": 10}, {"name": "solid", "type": "bool", "value": true},
        {"name": "look", "type": "class", "propertyType": "Look", "value": {"scale": 2}}]},
    {"name": "Ghost", "type": "class", "useAs": ["object"], "members": [{"name": "hp", "type": "int", "value": 1}]}]})";

std::int64_t hp_of(const Properties& properties) { return value_of<std::int64_t>(properties, "hp"); }

TEST(TiledProject, ClassesGiveDefaultsWhereverTheyMayBeUsed) {
    const MemoryImport imported = import_map(
        tmx(R"(<objectgroup class="Wall"><object id="1" type="Wall"><properties><property name="hp" type="int" value="3"/></properties></object>
            <object id="2" gid="1"/><object id="3" gid="1" type="Ghost"/><object id="4" gid="2" type="Ghost"/></objectgroup>
            <objectgroup class="Ghost"/>)",
            std::string(two_by_two) + R"( class="Wall")"),
        {{"game.tiled-project", game_project},
         {"land.tsx",
          tsx(R"(<tile id="0" type="Wall"/><tile id="1" type="Wall"><properties><property name="hp" type="int" value="7"/></properties></tile>)",
              R"(class="Wall")")}});
    const Scene scene = clean_scene(imported);
    EXPECT_EQ(hp_of(scene.properties) + hp_of(scene.layers[0].properties) +
                  hp_of(imported.listed_tilesets.at(0).properties),
              30);
    EXPECT_TRUE(scene.layers[1].properties.empty());
    EXPECT_TRUE(imported.listed_tilesets.at(0).tiles[0].solid);
    // An object's own values win, then its tile's own, and then those of its class, which is its tile's if it
    // has none.
    std::vector<std::int64_t> hit_points;
    for (const Object& object : scene.layers[0].objects) hit_points.push_back(hp_of(object.properties));
    EXPECT_EQ(hit_points, (std::vector<std::int64_t>{3, 10, 1, 7}));

    const Properties look = value_of<PropertyRecord>(scene.properties, "look").members;
    EXPECT_EQ(value_of<double>(look, "scale"), 2);
    EXPECT_EQ(value_of<Color>(look, "tint"), (Color{0x10, 0x20, 0x30, 255}));
}

TEST(TiledProject, MembersInJsonHaveTheProjectsTypes) {
    const MemoryImport imported = import_map(tmj(R"({"type": "objectgroup", "objects": [], "properties": [
            {"name": "p", "type": "class", "propertytype": "Look", "value": {"tint": "#80ff0000", "scale": 3}}]})"),
                                             {{"game.tiled-project", game_project}});
    const Properties look = value_of<PropertyRecord>(clean_scene(imported).layers[0].properties, "p").members;
    EXPECT_EQ(value_of<Color>(look, "tint"), (Color{255, 0, 0, 128}));
    EXPECT_EQ(value_of<double>(look, "scale"), 3);
    EXPECT_EQ(imported.name_of(value_of<Link>(look, "icon").asset), "land.png");
}

TEST(TiledProject, AMapTakesTheNearestAndAlsoOldObjectTypes) {
    const std::string map = tmx(R"(<objectgroup><object id="1" type="Wall"/></objectgroup>)");
    Files files{
        {"other/game.tiled-project", game_project},
        {"editor/old.tiled-project", R"({"folders": [".."], "objectTypesFile": "types.xml"})"},
        {"editor/types.xml",
         R"(<objecttypes><objecttype name="Wall"><property name="hp" type="int" default="4"/></objecttype></objecttypes>)"}};
    EXPECT_EQ(hp_of(clean_scene(import_map(map, files)).layers[0].objects[0].properties), 4);
    files["game.tiled-project"] = game_project;
    EXPECT_TRUE(says(import_map(map, files), "game.tiled-project: warning[ambiguous-project]"));
}

TEST(TiledAutomapping, ARuleMapIsListedOrUsesTheBuiltInTileset) {
    const std::string layers =
        R"(<group><objectgroup name="input_Ground"/></group><objectgroup name="output_Ground"/>)";
    const std::string built_in = R"(<tileset firstgid="9" source=":/automap-tiles.tsx"/>)";
    EXPECT_FALSE(import_map(tmx(layers)).skipped);
    EXPECT_TRUE(import_map(tmx(built_in + layers)).skipped);
    const Files listed{{"rules.txt", "# all\r\n[town*]\r\nmore/edges.txt\r\n"},
                       {"more/edges.txt", "../rules.txt\n  ../cave.tmx  \n"}};
    const MemoryImport rules = import_map(tmx(layers), listed);
    EXPECT_TRUE(rules.skipped && rules.scenes.empty() && rules.messages().empty());
    EXPECT_TRUE(import_map(tmx(layers), {{"a.tiled-project", R"({"automappingRulesFile": "auto.txt"})"},
                                         {"auto.txt", "cave.tmx"}})
                    .skipped);
    EXPECT_NE(import_map(tmx(built_in)).messages().find("exists only inside Tiled"), std::string::npos);
}

}  // namespace
}  // namespace assetc::test
