#include <array>
#include <cmath>

#include "runtime/scene/stage.h"

namespace assetrt {
namespace {

TEST(Animator, PlaysFramesInTheOrderOfItsPlayback) {
    const std::array<Frame, 3> frames{{{.ms = 100}, {.ms = 100}, {.ms = 100}}};
    struct Case {
        Playback playback;
        int repeat;
        std::string shown;  // A dot once it has finished.
    };
    for (const Case& each :
         {Case{Playback::loop, 0, "012012012"}, Case{Playback::loop, 2, "012012..."},
          Case{Playback::once, 0, "012......"}, Case{Playback::ping_pong, 0, "012101210"},
          Case{Playback::ping_pong, 1, "012......"}, Case{Playback::ping_pong, 3, "0121012.."}}) {
        const Animation animation{.frames = frames, .playback = each.playback, .repeat = each.repeat};
        Animator animator(animation);
        std::string shown;
        for (std::size_t i = 0; i < each.shown.size(); ++i) {
            shown += animator.finished() ? '.' : static_cast<char>('0' + animator.frame_index());
            Animator sought(animation);
            sought.seek(0.1 * static_cast<double>(i));
            EXPECT_EQ(sought.changes(), animator.changes());
            EXPECT_EQ(sought.finished(), animator.finished());
            animator.advance(0.1F);
        }
        EXPECT_EQ(shown, each.shown);
    }
}

TEST(Animator, KeepsTimeWithAFixedStepDespiteRounding) {
    const std::vector<Frame> frames(7, Frame{.ms = 1000.0F / 12});
    const Animation animation{.frames = frames};
    Animator animator(animation);
    for (std::size_t tick = 1; tick <= 6000; ++tick) {
        animator.advance(1.0F / 60);
        ASSERT_EQ(animator.frame_index(), tick / 5 % 7) << tick;
    }
}

TEST(Animator, JumpsOverAnyAmountOfTime) {
    const std::array<Frame, 2> frames{{{.ms = 100}, {.ms = 400}}};
    const Animation animation{.frames = frames};
    Animator animator(animation);
    animator.advance(1e8 + 0.25);
    EXPECT_EQ(animator.changes(), 400'000'001U);
    for (const double odd : {-1.0, double{NAN}, double{INFINITY}}) animator.advance(odd);
    EXPECT_EQ(animator.changes(), 400'000'001U);
    animator.advance(1e300);
    EXPECT_LT(animator.frame_index(), 2U);
}

class Animations : public Stage {
protected:
    std::string events_after(float seconds) {
        scene.update(seconds);
        std::string text;
        for (const AnimationEvent& event : scene.animation_events()) {
            const bool finished = event.kind == AnimationEvent::Kind::finished;
            text += finished ? "end " : std::to_string(event.frame) + std::string(event.frame_name) + " ";
        }
        return text;
    }
};

TEST_F(Animations, ReportEveryFrameEnteredAndTheEndOnce) {
    const ObjectId object = put("blink.ani");
    EXPECT_EQ(events_after(0.05F), "0a ");
    EXPECT_EQ(scene.animation_events().front().object, object);
    EXPECT_EQ(events_after(0.01F), "");
    EXPECT_EQ(events_after(0.25F), "1gap 2c 0a ");
    ASSERT_TRUE(scene.play(object, art_named("hero.ani#swing")));
    EXPECT_EQ(events_after(0.15F), "0 1 ");
    EXPECT_EQ(events_after(5), "end ");
    EXPECT_EQ(events_after(5), "");
    EXPECT_EQ(scene.frame(object).sprite, sprite_named("wide.png"));
}

TEST_F(Animations, PauseSpeedUpAndSeek) {
    const ObjectId object = put("blink.ani", {.paused = true});
    scene.update(0.15F);
    EXPECT_EQ(scene.frame(object).name, "a");
    scene.edit(object).paused = false;
    scene.edit(object).animation_speed = 4;
    scene.update(0.06F);
    EXPECT_EQ(scene.frame(object).name, "c");
    scene.seek(object, 0.3);
    EXPECT_EQ(quads().at(0).sprite, sprite_named("block.png"));
}

TEST_F(Animations, PlayByNameCarriesOnIfTheClipIsShowing) {
    const std::array<Clip, 2> clips{{{"", art_named("hero.ani#swing")}, {"flash", art_named("blink.ani")}}};
    const ObjectId object = scene.spawn(layer, {}, {}, {.clips = clips});
    EXPECT_EQ(scene.art(object), clips[0].art);
    ASSERT_TRUE(scene.play(object, "flash"));
    scene.update(0.25F);
    ASSERT_TRUE(scene.play(object, "flash"));
    EXPECT_EQ(scene.animator(object).frame_index(), 2U);

    EXPECT_EQ(scene.play(object, "fly").error().message, "object 1 has no clip named 'fly'");
    EXPECT_EQ(scene.play(object, AnimationId{99}).error().code, ErrorCode::not_found);
    ASSERT_TRUE(scene.play(object, "swing"));
    EXPECT_EQ(scene.animator(object).frame_index(), 0U);
}

TEST_F(Animations, ATransparentFrameKeepsItsTimeAndMeetsNothing) {
    for (const Collider collider :
         {Collider::box, Collider::obb, Collider::circle, Collider::polygon, Collider::mask}) {
        const ObjectId blinking = put("blink.ani", {.collidable = true}, {.collider = collider});
        const ObjectId block = put("block.png", {.position = {4, 4}, .collidable = true});
        scene.update(0.05F);
        EXPECT_EQ(scene.contacts().back().phase, Contact::Phase::begin);
        scene.update(0.1F);
        EXPECT_EQ(scene.contacts().back().phase, Contact::Phase::end);
        EXPECT_TRUE(scene.shapes(blinking).empty());
        EXPECT_EQ(quads().size(), 1U);
        scene.update(0.06F);
        EXPECT_EQ(scene.contacts().back().phase, Contact::Phase::begin);
        scene.free(blinking);
        scene.free(block);
        scene.update(0);
    }
}

TEST_F(Animations, HitBoxesAndPointsFollowTheFrameAndItsMirroring) {
    const ObjectId object = put("blink.ani", {.position = {100, 50}});
    EXPECT_FALSE(scene.hit_box(object, "blade"));
    scene.update(0.2F);
    EXPECT_EQ(scene.hit_box(object, "blade"), (Box{{120, 52}, {132, 56}}));
    scene.edit(object).flip_x = true;
    EXPECT_EQ(scene.hit_box(object, "blade"), (Box{{100, 52}, {112, 56}}));
    EXPECT_EQ(scene.point(object, "tip"), (Vec2{100, 54}));
}

}  // namespace
}  // namespace assetrt
