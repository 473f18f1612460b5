#include "assetrt/geometry.h"

#include <gtest/gtest.h>

#include <limits>
#include <numbers>

namespace assetrt {
namespace {

TEST(Geometry, UnitVectorsAgreeWithTheCLibraryAndAreExactAtRightAngles) {
    for (int tenths = -7200; tenths <= 7200; tenths += 7) {
        const float degrees = static_cast<float>(tenths) / 10;
        const double radians = degrees * std::numbers::pi / 180;
        EXPECT_NEAR(unit_vector(degrees).x, std::cos(radians), 1e-7);
        EXPECT_NEAR(unit_vector(degrees).y, std::sin(radians), 1e-7);
    }
    EXPECT_EQ(unit_vector(90), (Vec2{0, 1}));
    EXPECT_EQ(unit_vector(-180), (Vec2{-1, 0}));
    EXPECT_EQ(unit_vector(std::numeric_limits<float>::infinity()), (Vec2{1, 0}));
}

TEST(Geometry, AFrameTurnsClockwiseAboutItsPivot) {
    const Transform placed = place({100, 200}, {10, 5}, {2, 1}, 90);
    EXPECT_EQ((placed * Vec2{10, 5}), (Vec2{110, 205}));
    EXPECT_EQ((placed * Vec2{11, 5}), (Vec2{110, 207}));
    EXPECT_EQ((inverse(placed) * Vec2{110, 207}), (Vec2{11, 5}));
    EXPECT_EQ((placed * Box{{0, 0}, {20, 10}}), (Box{{105, 185}, {115, 225}}));
}

TEST(Geometry, BoxesThatOnlyTouchDoNotOverlap) {
    EXPECT_FALSE(overlaps(Box{{0, 0}, {64, 64}}, Box{{64, 0}, {70, 64}}));
    EXPECT_TRUE(overlaps(Box{{0, 0}, {64, 64}}, Box{{63.5F, 0}, {70, 64}}));
}

}  // namespace
}  // namespace assetrt
