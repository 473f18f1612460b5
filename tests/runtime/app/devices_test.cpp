#include "app/devices.h"

#include <gtest/gtest.h>

#include "assetrt/download.h"

namespace assetc::test {
namespace {

TEST(Touches, AFingerKeepsItsPlaceAndNoTapIsLost) {
    assetrt::app::Touches touches;
    assetrt::Input input;
    touches.press(70, input);
    touches.press(-3, input);
    touches.move(70, {1, 2}, input);
    touches.lift(70, input);
    touches.press(71, input);
    touches.move(-3, {5, 6}, input);
    const auto& fingers = input.fingers;
    EXPECT_TRUE(fingers[0].pressed && fingers[0].released && !fingers[0].down);
    EXPECT_EQ(fingers[0].position, (assetrt::Vec2{1, 2}));
    EXPECT_EQ(fingers[1].position, (assetrt::Vec2{5, 6}));
    EXPECT_TRUE(fingers[2].pressed);

    input.end_step();
    touches.press(72, input);
    EXPECT_TRUE(fingers[0].pressed && !fingers[0].released);
    EXPECT_TRUE(fingers[1].down && !fingers[1].pressed);
}

TEST(Touches, AnEleventhFingerIsPassedOver) {
    assetrt::app::Touches touches;
    assetrt::Input input;
    for (int id = 0; id < 11; ++id) touches.press(id, input);
    touches.move(10, {9, 9}, input);
    touches.lift(10, input);
    for (const assetrt::Finger& finger : input.fingers)
        EXPECT_TRUE(finger.down && finger.position == assetrt::Vec2{});
}

TEST(Download, OnADesktopIsDoneAtOnceAndNamesAMissingFile) {
    const assetrt::Download missing("no such.apak");
    EXPECT_TRUE(missing.done());
    const auto pack = missing.open();
    ASSERT_FALSE(pack);
    EXPECT_TRUE(pack.error().message.starts_with("no such.apak: "));
}

}  // namespace
}  // namespace assetc::test
