#include "assetrt/split.h"

#include <algorithm>

#include "brute_force.h"

namespace assetrt::test {
namespace {

std::ptrdiff_t holders(const std::vector<Polygon>& pieces, Vec2 point) {
    return std::count_if(pieces.begin(), pieces.end(),
                         [&](const Polygon& piece) { return contains(piece, point); });
}

TEST(Split, PiecesCoverAnyOutlineExactlyOnce) {
    Maker make;
    for (int round = 0; round < 120; ++round) {
        // Convex, star-shaped, tangled, and on a coarse grid where corners and edges coincide.
        std::vector<Vec2> outline(make.whole(3, round % 4 < 2 ? 24 : 9));
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Vec2 spoke = unit_vector((round % 8 < 4 ? 360.0F : -360.0F) * i / outline.size());
            const std::array choices{spoke * 40, spoke * make.real(5, 40), make.point(40),
                                     to_vec2({make.whole(-2, 2), make.whole(-2, 2)}) * 20};
            outline[i] = choices[round % 4];
        }
        const std::vector<Polygon> pieces = split_polygon(outline);
        for (const Polygon& piece : pieces) ASSERT_GE(area(piece.points()), 0);
        for (int sample = 0; sample < 60; ++sample) {
            const Vec2 point = make.point(42);
            ASSERT_EQ(holders(pieces, point), encloses(outline, point) ? 1 : 0) << round;
        }
    }
}

TEST(Split, PiecesCoverLongTanglesExactlyOnce) {
    Maker make;
    for (int round = 0; round < 12; ++round) {
        // On the grids, many edges meet in one point, stand upright or lie on each other.
        std::vector<Vec2> outline(40);
        for (Vec2& corner : outline) {
            const int reach = 1 + round / 2;
            const Vec2 on_grid = to_vec2({make.whole(-reach, reach), make.whole(-reach, reach)}) * 40 / reach;
            corner = round % 4 == 0 ? make.point(40) : on_grid;
        }
        const std::vector<Polygon> pieces = split_polygon(outline);
        for (int sample = 0; sample < 60; ++sample) {
            const Vec2 point = make.point(42);
            ASSERT_EQ(holders(pieces, point), encloses(outline, point) ? 1 : 0) << round;
        }
    }
}

TEST(Split, ACombGivesAPieceForEachToothAndAFewMore) {
    constexpr int teeth = 2000;
    std::vector<Vec2> outline{{-1, 2 * teeth}, {-1, 0}};
    for (int i = 0; i < teeth; ++i) {
        for (const Size corner : {Size{0, 2 * i}, {i + 1, 2 * i}, {i + 1, 2 * i + 1}, {0, 2 * i + 1}})
            outline.push_back(to_vec2(corner));
    }
    outline.push_back({0, 2 * teeth});
    double total = 0;
    const std::vector<Polygon> pieces = split_polygon(outline);
    for (const Polygon& piece : pieces) total += area(piece.points());
    EXPECT_EQ(total, 2 * teeth + teeth * (teeth + 1) / 2);
    EXPECT_LE(pieces.size(), teeth + 2U);
}

TEST(Split, KeepsASmallConvexOutlineWholeAndRefusesBadOnes) {
    const std::vector<Vec2> triangle{{0, 0}, {4, 0}, {0, 3}};
    EXPECT_EQ(split_polygon(triangle), (std::vector<Polygon>{{{Vec2{0, 0}, {4, 0}, {0, 3}}, 3}}));
    EXPECT_TRUE(split_polygon(std::vector<Vec2>{{0, 0}, {1, 1}, {2, 2}}).empty());
    EXPECT_TRUE(split_polygon(std::vector<Vec2>{{0, 0}, {not_a_number, 1}, {2, 0}}).empty());
    EXPECT_TRUE(split_ellipse({{0, 0}, {infinite, 1}}).empty());
}

TEST(Split, AnEllipseIsRightToAQuarterOfAPixel) {
    for (const Vec2 radii : {Vec2{4, 4}, {50, 20}, {30, 900}}) {
        const std::vector<Polygon> pieces = split_ellipse({-radii, radii});
        for (int degrees = 1; degrees < 360; degrees += 5) {
            const Vec2 rim = radii * unit_vector(degrees);
            const Vec2 outward = normalized(Vec2{radii.y, radii.x} * unit_vector(degrees));
            EXPECT_EQ(holders(pieces, rim - outward * 0.26F), 1);
            EXPECT_EQ(holders(pieces, rim + outward * 0.01F), 0);
        }
    }
}

TEST(Split, APolylineIsAThinWallAndStaysOpen) {
    const std::vector<Vec2> line{{0, 0}, {10, 0}, {10, 0}, {10, 10}, {0, 20}, {-10, 10}, {-10, 4}};
    const std::vector<Polygon> pieces = split_polyline(line, 1);
    double total = 0;
    for (const Polygon& piece : pieces) total += area(piece.points());
    EXPECT_EQ(total, 11 + 11 + 21 + 21 + 7);
    for (const Vec2 on : {Vec2{5, 0.4F}, {10.4F, 5}, {5, 15.9F}, {-5, 14.1F}})
        EXPECT_EQ(holders(pieces, on), 1);
    for (const Vec2 off : {Vec2{5, 0.6F}, {0, 10}, {-5, 2}}) EXPECT_EQ(holders(pieces, off), 0);
}

}  // namespace
}  // namespace assetrt::test
