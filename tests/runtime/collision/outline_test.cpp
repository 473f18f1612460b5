#include "cook/outline.h"

#include <algorithm>

#include "brute_force.h"

namespace assetrt::test {
namespace {

std::vector<Vec2> pixel_corners(const Mask& mask) {
    std::vector<Vec2> corners;
    for (int y = 0; y <= mask.bounds.bottom(); ++y) {
        for (int x = 0; x <= mask.bounds.right(); ++x) {
            if (mask.is_solid(x, y) || mask.is_solid(x - 1, y) || mask.is_solid(x, y - 1) ||
                mask.is_solid(x - 1, y - 1)) {
                corners.push_back(to_vec2({x, y}));
            }
        }
    }
    return corners;
}

TEST(Outline, OfARectangleIsExactAndOfNothingIsEmpty) {
    Maker make;
    const Outline outline =
        assetc::outline_of(make.mask({8, 9}, [](int x, int y) { return x >= 2 && y >= 1; }));
    EXPECT_EQ(outline.circle, (Circle{{5, 5}, 5}));
    EXPECT_EQ(outline.hull, (Polygon{{Vec2{8, 1}, {8, 9}, {2, 9}, {2, 1}}, 4}));
    EXPECT_EQ(assetc::outline_of({}).hull.count, 0);
}

TEST(Outline, OfADiscIsNearlyARegularOctagon) {
    Maker make;
    const Mask disc =
        make.mask({200, 200}, [](int x, int y) { return std::hypot(x - 99.5, y - 99.5) < 100; });
    EXPECT_NEAR(area(assetc::outline_of(disc).hull.points()), 8 * 100 * 100 * (std::sqrt(2) - 1), 900);
}

TEST(Outline, EnclosesEveryPixelAndNoSmallerCircleDoes) {
    Maker make;
    for (int round = 0; round < 60; ++round) {
        const Size frame{make.whole(3, 140), make.whole(3, 30)};
        const Mask mask = make.mask(frame, [&](int x, int y) {
            return (x == 1 && y == 1) ||
                   (std::hypot(2.0 * x / frame.width - 1, 2.0 * y / frame.height - 1) < 1 &&
                    make.whole(0, round) == 0);
        });
        const auto [circle, hull] = assetc::outline_of(mask);
        EXPECT_EQ(bounds(hull), to_box(mask.bounds));
        std::vector<double> angles;
        for (const Vec2 corner : pixel_corners(mask)) {
            for (int i = 0; i < hull.count; ++i) {
                const Vec2 edge = normalized(hull.corners[(i + 1) % hull.count] - hull.corners[i]);
                ASSERT_GT(cross(edge, corner - hull.corners[i]), -1e-4) << round;
            }
            const double x = double{corner.x} - circle.center.x;
            const double y = double{corner.y} - circle.center.y;
            ASSERT_LE(std::hypot(x, y), circle.radius) << round;
            if (std::hypot(x, y) > circle.radius - 1e-3) angles.push_back(std::atan2(y, x));
        }
        // A circle is the smallest just if no half of it is free of the points.
        ASSERT_GE(angles.size(), 2U);
        std::sort(angles.begin(), angles.end());
        angles.push_back(angles[0] + 2 * std::acos(-1));
        for (std::size_t i = 1; i < angles.size(); ++i) ASSERT_LT(angles[i] - angles[i - 1], 3.142) << round;
    }
}

}  // namespace
}  // namespace assetrt::test
