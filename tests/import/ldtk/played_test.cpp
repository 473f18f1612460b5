// LDtk levels from their files to the screen.
#include "assetrt/tile_map.h"
#include "runtime/gl/drawing.h"
#include "runtime/gl/painter.h"

namespace assetc::test {
namespace {

Ran build_into(const TempDir& folder, const fs::path& content) {
    return run({"assetc", "build", content.string(), "-o", "content.apak", "--no-cache"}, folder.path());
}

Image whole_level(const TempDir& folder, const std::string& scene, const std::vector<std::string>& options) {
    std::vector<std::string> command{"assetplay", "content.apak", scene,
                                     "--whole",   "--screenshot", "shot.png"};
    command.insert(command.end(), options.begin(), options.end());
    const Ran played = run(command, folder.path());
    if (played.status != 0) throw std::runtime_error(played.err);
    return read_image(folder / "shot.png");
}

// As the editor exports an IntGrid: a pixel for each cell, in its value's colour.
Image values_picture(const assetrt::TileMap& map) {
    Image picture = Image::blank(map.def().extent.size());
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            for (const assetrt::CellValue& entry : map.def().legend) {
                if (entry.value == map.value({x, y})) picture.at(x, y) = entry.color;
            }
        }
    }
    return picture;
}

TEST(LdtkSamples, MatchTheEditorsExports) {
    REQUIRE_SAMPLES();
    const fs::path samples = samples_dir() / "ldtk";
    const TempDir folder;
    ASSERT_EQ(build_into(folder, samples / "exported").status, 0);
    const assetrt::Pack pack = must(assetrt::Pack::open((folder / "content.apak").string()));
    const auto rows = read_tsv(samples / "expected.tsv");
    ASSERT_FALSE(rows.empty());
    for (auto row : rows) {
        const std::string name = fs::path(row["project"]).filename().string() + "#" + row["level"];
        const assetrt::Scene scene = must(assetrt::Scene::load(pack, name));
        std::vector<std::string> options;
        if (row["kind"] == "layer") options = {"--background", "00000000"};
        for (const assetrt::LayerId id : scene.layers()) {
            const std::string layer(scene.layer(id).name);
            if (layer != (row["kind"] == "layer" ? row["layer"] : "__background"))
                options.insert(options.end(), {"--hide-layer", layer});
        }
        const Image ours = row["kind"] == "intgrid"
                               ? values_picture(*scene.tiles(scene.find_layer(row["layer"])))
                               : whole_level(folder, name, options);
        EXPECT_TRUE(alike(ours, read_image(samples / row["reference"]), 1)) << row["reference"];
    }
}

TEST(LdtkSamples, AllBuildAndLoadWithOnlyTheirIconsMissing) {
    REQUIRE_SAMPLES();
    const TempDir folder;
    const Ran built = build_into(folder, samples_dir() / "ldtk/samples");
    ASSERT_EQ(built.status, 0) << built.err;
    for (auto at = built.err.find("warning["); at != std::string::npos;
         at = built.err.find("warning[", at + 1)) {
        EXPECT_EQ(built.err.substr(at, 21), "warning[editor-icons]");
    }
    const assetrt::Pack pack = must(assetrt::Pack::open((folder / "content.apak").string()));
    ASSERT_EQ(pack.scenes().size(), 58U);
    for (std::uint32_t i = 0; i < pack.scenes().size(); ++i) {
        EXPECT_FALSE(must(assetrt::Scene::load(pack, assetrt::SceneId{i})).layers().empty());
    }
}

/// A black level of 16 by 16 with one layer, whose definition and instance end with the members given.
std::string one_layer_project(const std::string& def, const std::string& layer) {
    return R"({"defs": {"tilesets": [{"uid": 1, "identifier": "Art", "relPath": "art.png", "tileGridSize": 8}],
      "layers": [{"uid": 2, )" +
           def + R"(}]},
      "levels": [{"identifier": "One", "pxWid": 16, "pxHei": 16, "__bgColor": "#000000", "layerInstances": [
        {"__identifier": "Only", "layerDefUid": 2, "__gridSize": 8, )" +
           layer + "}]}]}";
}

/// The level, seen from -8, -8 to 24, 24.
Image surroundings_of(const std::string& project, const std::string& settings = "") {
    const TempDir folder;
    const assetrt::Pack pack = build_pack(folder, {{"art.png", plain_image({8, 8}, red)}},
                                          {{"w.ldtk", project}, {"assetc.toml", settings}});
    assetrt::Scene scene = must(assetrt::Scene::load(pack, "w.ldtk#One"));
    scene.camera() = {.position = {-8, -8}};
    return Studio(pack).picture(scene, {32, 32}, black);
}

Image red_patch(Rect patch) {
    Image image = plain_image({32, 32}, black);
    for (int i = 0; i < patch.width * patch.height; ++i)
        image.at(patch.x + i % patch.width, patch.y + i / patch.width) = red;
    return image;
}

TEST(LdtkPlayed, TilesEndAtTheLevelsEdges) {
    const std::string layer =
        R"("__type": "Tiles", "__pxTotalOffsetX": 3, "gridTiles": [{"px": [8, -2], "t": 0, "f": 1}])";
    EXPECT_TRUE(
        alike(surroundings_of(one_layer_project(R"("tilesetDefUid": 1)", layer)), red_patch({19, 8, 5, 6})));
}

// The editor draws a point p at `factor * center + (1 - factor) * p`, where `center` is that of the view.
TEST(LdtkPlayed, ParallaxScalingShrinksALayerTowardsTheMiddleOfTheView) {
    const std::string def = R"("tilesetDefUid": 1, "parallaxFactorX": 0.5, "parallaxFactorY": 0.5)";
    const std::string layer = R"("__type": "Tiles", "gridTiles": [{"px": [0, 8], "t": 0}])";
    EXPECT_TRUE(alike(surroundings_of(one_layer_project(def, layer)), red_patch({12, 16, 4, 4})));
}

TEST(LdtkPlayed, ValuesWithNoTilesetAreDrawnIfARuleSaysSo) {
    const std::string project = one_layer_project(
        R"("intGridValues": [{"value": 2, "color": "#00ff00"}, {"value": 5, "color": "#ff0000"}])",
        R"("__type": "IntGrid", "intGridCsv": [0, 0, 5, 5])");
    EXPECT_TRUE(alike(surroundings_of(project), red_patch({})));
    EXPECT_TRUE(alike(surroundings_of(project, "[[rule]]\nmatch = 'w.ldtk'\ndraw_values = true"),
                      red_patch({8, 16, 16, 8})));
}

TEST(LdtkPlayed, EntitiesAreDrawnInPlaceLandOnSolidValuesAndMeetEachOther) {
    const std::string project = R"({"defs": {"entities": [{"uid": 2, "tileRenderMode": "Stretch"}],
        "tilesets": [{"uid": 1, "identifier": "Art", "relPath": "art.png", "tileGridSize": 4}]},
      "levels": [{"identifier": "One", "pxWid": 16, "pxHei": 16, "__bgColor": "#000000", "layerInstances": [
        {"__identifier": "Actors", "__type": "Entities", "__gridSize": 8, "entityInstances": [
          {"__identifier": "Hero", "defUid": 2, "px": [4, 4], "__pivot": [0.5, 1], "width": 2, "height": 4,
           "__tile": {"tilesetUid": 1, "x": 0, "y": 0, "w": 4, "h": 4}},
          {"__identifier": "Trap", "px": [16, 8], "__pivot": [1, 1], "width": 4, "height": 2}]},
        {"__identifier": "Walls", "__type": "IntGrid", "__gridSize": 8, "intGridCsv": [0, 0, 1, 1]}]}]})";
    const TempDir folder;
    const assetrt::Pack pack = build_pack(
        folder, {{"art.png", plain_image({4, 4}, red)}},
        {{"w.ldtk", project}, {"assetc.toml", "[[rule]]\nmatch = 'w.ldtk'\nsolid_values = [1]\n"}});
    Image expected = plain_image({16, 16}, black);
    for (int i = 0; i < 8; ++i) expected.at(3 + i % 2, i / 2) = red;
    EXPECT_TRUE(alike(whole_level(folder, "w.ldtk#One", {}), expected));

    assetrt::Scene scene = must(assetrt::Scene::load(pack, "w.ldtk#One"));
    const assetrt::ObjectId hero = scene.find_object("Hero");
    EXPECT_EQ(bounds(scene.shapes(scene.find_object("Trap"))[0]), (Box{{12, 6}, {16, 8}}));
    EXPECT_TRUE(scene.move(hero, {9, 20}).blocked_towards({0, 1}));
    EXPECT_EQ(scene.object(hero).position, (Vec2{13, 8}));
    scene.update(0);
    EXPECT_EQ(scene.contacts().size(), 1U);
}

}  // namespace
}  // namespace assetc::test
