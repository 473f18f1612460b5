#include "assetrt/sweep.h"

#include "assetrt/split.h"
#include "brute_force.h"

namespace assetrt::test {
namespace {

const Box walker{{-5, -14}, {5, 0}};  // Its position is between its feet.
const std::array<Shape, 3> bodies{walker, Circle{{0, -6}, 6},
                                  Polygon{{Vec2{-5, -9}, {5, -9}, {5, -3}, {2, 0}, {-2, 0}, {-5, -3}}, 6}};

Shape at(const Shape& shape, Vec2 position) { return transformed(shape, place(position)); }

std::vector<Shape> row_of_tiles(Vec2 first, Vec2 step, int count) {
    std::vector<Shape> tiles(count);
    for (int i = 0; i < count; ++i) tiles[count - 1 - i] = Box{{0, 0}, {16, 16}} + (first + step * i);
    return tiles;
}

TEST(Sweep, EveryBodyStopsWhereItFirstMeetsEveryKind) {
    Maker make;
    int hits = 0;
    for (std::size_t round = 0; round < 1200; ++round) {
        const Vec2 from = unit_vector(make.real(0, 360)) * 30;
        const Shape body = at(make.shape(round % 3, 0), from);
        const Shape obstacle = make.shape(round % 4, 0);
        const Vec2 by = make.point(18) - from;
        const auto hit = sweep(body, by, obstacle);
        const float free = hit ? hit->time : 1;
        for (int step = 0; step <= 20; ++step) {
            const Shape there = at(body, by * (free * step / 20));
            ASSERT_TRUE(!overlaps(there, obstacle) || shared(there, obstacle) < 0.004) << round;
        }
        if (!hit) continue;
        ++hits;
        ASSERT_NEAR(length(hit->normal), 1, 1e-5);
        ASSERT_LT(dot(hit->normal, by), 0);
        ASSERT_TRUE(overlaps(at(body, by * free - hit->normal * 0.02F), obstacle)) << round;
        ASSERT_FALSE(overlaps(at(body, by * free + hit->normal * 0.001F), obstacle)) << round;
    }
    EXPECT_GT(hits, 400);
}

TEST(Slide, ABulletStopsAtAWallOnePixelThick) {
    Maker make;
    const Mask line = make.mask({101, 40}, [](int x, int) { return x == 100; });
    for (const Shape& wall : {Shape{Box{{100, -20}, {101, 20}}}, Shape{PlacedMask{line, place({0, -20})}}}) {
        for (const Shape& bullet : {Shape{Box{{-1, -1}, {1, 1}}}, Shape{Circle{{}, 1}}}) {
            for (const float speed : {200.0F, 1e6F, 1e30F}) {
                const Slide shot = slide(bullet, {0.3F, 0}, {speed, 0}, {&wall, 1});
                EXPECT_EQ(shot.position, (Vec2{99, 0}));
                ASSERT_EQ(shot.blockers().size(), 1U);
                EXPECT_EQ(shot.blockers()[0].normal, (Vec2{-1, 0}));
            }
        }
    }
}

TEST(Slide, GoesAlongAWallOrStopsAsAsked) {
    const std::vector<Shape> room{Box{{-99, 50}, {99, 60}}, Box{{25, -99}, {30, 99}}};
    const Slide stopped = slide(walker, {}, {40, 20}, room, OnHit::stop);
    EXPECT_EQ(stopped.position, (Vec2{20, 10}));
    EXPECT_EQ(stopped.time, 0.5F);
    EXPECT_EQ(stopped.blockers()[0].obstacle, 1U);
    EXPECT_EQ(slide(walker, {}, {40, 20}, room).position, (Vec2{20, 20}));
    const Slide cornered = slide(walker, {}, {80, 80}, room);
    EXPECT_EQ(cornered.position, (Vec2{20, 50}));
    ASSERT_EQ(cornered.blockers().size(), 2U);
    EXPECT_EQ(cornered.blockers()[1].normal, (Vec2{0, -1}));
    EXPECT_EQ(slide(walker, {1, 2}, {not_a_number, 1}, room).position, (Vec2{1, 2}));
}

TEST(Slide, SeamsInAFloorNeitherCatchABodyNorShowAsWalls) {
    for (const Vec2 origin : {Vec2{}, {0.1F, 0.7F}, {60000.3F, -30000.1F}}) {
        const std::vector<Shape> floor = row_of_tiles(origin, {16, 0}, 12);
        for (const Shape& body : bodies) {
            for (const Vec2 by : {Vec2{1, 0}, {1, 1}, {1, 7}, {2.7F, 0.0001F}, {3.3F, 0.4F}}) {
                Vec2 position = origin + Vec2{8, 0};
                for (int step = 0; step < 45; ++step) {
                    const Slide moved = slide(body, position, by, floor);
                    ASSERT_NEAR(moved.position.x, position.x + by.x, 0.05) << body.index() << " " << step;
                    ASSERT_NEAR(moved.position.y, origin.y, 0.05);
                    for (const Blocker& blocker : moved.blockers()) ASSERT_LT(blocker.normal.y, -0.99F);
                    position = moved.position;
                }
            }
        }
    }
}

TEST(Slide, ClimbsASlopeOfTilesOrOfLines) {
    std::vector<Shape> tiles = row_of_tiles({-32, 0}, {16, 0}, 3);
    for (int i = 0; i < 8; ++i) {
        const Vec2 foot = Vec2{16, -16} * i;
        tiles.emplace_back(Box{foot, foot + Vec2{16, 16}});
        tiles.emplace_back(Polygon{{foot, foot + Vec2{16, -16}, foot + Vec2{16, 0}}, 3});
    }
    std::vector<Shape> lines;
    const std::vector<Vec2> hill{{-40, 1}, {0, 1}, {16, -15}, {24, -15}, {50, -33}, {200, -170}};
    for (const Polygon& piece : split_polyline(hill)) lines.emplace_back(piece);
    for (const auto& slope : {tiles, lines}) {
        for (const Shape& body : bodies) {
            for (const Vec2 by : {Vec2{2, 0}, {3, 1}, {5, 3}, {2.3F, 0.2F}}) {
                for (Vec2 position{-20, 0}; position.x < 70;) {
                    const Vec2 next = slide(body, position, by, slope).position;
                    ASSERT_GT(next.x - position.x, (by.x - by.y) * 0.49F)
                        << body.index() << " at " << position.x;
                    position = next;
                }
            }
        }
    }
}

TEST(Slide, FitsAGapOfItsOwnSize) {
    std::vector<Shape> shaft = row_of_tiles({-21, 0}, {0, 16}, 6);
    for (const Shape& tile : row_of_tiles({5, 0}, {0, 16}, 6)) shaft.push_back(tile);
    EXPECT_EQ(slide(walker, {0, -3}, {0, 90}, shaft).position, (Vec2{0, 87}));
    EXPECT_EQ(slide(walker, {0, 20}, {3, 50}, shaft).position, (Vec2{0, 70}));
}

TEST(Slide, ABodyThatStartsInsideCanGetOut) {
    const std::array<Shape, 1> boulder{Box{{0, 0}, {64, 64}}};
    std::vector<Shape> rock;
    for (int y = 0; y < 4; ++y) {
        for (const Shape& tile : row_of_tiles(to_vec2({0, y * 16}), {16, 0}, 4)) rock.push_back(tile);
    }
    for (const Shape& body : bodies) {
        for (const Vec2 by : {Vec2{3, 0}, {-3, 0}, {0, 3}, {0, -3}}) {
            Vec2 position{30, 36};
            for (int step = 0; step < 20; ++step) position = slide(body, position, by, boulder).position;
            EXPECT_EQ(position, (Vec2{30, 36} + by * 20));
        }
        // One that has only sunk a little walks on, and does not fall through.
        const Vec2 walked = slide(body, {10, 1}, {40, 5}, rock).position;
        EXPECT_NEAR(walked.x, 50, 0.5);
        EXPECT_LE(walked.y, 1);
        EXPECT_EQ(slide(body, {10, 1}, {0, -5}, rock).position, (Vec2{10, -4}));
    }
}

TEST(Slide, ARandomWalkAmongRandomShapesNeverEntersOneAndCanAlwaysGoBack) {
    Maker make;
    int blocked = 0;
    for (std::size_t round = 0; round < 24; ++round) {
        const Shape body = make.shape(round % 3, 0);
        std::vector<Shape> obstacles;
        while (obstacles.size() < 14) {
            const Shape obstacle = make.shape(obstacles.size() % 4, 28);
            if (!overlaps(body, obstacle)) obstacles.push_back(obstacle);
        }
        Vec2 position;
        for (int step = 0; step < 60; ++step) {
            const Vec2 by = (make.point(28) - position) * 0.5F;
            const Slide stopped = slide(body, position, by, obstacles, OnHit::stop);
            const Vec2 back = slide(body, stopped.position, position - stopped.position, obstacles).position;
            ASSERT_LT(length(back - position), 0.05F) << round << ", " << step;

            const Slide moved = slide(body, position, by, obstacles);
            const Shape there = at(body, moved.position);
            ASSERT_LE(length(position + by - moved.position), length(by) + 0.01F);
            ASSERT_EQ(intersection(reach(body, position, by), bounds(there)), bounds(there));
            for (const Shape& obstacle : obstacles) {
                ASSERT_TRUE(!overlaps(there, obstacle) || shared(there, obstacle) < 0.01)
                    << round << ", " << step;
            }
            position = moved.position;
            blocked += static_cast<int>(moved.blockers().size());
        }
    }
    EXPECT_GT(blocked, 500);
}

TEST(Slide, EndsClearOfWhatItHitWhateverTheRounding) {
    Maker make;
    for (std::size_t round = 0; round < 600; ++round) {
        const Vec2 place = make.point(3000);
        const Shape body = make.shape(round % 3, 1);
        const Shape obstacle = at(make.shape(round % 4, 1), place);
        const Vec2 by = unit_vector(make.real(0, 360)) * 40;
        const Slide moved = slide(body, place - by, by, {&obstacle, 1}, OnHit::stop);
        ASSERT_FALSE(overlaps(at(body, moved.position), obstacle)) << round;
    }
}

// A room of tiles, with a slope, a thin wall and a low step, and solids of every kind that jump about in it.
TEST(Slide, NoMovesAmongMovingSolidsPutABodyInOrBeyondAWall) {
    std::vector<Shape> walls;
    for (const auto& [first, step] : {std::pair{Vec2{-64, -64}, Vec2{16, 0}},
                                      {{-64, 48}, {16, 0}},
                                      {{-64, -64}, {0, 16}},
                                      {{48, -64}, {0, 16}}})
        std::ranges::copy(row_of_tiles(first, step, 8), std::back_inserter(walls));
    walls.emplace_back(Polygon{{Vec2{-48, 20}, {-20, 48}, {-48, 48}}, 3});
    walls.emplace_back(Box{{30, -48}, {30.125F, 48}});
    walls.emplace_back(Box{{10, 47}, {14, 48}});

    Maker make;
    int buried = 0;
    for (std::size_t round = 0; round < 90; ++round) {
        const Shape& body = bodies[round % 3];
        const std::array solids{make.shape(round % 4, 0), make.shape(round / 4 % 4, 0),
                                Shape{Box{{-12, -12}, {12, 12}}}};
        Vec2 position;
        for (int step = 0; step < 150; ++step) {
            std::vector<Shape> obstacles = walls;
            for (const Shape& solid : solids) {
                if (make.real(0, 1) < 0.5F) continue;
                obstacles.push_back(at(solid, position + make.point(16)));
                buried += contains(obstacles.back(), position - Vec2{0, 6}) ? 1 : 0;
            }
            const Vec2 by = make.point(step % 10 == 0 ? 200 : 6) + Vec2{round % 2 == 0 ? 2.0F : -2.0F, 4};
            position = slide(body, position, by, obstacles).position;
            const Shape there = at(body, position);
            ASSERT_TRUE(position.x > -48 && position.x < 30 && position.y > -48 && position.y <= 48.01F)
                << "round " << round << ", step " << step;
            for (const Shape& wall : walls)
                ASSERT_TRUE(!overlaps(there, wall) || shared(there, wall) < 0.02)
                    << "round " << round << ", step " << step;
        }
    }
    EXPECT_GT(buried, 3000);
}

}  // namespace
}  // namespace assetrt::test
