#include <gtest/gtest.h>

#include <algorithm>

#include "import/image/encode_png.h"
#include "import/ldtk/import_ldtk.h"
#include "support/files.h"
#include "support/memory_import.h"

namespace assetc::test {
namespace {

// The pieces of a project of one level, 32 by 16 pixels. JSON is written with single quotes.
struct Project {
    std::string tileset = "'relPath':'art/tiles.png','pxWid':24,'pxHei':16";
    std::string layer_def;
    std::string entity_def;
    std::string level;
    std::string layers;
    std::string more_levels;
    Files files;
    SourceOptions options;

    static std::string more(const std::string& members) { return members.empty() ? "" : "," + members; }

    std::string text() const {
        return "{'jsonVersion':'1.5.3','worldLayout':'Free','defs':{'enums':[{'identifier':'Food','values':[{"
               "'id':'Egg'}]}],\n"
               "'tilesets':[{'uid':1,'identifier':'Cave','tileGridSize':8," +
               tileset + "}],\n'layers':[{'uid':2" + more(layer_def) + "}],\n'entities':[{'uid':3" +
               more(entity_def) +
               "}]},\n'levels':[{'identifier':'One','iid':'one','uid':0,'pxWid':32,'pxHei':16" + more(level) +
               ",\n'layerInstances':[" + layers + "]}" + more(more_levels) + "]}";
    }

    MemoryImport read(const std::string& json = {}) const {
        Files all = files;
        all["w.ldtk"] = json.empty() ? text() : json;
        for (auto& entry : all) std::ranges::replace(entry.second, '\'', '"');
        const auto png = encode_png(Image::blank({24, 16}).view());
        all["art/tiles.png"] = std::string(png.begin(), png.end());
        return import_in_memory(import_ldtk, all, "w.ldtk", options);
    }
};

std::string layer(const std::string& type, const std::string& members) {
    return "{'__identifier':'My" + type + "','__type':'" + type +
           "','__gridSize':8,'layerDefUid':2,'__tilesetDefUid':1," + members + "}";
}

std::string entity(const std::string& members) {
    return "{'__identifier':'Bat','defUid':3,'px':[12,16]" + Project::more(members) + "}";
}

std::string entities(const std::string& list) {
    return layer("Entities", "'entityInstances':[" + list + "]");
}

std::string field(const std::string& name, const std::string& type, const std::string& value) {
    return "{'__identifier':'" + name + "','__type':'" + type + "','__value':" + value + "}";
}

std::uint32_t number_at(const CellPlane& plane, int x, int y) {
    return plane.chunks.empty() ? 0 : plane.chunks.back().cells[y * CellChunk::side + x];
}

// From back to front.
std::vector<PlacedTile> tiles_at(const Layer& from, int x, int y) {
    std::vector<PlacedTile> stack;
    for (const CellPlane& plane : from.tiles->planes) {
        if (const auto number = number_at(plane, x, y)) stack.push_back(from.tiles->palette[number - 1]);
    }
    return stack;
}

template <class T>
const T& value_of(const Properties& properties, std::string_view name) {
    return std::get<T>(
        properties.at(std::ranges::find(properties, name, &Property::name) - properties.begin()).value);
}

TEST(Ldtk, TilesStackFlipFadeAndLeaveTheGrid) {
    const MemoryImport got =
        Project{.layers = layer("AutoLayer",
                                "'__pxTotalOffsetX':0,'autoLayerTiles':[{'px':[8,0],'src':[16,8],'f':1},"
                                "{'px':[8,0],'src':[8,0],'f':2,'a':0.2},{'px':[26,7],'src':[0,0]}]")}
            .read();
    ASSERT_EQ(got.messages(), "");
    const Layer& tiles = got.scenes.at(0).layers.at(0);
    EXPECT_EQ(tiles_at(tiles, 1, 0), (std::vector<PlacedTile>{{0, 5, {.x = true}}, {0, 1, {.y = true}, 51}}));
    EXPECT_EQ(tiles_at(tiles, 3, 1), (std::vector<PlacedTile>{{.offset = {2, -1}}}));
    EXPECT_EQ(got.name_of(got.listed_tilesets.at(0).tiles.at(5).sprite), "w.ldtk#Cave/5");
    EXPECT_EQ(got.tilesets.at(0).shared.tileset.sheet.value().rect_of(5), (Rect{16, 8, 8, 8}));
}

TEST(Ldtk, LayersComeBackToFrontWithTheirLooks) {
    const MemoryImport got =
        Project{
            .layer_def = "'parallaxFactorX':0.25,'parallaxFactorY':-1,'parallaxScaling':false",
            .level = "'__bgColor':'#102030','worldX':64,'worldY':-16,'worldDepth':2",
            .layers =
                layer("Tiles", "'visible':false,'__opacity':0.6,'__pxTotalOffsetX':3,'__pxTotalOffsetY':-2") +
                ",{'__identifier':'Back','__type':'IntGrid','__gridSize':8}"}
            .read();
    ASSERT_EQ(got.messages(), "");
    const Scene& scene = got.scenes.at(0);
    EXPECT_EQ(scene.name, "w.ldtk#One");
    EXPECT_EQ(scene.background, (Color{16, 32, 48, 255}));
    EXPECT_EQ(scene.bounds, (Box{{0, 0}, {32, 16}}));
    EXPECT_EQ(scene.world_position, (Vec2{64, -16}));
    EXPECT_EQ(scene.world_depth, 2);
    EXPECT_EQ(scene.layers.at(0).parallax, (Vec2{1, 1}));
    const Layer& front = scene.layers.at(1);
    EXPECT_EQ(front.parallax, (Vec2{0.75F, 2}));
    EXPECT_EQ(front.offset, (Vec2{3, -2}));
    EXPECT_EQ(front.tint.a, 153);
    EXPECT_FALSE(front.visible);
}

TEST(Ldtk, NamesThatARuleNearlyHasGiveWarnings) {
    Project project{.tileset =
                        "'relPath':'art/tiles.png','enumTags':[{'enumValueId':'Wet','tileIds':[2]},"
                        "{'enumValueId':'Rock','tileIds':[2]}]",
                    .layer_def = "'intGridValues':[{'value':1,'identifier':'walls'}]",
                    .layers = layer("IntGrid", "'seed':1") + "," + entities(entity(""))};
    project.options.level = {.solid_layers = {"MyIntgrid", "Elsewhere"},
                             .solid_tiles = {"rock"},
                             .solid_values = {"wall", "7"},
                             .classes = {{"Bats"}, {"Dragon"}}};
    const std::string text = project.read().messages();
    for (const char* meant : {"MyIntGrid", "Rock", "walls", "Bat"})
        EXPECT_NE(text.find(std::string("did you mean '") + meant + "'?"), std::string::npos) << text;
    EXPECT_EQ(std::ranges::count(text, '\n'), 4) << text;
}

TEST(Ldtk, ATilesetHasSpacingShortEdgeTilesTagsAndItsRealSize) {
    Project project{
        .tileset =
            "'relPath':'art/tiles.png','pxWid':16,'pxHei':16,'padding':1,'spacing':1,"
            "'enumTags':[{'enumValueId':'Wet','tileIds':[2,99]},{'enumValueId':'Rock','tileIds':[2]}],"
            "'customData':[{'tileId':1,'data':'a\\nb'}]",
        .layers = layer("Tiles", "'gridTiles':[{'px':[0,0],'src':[1,10],'t':2}]")};
    project.options.level.solid_tiles = {"Rock"};
    const MemoryImport got = project.read();
    ASSERT_EQ(got.messages(), "");
    const std::vector<Tile>& tiles = got.listed_tilesets.at(0).tiles;
    ASSERT_EQ(tiles.size(), 6U);  // Three columns now, where the editor saw two.
    EXPECT_EQ(got.tilesets.at(0).shared.tileset.sheet.value_or(TileSheet{}).rect_of(5), (Rect{19, 10, 5, 6}));
    EXPECT_EQ(tiles_at(got.scenes[0].layers[0], 0, 0),
              (std::vector<PlacedTile>{{.id = 3, .offset = {0, -2}}}));
    EXPECT_EQ(tiles[3].class_name, "Wet");
    EXPECT_EQ(value_of<PropertyList>(tiles[3].properties, "tags").items.size(), 2U);
    EXPECT_TRUE(tiles[3].solid && !tiles[2].solid);
    EXPECT_EQ(value_of<std::string>(tiles[1].properties, "data"), "a\nb");

    project.options.level.drop_unused_tiles = true;
    EXPECT_EQ(project.read().listed_tilesets.at(0).tiles.size(), 1U);
}

TEST(Ldtk, ATileSmallerThanItsCellLiesByTheLayersPivot) {
    const MemoryImport got =
        Project{
            .layer_def = "'tilePivotX':0.5,'tilePivotY':0",
            .layers =
                "{'__identifier':'T','__type':'Tiles','__gridSize':16,'layerDefUid':2,'overrideTilesetUid':1,"
                "'gridTiles':[{'px':[0,0],'t':1},{'px':[16,0],'t':1,'f':2}]}"}
            .read();
    EXPECT_EQ(tiles_at(got.scenes.at(0).layers.at(0), 0, 0).at(0).offset, (Vec2{4, -8}));
    EXPECT_EQ(tiles_at(got.scenes[0].layers[0], 1, 0).at(0).offset, (Vec2{4, 0}));
}

TEST(Ldtk, RulesMakeIntGridValuesSolidByNameNumberGroupOrLayer) {
    Project project{.layer_def =
                        "'intGridValuesGroups':[{'uid':1,'identifier':'ground'}],'intGridValues':["
                        "{'value':3,'identifier':'mud','groupUid':1},{'value':1,'identifier':'wall'},"
                        "{'value':2,'identifier':'water','color':'#0000ff'}]",
                    .layers = layer("IntGrid", "'intGridCsv':[0,1,2,3,0,0,7,0]")};
    const auto solid = [&] {
        const MemoryImport got = project.read();
        const TileLayer& tiles = *got.scenes.at(0).layers.at(0).tiles;
        EXPECT_EQ(number_at(tiles.values, 2, 1), 7U);
        EXPECT_EQ(tiles.legend.at(1).color, (Color{0, 0, 255, 255}));
        std::string values;
        for (const CellValue& value : tiles.legend) values += value.solid ? std::to_string(value.value) : "";
        return values;
    };
    EXPECT_EQ(solid(), "");
    project.options.level.solid_values = {"wall", "ground", "7"};
    EXPECT_EQ(solid(), "137");
    project.options.level.solid_layers = {"MyIntGrid"};
    EXPECT_EQ(solid(), "1237");
}

TEST(Ldtk, AnEntityShowsItsTileInItsRectangle) {
    const MemoryImport got =
        Project{.entity_def =
                    "'tileRenderMode':'NineSlice','nineSliceBorders':[1,2,3,4],'tileOpacity':0.4,'renderMode'"
                    ":'Ellipse'",
                .layers = entities(entity("'width':20,'height':10,'__pivot':[0.5,1],'__tags':['foe'],"
                                          "'__tile':{'tilesetUid':1,'x':8,'y':0,'w':16,'h':16}") +
                                   "," + entity(""))}
            .read();
    ASSERT_EQ(got.messages(), "");
    const std::vector<Object>& objects = got.scenes.at(0).layers.at(0).objects;
    const Object& bat = objects.at(0);
    EXPECT_EQ(bat.type, "Bat");
    EXPECT_EQ(bat.placement.position, (Vec2{12, 16}));
    EXPECT_EQ(bat.placement.pivot_fraction, (Vec2{0.5F, 1}));
    EXPECT_EQ(bat.placement.sizing, (Sizing{{20, 10}, Fill::repeat, {0.5F, 1}, Borders{4, 1, 2, 3}}));
    EXPECT_EQ(bat.placement.tint.a, 102);
    EXPECT_EQ(bat.figures.at(0).kind, FigureKind::ellipse);
    EXPECT_EQ(got.name_of(bat.clips.at(0).asset), "w.ldtk#Cave/8,0,16x16");
    EXPECT_EQ(value_of<PropertyList>(bat.properties, "__tags").items.size(), 1U);
    EXPECT_TRUE(objects.at(1).clips.empty());
    EXPECT_EQ(objects[1].id, 2U);
}

TEST(Ldtk, AClassRuleReplacesTheEditorsIconWithNoWarning) {
    Project project{.tileset = "'embedAtlas':'LdtkIcons','pxWid':64,'pxHei':64",
                    .layers = entities(entity("'__tile':{'tilesetUid':1,'x':0,'y':0,'w':8,'h':8}"))};
    project.layers += "," + project.layers;
    const MemoryImport plain = project.read();
    ASSERT_EQ(plain.diagnostics.all.size(), 1U);
    EXPECT_EQ(plain.diagnostics.all[0].code, "editor-icons");

    project.options.level.classes = {{"Bat", {{"art/tiles.png", {"assetc.toml"}}}, {}, Collider::mask}};
    const MemoryImport got = project.read();
    EXPECT_EQ(got.messages(), "");
    const Object& bat = got.scenes.at(0).layers.at(0).objects.at(0);
    EXPECT_EQ(got.name_of(bat.clips.at(0).asset), "art/tiles.png");
    EXPECT_EQ(bat.collider, Collider::mask);
}

TEST(Ldtk, FieldsOfEveryTypeBecomePropertiesAlsoInALevelsOwnFile) {
    const std::string fields =
        field("hp", "Int", "3") + "," + field("speed", "Float", "2") + "," + field("on", "Bool", "true") +
        "," + field("food", "LocalEnum.Food", "'Egg'") + "," + field("hue", "Color", "'#ff0000'") + "," +
        field("none", "String", "null") + "," + field("path", "Array<Point>", "[null,{'cx':2,'cy':1}]") +
        "," + field("art", "FilePath", "'art/tiles.png'") + "," + field("note", "FilePath", "'gone.txt'") +
        "," + field("icon", "Tile", "{'tilesetUid':1,'x':8,'y':8,'w':8,'h':8}") + "," +
        field("self", "EntityRef", "{'entityIid':'c'}") + "," +
        field("far", "EntityRef", "{'entityIid':'b'}");
    const MemoryImport got =
        Project{.layers = entities(entity("'iid':'a'") + "," + entity("'iid':'b'")),
                .more_levels =
                    "{'identifier':'Two','externalRelPath':'w/Two.ldtkl','layerInstances':null,"
                    "'__neighbours':[{'levelIid':'one','dir':'nw'},{'levelUid':0,'dir':'<'}]}",
                .files = {{"w/Two.ldtkl",
                           "{'pxWid':8,'pxHei':8,'fieldInstances':[" + field("song", "Multilines", "'la'") +
                               "],'layerInstances':[" +
                               entities(entity("'iid':'c','fieldInstances':[" + fields + "]")) + "]}"},
                          {"w/art/tiles.png", "not the one beside the project"}}}
            .read();
    ASSERT_EQ(got.messages(), "");
    const Scene& two = got.scenes.at(1);
    EXPECT_EQ(value_of<std::string>(two.properties, "song"), "la");
    EXPECT_EQ(value_of<PropertyRecord>(two.properties, "__enums").members.at(0).name, "Food");
    EXPECT_EQ(two.neighbors.at(0).direction, "nw");
    EXPECT_EQ(got.name_of(two.neighbors.at(1).scene), "w.ldtk#One");

    const Properties& all = two.layers.at(0).objects.at(0).properties;
    EXPECT_EQ(all.size(), 12U);  // Without the null one, and with the iid.
    EXPECT_EQ(value_of<std::int64_t>(all, "hp"), 3);
    EXPECT_EQ(value_of<double>(all, "speed"), 2);
    EXPECT_TRUE(value_of<bool>(all, "on"));
    EXPECT_EQ(value_of<std::string>(all, "food"), "Egg");
    EXPECT_EQ(value_of<Color>(all, "hue"), (Color{255, 0, 0, 255}));
    const auto& point =
        std::get<PropertyRecord>(value_of<PropertyList>(all, "path").items.at(1).value).members;
    EXPECT_EQ(value_of<std::int64_t>(point, "cx"), 2);
    EXPECT_EQ(value_of<double>(point, "y"), 12);
    EXPECT_EQ(got.name_of(value_of<Link>(all, "art").asset), "art/tiles.png");
    EXPECT_FALSE(value_of<Link>(all, "note").asset.given());
    EXPECT_EQ(got.name_of(value_of<Link>(all, "icon").asset), "w.ldtk#Cave/4");
    EXPECT_EQ(value_of<ObjectRef>(all, "self").id, 1U);
    const Properties& elsewhere = value_of<PropertyRecord>(all, "far").members;
    EXPECT_EQ(got.name_of(value_of<Link>(elsewhere, "scene").asset), "w.ldtk#One");
    EXPECT_EQ(value_of<std::int64_t>(elsewhere, "object"), 2);
}

TEST(Ldtk, SeveralWorldsNameTheirLevelsAndLinearOnesLineThemUp) {
    const auto level = [](const std::string& name) {
        return "{'identifier':'" + name +
               "','worldX':-1,'worldY':-1,'pxWid':8,'pxHei':24,'layerInstances':[]}";
    };
    const std::string up =
        "{'identifier':'Up','worldLayout':'LinearVertical','levels':[" + level("A") + "," + level("B") + "]}";
    const std::string down = "{'identifier':'Down','levels':[" + level("A") + "]}";
    const MemoryImport got = Project{}.read("{'defs':{},'levels':[],'worlds':[" + up + "," + down + "]}");
    ASSERT_EQ(got.messages(), "");
    EXPECT_EQ(got.scenes.at(1).world_position, (Vec2{0, 24}));
    EXPECT_EQ(got.scenes.at(2).name, "w.ldtk#Down/A");
    EXPECT_EQ(Project{}.read("{'defs':{},'worlds':[" + down + "]}").scenes.at(0).name, "w.ldtk#A");
}

TEST(Ldtk, ABackgroundIsFittedAsItsModeSays) {
    struct Case {
        std::string mode;
        Box crop;
        Box covers;  // Of the last texture.
    };
    const std::vector<Case> cases{{"Unscaled", {{0, 0}, {24, 16}}, {{4, 0}, {28, 16}}},
                                  {"Contain", {{0, 0}, {24, 16}}, {{4, 0}, {28, 16}}},
                                  {"Cover", {{0, 4}, {24, 16}}, {{0, 0}, {32, 16}}},
                                  {"CoverDirty", {{0, 0}, {24, 16}}, {{0, 0}, {32, 16}}},
                                  {"Repeat", {{0, 0}, {24, 16}}, {{4, 0}, {32, 16}}}};
    for (const auto& [mode, crop, covers] : cases) {
        const MemoryImport got =
            Project{.level = "'bgRelPath':'art/tiles.png','bgPivotY':1,'bgPos':'" + mode + "'"}.read();
        const std::vector<Texture>& textures = got.scenes.at(0).layers.at(0).textures;
        ASSERT_EQ(textures.size(), mode == "Repeat" ? 2U : 1U);
        const Placement& placement = textures.back().placement;
        EXPECT_EQ(textures.back().crop, crop) << mode;
        EXPECT_EQ((Box{{}, placement.sizing->size} + placement.position), covers) << mode;
        EXPECT_EQ(textures.front().crop->min.x, mode == "Repeat" ? 20 : 0);
    }
}

TEST(Ldtk, OldFormatsGiveTheSameLevel) {
    const MemoryImport got =
        Project{
            .layer_def = "'intGridValues':[{'identifier':'wall'},{'identifier':'water'}]",
            .entity_def = "'width':6,'height':4,'pivotX':1,'pivotY':0,'tileRenderMode':'Crop','hollow':true",
            .layers = entities("{'__identifier':'Bat','defUid':3,'x':5,'y':6,'__tile':{'tilesetUid':1,'"
                               "srcRect':[8,0,8,8]}}") +
                      "," + layer("Tiles", "'gridTiles':[{'coordId':5,'tileId':4}]") + "," +
                      layer("IntGrid",
                            "'pxOffsetX':8,'intGrid':[{'coordId':6,'v':1}],'autoLayerTiles':[{'px':[24,8],'"
                            "src':[8,0]}]")}
            .read();
    ASSERT_EQ(got.messages(), "");
    const std::vector<Layer>& layers = got.scenes.at(0).layers;
    EXPECT_EQ(number_at(layers.at(0).tiles->values, 2, 1), 2U);
    EXPECT_EQ(layers[0].tiles->legend.at(1).name, "water");
    EXPECT_EQ(tiles_at(layers[0], 2, 1).at(0).id, 1U);
    EXPECT_EQ(tiles_at(layers.at(1), 1, 1).at(0).id, 4U);
    const Object& bat = layers.at(2).objects.at(0);
    EXPECT_EQ(bat.placement.position, (Vec2{5, 6}));
    EXPECT_EQ(bat.placement.sizing, (Sizing{{6, 4}, Fill::cover, {1, 0}}));
    EXPECT_EQ(bat.placement.tint.a, 64);
    EXPECT_EQ(got.name_of(bat.clips.at(0).asset), "w.ldtk#Cave/1");
}

TEST(Ldtk, TheOldestAutoTilesComeByRuleFrontFirst) {
    const MemoryImport got =
        Project{
            .layers = layer(
                "AutoLayer",
                "'autoTiles':[{'results':[{'coordId':0,'flips':1,'tiles':[{'tileId':2,'__x':8,'__y':0}]}]},"
                "{'tiles':[{'coordId':1,'tileId':3}]}]")}
            .read();
    ASSERT_EQ(got.messages(), "");
    EXPECT_EQ(tiles_at(got.scenes.at(0).layers.at(0), 1, 0),
              (std::vector<PlacedTile>{{0, 3}, {0, 2, {.x = true}}}));
}

TEST(Ldtk, EachFaultGivesOneMessageWithItsPlace) {
    const std::string one_tile = layer("Tiles", "'gridTiles':[{'px':[16,8],'src':[24,0]}]");
    const auto with_field = [](const std::string& type, const std::string& value) {
        return entities(entity("'fieldInstances':[" + field("f", type, value) + "]"));
    };
    const std::vector<std::tuple<Project, int, std::string>> cases{
        {{.layers = one_tile}, 6, "error[unknown-tile]: layer 'MyTiles' of 'One' has at cell 2, 1"},
        {{.tileset = "'relPath':'gone.png'", .layers = one_tile}, 2, "gone.png"},
        {{.tileset = "'pxWid':32,'pxHei':8", .layers = one_tile},
         2,
         "warning[not-drawn]: tileset 'Cave' has no image"},
        {{.tileset = "'pxWid':16384,'pxHei':16384", .layers = layer("Tiles", "'gridTiles':[]")}, 2, "limit"},
        {{.layers = "{'__identifier':'T','__type':'Tiles','__gridSize':8,'gridTiles':[{}]}"},
         6,
         "missing-tileset"},
        {{.layers = layer("IntGrid", "'intGridCsv':[1,2]")},
         6,
         "layer 'MyIntGrid' of 'One' has 2 values for its 4x2"},
        {{.layers = layer("IntGrid", "'__cWid':99999,'__cHei':99999")}, 6, "limit"},
        {{.layers = layer("Tiles", "'gridTiles':[{'px':[1e30,0]}]")}, 6, "px must be two numbers"},
        {{.layers = layer("Fog", "'seed':1")}, 6, "'Fog' is not a kind of layer"},

        {{.layers = with_field("EntityRef", "{'entityIid':'x'}")},
         6,
         "warning[missing-object]: field 'f' of entity 'Bat' in layer"},
        {{.layers = with_field("Int", "'many'")}, 6, "'many'"},
        {{.layers = with_field("Curve", "{}")}, 6, "unknown-field-type"},
        {{.layers = with_field("Tile", "{'tilesetUid':1,'x':24,'y':0,'w':8,'h':8}")}, 6, "unknown-tile"},
        {{.level = "'__neighbours':[{'levelIid':'x'}]"}, 5, "warning[missing-level]"},
        {{.more_levels = "{'identifier':'Two','externalRelPath':'Two.ldtkl'}"}, 6, "Two.ldtkl"}};
    for (const auto& [project, line, words] : cases) {
        const MemoryImport got = project.read();
        ASSERT_EQ(got.diagnostics.all.size(), 1U) << words << "\n" << got.messages();
        EXPECT_EQ(got.diagnostics.all[0].place.line, static_cast<std::uint32_t>(line)) << words;
        EXPECT_NE(got.messages().find(words), std::string::npos) << got.messages();
    }
}

TEST(Ldtk, AnyValueMayBeOfTheWrongKind) {
    const std::string text =
        Project{
            .entity_def = "'tileRenderMode':'NineSlice','nineSliceBorders':[1]",
            .level = "'bgRelPath':'art/tiles.png','bgPos':'Repeat'",
            .layers =
                entities(entity("'__tile':{'tilesetUid':1,'x':0,'y':0,'w':8,'h':8}")) + "," +
                layer("IntGrid",
                      "'__cWid':1,'__cHei':1,'intGridCsv':[1],'autoLayerTiles':[{'px':[0,0],'src':[0,0]}]")}
            .text();
    int refused = 0;
    for (std::size_t colon = text.find(':'); colon != std::string::npos; colon = text.find(':', colon + 1)) {
        for (const std::string wrong : {"null", "0", "-2147483648", "[[]]"}) {
            // The old value stays, under a key that means nothing.
            const MemoryImport got = Project{}.read(std::string(text).insert(colon + 1, wrong + ",'was':"));
            refused += got.diagnostics.failed() ? 1 : 0;
            ASSERT_TRUE(got.diagnostics.failed() || got.scenes.size() == 1) << colon << wrong;
        }
    }
    EXPECT_GT(refused, 80);
}

}  // namespace
}  // namespace assetc::test
