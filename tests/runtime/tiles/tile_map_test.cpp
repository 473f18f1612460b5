#include "assetrt/tile_map.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <limits>
#include <map>
#include <random>

#include "assetrt/draw_list.h"
#include "assetrt/sweep.h"
#include "support/allocations.h"

namespace assetrt {
namespace {

enum : std::uint32_t { plain, tall, wall, ledge, blinking, missing };

/// `tall` is 16 by 40, and the others 16 by 16. A ledge's shape is 4 by 2, at its top left.
Tilesets small_tileset(Vec2 offset = {}) {
    const std::vector<Sprite> sprites{{.size = {16, 16}}, {.size = {16, 40}}, {.size = {16, 16}}};
    const std::vector<Shape> pieces{Box{{0, 0}, {4, 2}}};
    const std::vector<TileShape> shapes{{pieces}};
    const std::vector<TileFrame> frames{{plain, 100}, {wall, 50}};
    const std::vector<Tile> tiles{{plain, {0}},
                                  {tall, {1}},
                                  {wall, {2}, true, "wall"},
                                  {.id = ledge, .sprite = {0}, .shapes = shapes},
                                  {.id = blinking, .sprite = {1}, .frames = frames}};
    return Tilesets::create(sprites,
                            std::vector<Tileset>{{.name = "small", .tiles = tiles, .offset = offset}})
        .value();
}

constexpr TileGrid square{Orientation::orthogonal, {16, 16}};
constexpr Box everywhere{{-1e30F, -1e30F}, {1e30F, 1e30F}};

TileMap empty_map(TileGrid grid = square) { return TileMap::create(small_tileset(), {grid}).value(); }

std::vector<Quad> drawn(const TileMap& map, Box view = everywhere, double seconds = 0) {
    DrawList list;
    map.draw(list, view, seconds);
    return {list.quads().begin(), list.quads().end()};
}

std::vector<Shape> shapes_in(const TileMap& map, Box area = everywhere) {
    std::vector<Shape> shapes;
    std::vector<Cell> cells;
    map.find_shapes(area, shapes, cells);
    return shapes;
}

std::vector<TileGrid> every_grid() {
    std::vector<TileGrid> grids{{Orientation::isometric, {32, 16}, {40, 0}}};
    for (int i = 0; i < 4; ++i) {
        grids.push_back({Orientation::orthogonal, {16, 12}, {}, static_cast<TileOrder>(i)});
        grids.push_back({Orientation::staggered, {32, 16}, {}, {}, i < 2, i % 2 == 0});
        grids.push_back({Orientation::hexagonal, {20, 16}, {3, -5}, {}, i < 2, i % 2 == 0, 8});
    }
    return grids;
}

struct RandomMap {
    TileMap map;
    std::map<std::pair<int, int>, std::uint32_t> ids;

    RandomMap(TileGrid grid, std::mt19937& random) : map(empty_map(grid)) {
        for (int i = 0; i < 300; ++i) {
            const Cell cell{static_cast<int>(random() % 50) - 25, static_cast<int>(random() % 50) - 25};
            const std::uint32_t id = ids[{cell.x, cell.y}] = random() % blinking;
            EXPECT_TRUE(map.set(cell, {0, id}));
        }
    }
};

Vec2 random_point(std::mt19937& random) {
    const auto next = [&] { return static_cast<float>(random() % 80000) / 100 - 400.003F; };
    return {next(), next()};
}

TEST(TileGrid, PlacesCellsWhereTiledDoes) {
    const std::vector<std::tuple<TileGrid, Cell, Vec2>> cases{
        {square, {-2, 3}, {-32, 48}},
        {{Orientation::isometric, {64, 32}}, {3, 1}, {64, 64}},
        {{Orientation::isometric, {64, 32}}, {0, -1}, {32, -16}},
        {{Orientation::staggered, {64, 32}}, {1, 3}, {96, 48}},
        {{Orientation::staggered, {64, 32}, {}, {}, true, true}, {2, 1}, {64, 48}},
        {{Orientation::hexagonal, {14, 12}, {}, {}, false, false, 6}, {2, -1}, {35, -9}},
        {{Orientation::hexagonal, {60, 52}, {}, {}, true, false, 30}, {3, 1}, {135, 78}},
    };
    for (const auto& [grid, cell, corner] : cases)
        EXPECT_EQ(cell_box(grid, cell), to_box({0, 0, grid.cell_size.width, grid.cell_size.height}) + corner);
}

TEST(TileGrid, FindsTheCellWhoseOutlineHoldsAPoint) {
    std::mt19937 random(1);
    for (const TileGrid& grid : every_grid()) {
        for (int i = 0; i < 300; ++i) {
            const Vec2 point = random_point(random);
            const Polygon outline = cell_outline(grid, cell_at(grid, point));
            ASSERT_GE(outline.count, 4);
            for (int j = 0; j < outline.count; ++j) {
                const Vec2 edge = outline.corners[(j + 1) % outline.count] - outline.corners[j];
                ASSERT_GE(cross(edge, point - outline.corners[j]), -0.01F) << point.x << ',' << point.y;
            }
        }
    }
}

TEST(TileMap, DrawsExactlyWhatIsInViewInTheEditorsOrder) {
    std::mt19937 random(2);
    for (const TileGrid& grid : every_grid()) {
        const RandomMap filled(grid, random);
        const bool left = grid.order == TileOrder::left_down || grid.order == TileOrder::left_up;
        const bool up = grid.order == TileOrder::right_up || grid.order == TileOrder::left_up;
        for (int i = 0; i < 5; ++i) {
            const Box view = Box{{}, {250, 180}} + random_point(random);
            std::map<std::pair<float, float>, Vec2> expected;
            for (const auto& [cell, id] : filled.ids) {
                const Box box = cell_box(grid, {cell.first, cell.second});
                const Box picture{{box.min.x, box.max.y - (id == tall ? 40.0F : 16.0F)},
                                  {box.min.x + 16, box.max.y}};
                ASSERT_EQ(intersection(picture, filled.map.bounds()), picture);
                if (overlaps(picture, view))
                    expected[{up ? -box.min.y : box.min.y, left ? -box.min.x : box.min.x}] = picture.min;
            }
            const std::vector<Quad> quads = drawn(filled.map, view);
            ASSERT_EQ(quads.size(), expected.size());
            auto quad = quads.begin();
            for (const auto& entry : expected) ASSERT_EQ((quad++)->transform.origin, entry.second);
        }
    }
}

TEST(TileMap, FlipsATallTileAndItsShapesInAllEightWays) {
    // Where the picture's top left and top right corners go, and the ledge's box, for cell 0, 0.
    const std::vector<std::tuple<TileFlips, Vec2, Vec2, Box>> cases{
        {{false, false, false}, {0, -24}, {16, -24}, {{0, 0}, {4, 2}}},
        {{true, false, false}, {16, -24}, {0, -24}, {{12, 0}, {16, 2}}},
        {{false, true, false}, {0, 16}, {16, 16}, {{0, 14}, {4, 16}}},
        {{true, true, false}, {16, 16}, {0, 16}, {{12, 14}, {16, 16}}},
        {{false, false, true}, {0, 0}, {0, 16}, {{0, 0}, {2, 4}}},
        {{true, false, true}, {40, 0}, {40, 16}, {{14, 0}, {16, 4}}},
        {{false, true, true}, {0, 16}, {0, 0}, {{0, 12}, {2, 16}}},
        {{true, true, true}, {40, 16}, {40, 0}, {{14, 12}, {16, 16}}},
    };
    TileMap map = empty_map();
    for (const auto& [flips, top_left, top_right, box] : cases) {
        ASSERT_TRUE(map.set({}, {0, tall, flips}));
        EXPECT_EQ(drawn(map).at(0).transform * Vec2(), top_left);
        EXPECT_EQ((drawn(map).at(0).transform * Vec2{16, 0}), top_right);
        ASSERT_TRUE(map.set({}, {0, ledge, flips}));
        EXPECT_EQ(bounds(shapes_in(map).at(0)), box);
    }
}

TEST(TileMap, TurnsHexagonsBySixtiesOfDegrees) {
    TileMap map = empty_map({Orientation::hexagonal, {16, 16}, {}, {}, false, false, 8});
    for (const auto& [flips, x_axis] : {std::pair(TileFlips{.diagonal = true}, Vec2{0.5F, 0.866F}),
                                        std::pair(TileFlips{.turn_120 = true}, Vec2{-0.5F, 0.866F}),
                                        std::pair(TileFlips{true, false, true, true}, Vec2{1, 0})}) {
        ASSERT_TRUE(map.set({}, {0, plain, flips}));
        const Transform transform = drawn(map).at(0).transform;
        EXPECT_LT(length(transform.x_axis - x_axis), 0.001F);
        EXPECT_LT(length(transform * Vec2{8, 8} - Vec2{8, 8}), 0.001F);
    }
}

TEST(TileMap, AnimatesTilesAndStretchesFramesToTheirSize) {
    TileMap map = empty_map();
    ASSERT_TRUE(map.set({}, {0, blinking}));
    for (const auto& [seconds, sprite] :
         {std::pair(0.0, 0U), {0.1, 0U}, {0.101, 2U}, {0.15, 2U}, {0.151, 0U}, {1500.12, 2U}, {-1.0, 0U}}) {
        EXPECT_EQ(drawn(map, everywhere, seconds).at(0).sprite.index, sprite) << seconds;
    }
    EXPECT_EQ((drawn(map).at(0).transform * Box{{}, {16, 16}}), (Box{{0, -24}, {16, 16}}));
}

TEST(TileMap, AppliesOffsetsTintAndAlpha) {
    TileMap map = TileMap::create(small_tileset({2, 3}), {square}).value();
    ASSERT_TRUE(map.set({1, 0}, {0, ledge, {}, 51, {10, 20}}));
    DrawList list;
    map.draw(list, {{28, 23}, {29, 24}}, 0, {100, 200}, {255, 128, 0, 255});
    ASSERT_EQ(list.quads().size(), 1);
    EXPECT_EQ(list.quads()[0].transform.origin, (Vec2{128, 223}));
    EXPECT_EQ(list.quads()[0].tint, (Color{255, 128, 0, 51}));
    EXPECT_EQ(bounds(shapes_in(map, {{28, 23}, {29, 24}}).at(0)), (Box{{28, 23}, {32, 25}}));
}

TEST(TileMap, ReadsSetsStacksAndClearsCells) {
    TileMap map = empty_map();
    const Cell cell{-17, 5};
    ASSERT_TRUE(map.stack(cell, {0, wall}) && map.stack(cell, {0, plain, {.x = true}}) &&
                map.set_value(cell, 9));
    const TileMap copy = map;
    EXPECT_EQ(map.get(cell), (PlacedTile{0, plain, {.x = true}}));
    EXPECT_EQ(map.tile(cell, 1)->type, "wall");
    EXPECT_TRUE(map.is_solid(cell));

    ASSERT_TRUE(map.set(cell, {0, tall}));
    EXPECT_FALSE(map.get(cell, 1) || map.is_solid(cell));
    EXPECT_EQ(map.set(cell, {0, missing}).error().code, ErrorCode::not_found);
    EXPECT_EQ(map.set({Cell::limit + 1, 0}, {}).error().code, ErrorCode::invalid_argument);
    EXPECT_EQ(map.get(cell)->id, tall);

    map.clear(cell);
    EXPECT_TRUE(!map.get(cell) && map.value(cell) == 0 && drawn(map).empty());
    EXPECT_TRUE(drawn(copy).size() == 2 && copy.value(cell) == 9);
}

TEST(TileMap, CollidesWithSolidValuesAndWithAnyTileOfASolidLayer) {
    const std::vector<CellValue> legend{{2, true}, {1, false}};
    TileMap map = TileMap::create(small_tileset(), {square, {}, true, legend}).value();
    ASSERT_TRUE(map.set_value({0, 0}, 1) && map.set_value({1, 0}, 2) && map.set({2, 0}, {0, plain}));
    EXPECT_FALSE(map.is_solid({0, 0}));
    EXPECT_EQ(map.cast_ray({0, 8}, {64, 0})->cell, (Cell{1, 0}));
    EXPECT_EQ(map.cast_ray({64, 8}, {-64, 0})->hit.time, 0.25F);
}

TEST(TileMap, CrossesEmptyStretchesAtOnce) {
    for (const TileGrid& grid : every_grid()) {
        TileMap map = empty_map(grid);
        const std::vector<Cell> corners{{Cell::limit, -Cell::limit}, {0, 0}, {-Cell::limit, Cell::limit}};
        for (const Cell cell : corners) ASSERT_TRUE(map.set(cell, {0, cell == Cell{} ? wall : plain}));
        std::vector<Cell> found;
        map.find_cells({{-1e5F, -1e5F}, {1e5F, 1e5F}}, found);
        EXPECT_EQ(found, std::vector<Cell>(1));
        EXPECT_FALSE(drawn(map).empty());
        EXPECT_EQ(map.cast_ray(cell_box(grid, {}).center() - Vec2{1e6F, 0}, {1e8F, 0}).value().cell, Cell());
    }
}

TEST(TileMap, CastsRaysAsATestOfEveryShapeWould) {
    std::mt19937 random(3);
    for (const TileGrid& grid : every_grid()) {
        const RandomMap filled(grid, random);
        const std::vector<Shape> all = shapes_in(filled.map);
        ASSERT_EQ(all.size(),
                  std::ranges::count_if(filled.ids, [](const auto& entry) { return entry.second >= wall; }));
        for (int i = 0; i < 20; ++i) {
            const Vec2 from = random_point(random);
            const Vec2 by = random_point(random) * 2;
            float nearest = 2;
            for (const Shape& shape : all)
                nearest = std::min(nearest, cast_ray(from, by, shape).value_or(Hit{2}).time);
            ASSERT_EQ(filled.map.cast_ray(from, by).value_or(TileHit{{2}}).hit.time, nearest);
        }
    }
}

TEST(TileMap, LetsABodySlideOverSeamsWithoutAllocating) {
    TileMap map = empty_map();
    for (int x = -1; x < 70; ++x) ASSERT_TRUE(map.set({x, 1}, {0, wall}));
    const Shape body = Box{{}, {10, 10}};
    DrawList list;
    std::vector<Shape> shapes;
    std::vector<Cell> cells;
    Vec2 position{0, 6};
    const auto frame = [&](Vec2 by) {
        list.clear();
        shapes.clear();
        cells.clear();
        map.find_shapes(reach(body, position, by), shapes, cells);
        position = slide(body, position, by, shapes).position;
        map.draw(list, everywhere);
        return map.set({-1, 1}, {0, wall}) && map.cast_ray(position, {0, 50});
    };
    frame({100, 1});
    const std::size_t before = assetc::test::allocation_count();
    int good = 0;
    for (int i = 0; i < 200; ++i) good += frame({3.25F, 0.7F}) ? 1 : 0;
    EXPECT_EQ(assetc::test::allocation_count(), before);
    EXPECT_EQ(good, 200);
    EXPECT_LT(length(position - Vec2{750, 6}), 0.01F);
}

TEST(TileMap, RefusesWhatCannotBeUsed) {
    constexpr float nan = std::numeric_limits<float>::quiet_NaN();
    EXPECT_FALSE(TileMap::create({}, {}));
    const std::vector<TileFrame> instant{{0, 0}};
    const std::vector<TileFrame> absent{{7, 10}};
    for (const std::vector<Tile>& tiles : std::vector<std::vector<Tile>>{
             {{1}, {0}}, {{0, {0}}}, {{.frames = instant}}, {{.frames = absent}}}) {
        EXPECT_FALSE(Tilesets::create({}, std::vector<Tileset>{{"bad", tiles}}));
    }
    TileMap map = empty_map();
    ASSERT_TRUE(map.set({}, {0, wall}));
    EXPECT_FALSE(map.set({}, {0, wall, {}, 255, {nan, 0}}));
    EXPECT_TRUE(drawn(map, {{nan, 0}, {9, 9}}).empty());
    EXPECT_FALSE(map.cast_ray({8, -8}, {0, nan}));
}

}  // namespace
}  // namespace assetrt
