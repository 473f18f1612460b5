// Tile maps against the Tiled maps, the LDtk project and the XML scene of 1.0/levels.

#include <algorithm>

#include "assetrt/scene.h"
#include "assetrt/tile_map.h"
#include "golden/golden.h"

namespace assetc::test {
namespace {

namespace rt = assetrt;
using std::tuple;

const rt::TileMap& map_in(const rt::Scene& scene, std::string_view layer) {
    const rt::TileMap* map = scene.tiles(scene.find_layer(layer));
    if (map == nullptr) throw std::runtime_error("no tiles in " + std::string(layer));
    return *map;
}

// The ids in a run of cells along a row, with -1 for an empty one.
std::vector<int> ids_from(const rt::TileMap& map, rt::Cell first, int count) {
    std::vector<int> ids;
    for (rt::Cell cell = first; cell.x < first.x + count; ++cell.x)
        ids.push_back(map.get(cell) ? static_cast<int>(map.get(cell).value().id) : -1);
    return ids;
}

TEST_P(Golden, MapsKeepTheirGridsAndCells) {
    using Order = rt::TileOrder;
    using Shape = rt::Orientation;
    const rt::Pack pack = open("levels");
    // Tiled puts the top corner of an isometric cell 0, 0 half the map's height in cells from the left.
    const std::vector<std::pair<std::string, rt::TileGrid>> grids{
        {"right_up.tmx", {.cell_size = {8, 8}, .order = Order::right_up}},
        {"left_down.tmx", {.cell_size = {8, 8}, .order = Order::left_down}},
        {"left_up.tmx", {.cell_size = {8, 8}, .order = Order::left_up}},
        {"isometric.tmx", {.orientation = Shape::isometric, .cell_size = {16, 8}, .origin = {8, 0}}},
        {"staggered.tmx", {.orientation = Shape::staggered, .cell_size = {16, 8}, .stagger_even = true}},
        {"hexagonal.tmx",
         {.orientation = Shape::hexagonal, .cell_size = {14, 12}, .stagger_columns = true, .hex_side = 6}}};
    for (const auto& [name, grid] : grids) {
        SCOPED_TRACE(name);
        const rt::Scene scene = sound(rt::Scene::load(pack, name));
        const rt::TileMap& map = map_in(scene, "Cells");
        EXPECT_EQ(tuple(map.grid(), map.def().extent, map.def().solid), tuple(grid, Rect{0, 0, 2, 2}, false));
        EXPECT_EQ(ids_from(map, {0, 0}, 3), (std::vector{0, 1, -1}));
        EXPECT_EQ(ids_from(map, {0, 1}, 3), (std::vector{-1, 5, -1}));
        EXPECT_EQ(map.get({1, 1}).value().flips, rt::TileFlips{.turn_120 = name == "hexagonal.tmx"});
    }

    const rt::Scene endless = sound(rt::Scene::load(pack, "endless.tmx"));
    const rt::TileMap& sparse = map_in(endless, "Cells");
    EXPECT_EQ(ids_from(sparse, {-33, -16}, 4), (std::vector{-1, 2, 3, -1}));
    EXPECT_EQ(tuple(sparse.get({16, 32}).value().id, sparse.get({16, 33}).value().id), tuple(4U, 7U));
    EXPECT_EQ(tuple(sparse.def().extent.x, sparse.def().extent.y), tuple(-32, -16));
    EXPECT_EQ(endless.layer(endless.find_layer("Cells")).parent, endless.layers().front());
    const auto sign = endless.def(endless.find_object(12)).figures;
    ASSERT_EQ(sign.size(), 1U);
    EXPECT_EQ(tuple(sign[0].kind, sign[0].text, sign[0].box.size()),
              tuple(rt::FigureKind::text, "Keep out", Vec2{30, 10}));

    const rt::Scene stage = sound(rt::Scene::load(pack, "stage.xml"));
    const rt::TileMap& ground = map_in(stage, "Ground");
    EXPECT_TRUE(ground.def().solid);
    EXPECT_EQ(ground.get({1, 0}), (rt::PlacedTile{.id = 1, .flips = {.x = true}}));
    EXPECT_EQ(ground.get({1, 1}), (rt::PlacedTile{.id = 2, .flips = {.y = true}}));
    EXPECT_EQ(ground.get({2, 1}), (rt::PlacedTile{.id = 7, .flips = {.diagonal = true}}));
    EXPECT_EQ(tuple(ground.tile({1, 0})->type, ground.tile({1, 0})->solid), tuple("wall", true));
    const auto frames = ground.tile({1, 1})->frames;
    ASSERT_EQ(frames.size(), 2U);
    EXPECT_EQ(tuple(frames[0].tile, frames[0].ms, frames[1].tile, frames[1].ms),
              tuple(2U, 200.0F, 3U, 50.0F));
}

TEST_P(Golden, ATilesetKeepsItsPicturesShapesAndProperties) {
    const rt::Pack pack = open("levels");
    const rt::Scene scene = sound(rt::Scene::load(pack, "left_up.tmx"));
    ASSERT_EQ(scene.tilesets().all().size(), 1U);
    const rt::Tileset& land = scene.tilesets().all()[0];
    EXPECT_EQ(tuple(land.name, land.type, land.offset, land.fit_to_cell, land.keep_aspect),
              tuple("land", "terrain", Vec2{2, -3}, true, true));
    EXPECT_EQ(land.properties.get<std::string_view>("season"), "winter");
    ASSERT_EQ(land.tiles.size(), 8U);

    const rt::Tile& slope = land.tiles[5];
    const rt::Sprite& sprite = pack.sprite(slope.sprite);
    EXPECT_EQ(tuple(slope.id, slope.type, sprite.name), tuple(5U, "slope", "land.tsx#5"));
    const rt::Pixels page = sound(pack.read_page(sprite.page)).levels.at(0);
    const auto* corner =
        &page.bytes.at(4 * static_cast<std::size_t>(sprite.rect.y * page.size.width + sprite.rect.x));
    EXPECT_EQ((Color{corner[0], corner[1], corner[2], corner[3]}),
              source_picture("levels/tiles.png").at(8, 8));
    EXPECT_EQ(slope.properties.get<double>("grip"), 0.5);

    ASSERT_EQ(slope.shapes.size(), 3U);
    for (const rt::TileShape& shape : slope.shapes) ASSERT_EQ(shape.pieces.size(), 1U);
    EXPECT_EQ(tuple(slope.shapes[0].name, slope.shapes[0].type), tuple("step", "ledge"));
    EXPECT_EQ(slope.shapes[0].properties.get<bool>("oneway"), true);
    EXPECT_EQ(std::get<Box>(slope.shapes[0].pieces[0]), (Box{{1, 2}, {4, 6}}));
    EXPECT_EQ(std::get<Circle>(slope.shapes[1].pieces[0]), (Circle{{4, 3}, 2}));
    EXPECT_TRUE(std::ranges::is_permutation(std::get<Polygon>(slope.shapes[2].pieces[0]).points(),
                                            std::vector<Vec2>{{0, 8}, {8, 0}, {8, 8}}));
}

TEST_P(Golden, LevelsKeepTheirValuesStacksAndNeighbors) {
    const rt::Pack pack = open("levels");
    const rt::Scene west = sound(rt::Scene::load(pack, "world.ldtk#West"));
    const rt::SceneSettings& settings = west.settings();
    EXPECT_EQ(tuple(settings.world_position, settings.world_depth), tuple(Vec2{-16, 24}, -1));
    ASSERT_EQ(settings.neighbors.size(), 1U);
    EXPECT_EQ(settings.neighbors[0].direction, "e");

    // Between them, the values take one, two and four bytes a cell.
    const rt::Scene east = sound(rt::Scene::load(pack, settings.neighbors[0].scene));
    EXPECT_EQ(tuple(east.name(), map_in(east, "Values").value({0, 0})), tuple("world.ldtk#East", 70000U));
    const rt::TileMap& values = map_in(west, "Values");
    EXPECT_EQ(tuple(values.value({0, 0}), values.value({1, 0}), values.value({0, 1})), tuple(1U, 0U, 300U));
    const auto legend = values.def().legend;
    ASSERT_EQ(legend.size(), 3U);
    EXPECT_EQ(tuple(legend[0].value, legend[0].name, legend[0].group, legend[0].color, legend[0].solid),
              tuple(1U, "rock", "ground", Color{0x80, 0x40, 0x20, 255}, true));
    EXPECT_EQ(tuple(legend[1].value, legend[1].name, legend[1].solid), tuple(300U, "water", false));

    const rt::TileMap& stacked = map_in(west, "Stacked");
    EXPECT_EQ(west.layer(west.find_layer("Stacked")).zoom, 0.75F);
    EXPECT_EQ(stacked.def().clip, (Box{{0, 0}, {16, 16}}));
    const std::uint32_t plain = west.tilesets().find("Plain").value();
    EXPECT_EQ(stacked.get({1, 0}), (rt::PlacedTile{plain, 6, {.x = true, .y = true}, 102}));
    EXPECT_EQ(stacked.get({1, 0}, 1), (rt::PlacedTile{plain, 0}));
    EXPECT_EQ(stacked.get({0, 1}), (rt::PlacedTile{.tileset = plain, .id = 1, .offset = {2, 1}}));
    EXPECT_EQ(map_in(west, "Pebbles").get({1, 2}),
              (rt::PlacedTile{west.tilesets().find("Small").value(), 1}));
}

}  // namespace
}  // namespace assetc::test
