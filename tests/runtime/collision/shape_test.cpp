#include "assetrt/sweep.h"
#include "brute_force.h"

namespace assetrt::test {
namespace {

TEST(Overlap, EveryPairOfKindsAgreesWithClipping) {
    Maker make;
    for (std::size_t pair = 0; pair < kinds.size() * kinds.size(); ++pair) {
        std::array<int, 2> outcomes{};
        for (int round = 0; round < 150; ++round) {
            const Shape a = make.shape(pair / 4, 8);
            const Shape b = make.shape(pair % 4, 8);
            const double amount = shared(a, b);
            if (amount != 0 && std::abs(amount) < 0.005) continue;
            ASSERT_EQ(overlaps(a, b), amount > 0)
                << kinds[pair / 4] << ", " << kinds[pair % 4] << " " << round;
            ASSERT_TRUE(amount <= 0 || overlaps(bounds(a), bounds(b)));
            ++outcomes[amount > 0 ? 1 : 0];
        }
        EXPECT_GT(std::min(outcomes[0], outcomes[1]), 15);
    }
}

TEST(Overlap, ShapesThatOnlyTouchDoNot) {
    Maker make;
    const std::array<Shape, 4> squares{Box{{0, 0}, {8, 8}}, Circle{{4, 4}, 4},
                                       Polygon{{Vec2{0, 0}, {8, 0}, {8, 8}, {0, 8}}, 4},
                                       PlacedMask{make.mask({8, 8}, [](int, int) { return true; })}};
    for (const Shape& a : squares) {
        for (const Shape& b : squares) {
            for (const Vec2 side : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                EXPECT_FALSE(overlaps(a, transformed(b, place(side * 8))));
                EXPECT_FALSE(overlaps(a, transformed(b, place(side * 8, {4, 4}, {-1, 1}, 90))));
                EXPECT_TRUE(overlaps(a, transformed(b, place(side * 7.99F))));
            }
        }
    }
}

TEST(Overlap, MasksOfSeveralWordsAgreeWithALoopOverPixels) {
    Maker make;
    int hits = 0;
    for (int round = 0; round < 40; ++round) {
        const auto sparse = [&](int x, int) { return x > 2 && make.whole(0, 24) == 0; };
        const Mask a = make.mask({make.whole(60, 200), make.whole(4, 30)}, sparse);
        const Mask b = make.mask({make.whole(60, 200), make.whole(4, 30)}, sparse);
        for (int tries = 0; tries < 12; ++tries) {
            const int dx = tries == 0 ? a.bounds.x - b.bounds.x + 64 : make.whole(-130, 130);
            const int dy = make.whole(-12, 12);
            const bool mirrored = tries % 3 == 2;
            bool expected = false;
            for (int y = 0; y < b.bounds.bottom(); ++y) {
                for (int x = 0; x < b.bounds.right(); ++x) {
                    expected |= b.is_solid(x, y) && a.is_solid(dx + (mirrored ? 127 - x : x), dy + y);
                }
            }
            const Transform t = place(to_vec2({dx, dy}), {64, 0}, {mirrored ? -1.0F : 1.0F, 1});
            ASSERT_EQ(overlaps(PlacedMask{a}, PlacedMask{b, t}), expected) << round << ", " << tries;
            ASSERT_TRUE(mirrored || overlaps(b, a, -dx, -dy) == expected) << round << ", " << tries;
            hits += expected ? 1 : 0;
        }
    }
    EXPECT_GT(hits, 100);
    EXPECT_LT(hits, 380);
}

TEST(Overlap, ASpeckFitsInATurnedRingUntilItReachesTheRim) {
    Maker make;
    const Mask ring = make.mask({100, 100}, [](int x, int y) { return std::hypot(x - 49.5, y - 49.5) > 40; });
    const Mask speck = make.mask({2, 2}, [](int, int) { return true; });
    for (int degrees = 0; degrees < 360; degrees += 7) {
        const Shape turned = PlacedMask{ring, place({-50, -50}, {50, 50}, {-2, 2}, 33)};
        const auto at = [&](float radius) {
            return PlacedMask{speck, place(unit_vector(degrees) * radius - Vec2{1, 1})};
        };
        EXPECT_FALSE(overlaps(turned, at(76)));
        EXPECT_TRUE(overlaps(turned, at(82)));
    }
}

TEST(Transformed, KeepsBoxesWhereItCanAndGivesACircleTheLargerScale) {
    const Box box{{0, 0}, {4, 2}};
    EXPECT_EQ(std::get<Box>(transformed(box, place({10, 0}, {}, {-2, 1}, 90))), (Box{{8, -8}, {10, 0}}));
    EXPECT_NEAR(area(std::get<Polygon>(transformed(box, place({}, {}, {-2, 1}, 30))).points()), 16, 1e-4);
    EXPECT_NEAR(std::get<Circle>(transformed(Circle{{}, 2}, place({}, {}, {1, -3}, 30))).radius, 6, 1e-5);
    EXPECT_EQ(shrunk({{0, 0}, {8, 16}}, 0.75F), (Box{{1, 2}, {7, 14}}));
}

TEST(Contains, AgreesWithCountingCrossings) {
    Maker make;
    for (std::size_t round = 0; round < 2000; ++round) {
        const Shape shape = make.shape(round % 4, 2);
        const Vec2 point = make.point(5);
        ASSERT_EQ(contains(shape, point), distance(shape, point) == 0) << round;
    }
}

TEST(Contains, APointOnASeamIsInExactlyOneShape) {
    Maker make;
    const Mask full = make.mask({4, 4}, [](int, int) { return true; });
    const std::array<Shape, 5> tiling{Polygon{{Vec2{0, 0}, {4, 0}, {4, 4}}, 3},
                                      Polygon{{Vec2{0, 0}, {4, 4}, {0, 4}}, 3}, Box{{4, 0}, {8, 4}},
                                      PlacedMask{full, place({0, 4}, {2, 2}, {-1, -1})},
                                      PlacedMask{full, place({4, 4})}};
    for (int i = 0; i < 81; ++i) {
        const Vec2 point = to_vec2({i % 9, i / 9});
        int holders = 0;
        for (const Shape& shape : tiling) holders += contains(shape, point) ? 1 : 0;
        EXPECT_EQ(holders, point.x < 8 && point.y < 8 ? 1 : 0) << i;
    }
}

TEST(Ray, StopsAtTheFirstPointOfEveryKind) {
    Maker make;
    int hits = 0;
    for (std::size_t round = 0; round < 800; ++round) {
        const Shape shape = make.shape(round % 4, 3);
        const Vec2 from = make.point(14);
        const Vec2 by = make.point(8) - from;
        const auto hit = cast_ray(from, by, shape);
        const float free = hit ? hit->time : 1;
        for (int step = 0; step < 50 && free > 0; ++step) {
            ASSERT_FALSE(contains(shape, from + by * (free * step / 50))) << round;
        }
        if (!hit) continue;
        ++hits;
        const Vec2 point = from + by * hit->time;
        ASSERT_LT(distance(shape, point), 1e-4) << round;
        ASSERT_EQ(hit->normal == Vec2{}, contains(shape, from)) << round;
        if (hit->normal == Vec2{}) continue;
        ASSERT_LT(dot(hit->normal, by), 0) << round;
        const double clearance = distance(shape, point + hit->normal * 0.002F);
        ASSERT_GT(clearance, kinds[round % 4] == "mask" ? 1e-4 : 0.0019)
            << round;  // A mask has inner corners.
    }
    EXPECT_GT(hits, 200);
}

TEST(Ray, CannotSlipAlongASeamAndMayLeaveASurface) {
    Maker make;
    const Mask full = make.mask({8, 8}, [](int, int) { return true; });
    for (const Shape& tile : {Shape{Box{{0, 0}, {8, 8}}}, Shape{PlacedMask{full}}}) {
        EXPECT_EQ(cast_ray({-4, 0}, {8, 0}, tile).value().time, 0.5F);
        EXPECT_FALSE(cast_ray({-4, 8}, {8, 0}, tile));
        EXPECT_EQ(cast_ray({4, 0}, {0, 1}, tile).value().normal, (Vec2{0, -1}));
        EXPECT_FALSE(cast_ray({4, 0}, {0, -1}, tile));
    }
}

TEST(Shapes, ThoseWithNoAreaOrNoPlaceMeetNothing) {
    Maker make;
    const Mask full = make.mask({8, 8}, [](int, int) { return true; });
    const std::vector<Shape> nothings{Box{{1, 1}, {1, 5}},
                                      Box{{not_a_number, 0}, {4, 4}},
                                      Circle{{1, 1}, 0},
                                      Circle{{1, 1}, infinite},
                                      Circle{{not_a_number, 1}, 4},
                                      Polygon{{Vec2{0, 0}, {1, 1}, {2, 2}}, 3},
                                      Polygon{{Vec2{0, 0}, {infinite, 1}, {0, 2}}, 3},
                                      Polygon{{}, 99},
                                      PlacedMask{},
                                      PlacedMask{full, place({}, {}, {0, 1})},
                                      PlacedMask{full, place({not_a_number, 0})}};
    const std::vector<Shape> somethings{Box{{-infinite, -infinite}, {infinite, infinite}}, Circle{{}, 9},
                                        Polygon{{Vec2{-9, -9}, {30, -9}, {-9, 30}}, 3}, PlacedMask{full}};
    for (const Shape& nothing : nothings) {
        EXPECT_FALSE(contains(nothing, {1, 1}) || cast_ray({-1, -1}, {9, 9}, nothing));
        for (const Shape& something : somethings) {
            EXPECT_FALSE(overlaps(nothing, something) || overlaps(something, nothing));
            EXPECT_FALSE(sweep(nothing, {1, 1}, something) || sweep(something, {1, 1}, nothing));
            EXPECT_TRUE(overlaps(something, somethings[0]));
        }
    }
}

TEST(Shapes, WildNumbersGiveDefinedResults) {
    Maker make;
    const std::array<float, 9> wild{0, 1, -3, 1e-40F, 1e9F, -3e38F, 3e38F, infinite, not_a_number};
    const auto any = [&] { return Vec2{wild[make.whole(0, 8)], wild[make.whole(0, 8)]}; };
    const auto any_shape = [&] {
        const Shape shape = make.shape(make.whole(0, 3), 3);
        const std::array<Transform, 3> maps{Transform{}, Transform{.origin = any()},
                                            Transform{any(), any(), {}}};
        return transformed(shape, maps[make.whole(0, 2)]);
    };
    for (int round = 0; round < 3000; ++round) {
        const Shape a = any_shape();
        const std::array obstacles{any_shape(), any_shape()};
        const Vec2 by = any();
        const bool met = overlaps(a, obstacles[0]) || contains(a, by);
        for (const auto& hit : {cast_ray(any(), by, a), sweep(a, by, obstacles[0])}) {
            ASSERT_TRUE(!hit || (hit->time >= 0 && hit->time <= 1 && is_finite(hit->normal))) << round << met;
        }
        ASSERT_TRUE(is_finite(slide(a, {1, 2}, by, obstacles).position)) << round;
    }
}

}  // namespace
}  // namespace assetrt::test
