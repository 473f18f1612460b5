// Attachments, swept contacts, tags, pausing and the camera's shake and dead zone.

#include <set>

#include "runtime/scene/terrace.h"

namespace assetrt {
namespace {

using Ties = Terrace;

TEST_F(Ties, AChildIsAtItsPointInTheSameStepAndFollowsFlips) {
    const ObjectId dot = put("dot.png");
    const ObjectId hero = put("blink.ani", {.position = {100, 50}, .direction = {1, 0}, .speed = 40});
    EXPECT_EQ(scene.attach(dot, hero, "hand").error().message, "object 2 has no point named 'hand'");
    ASSERT_TRUE(scene.attach(dot, hero, "tip"));
    EXPECT_EQ(scene.attachment(dot).parent, hero);
    scene.update(0.25F);
    EXPECT_EQ(scene.box(dot).center(), (Vec2{142, 54}));

    scene.edit(dot).rotation = 90;
    scene.update(0);
    scene.edit(hero).flip_x = true;
    scene.update(0);
    EXPECT_EQ(scene.box(dot).center(), (Vec2{110, 54}));
    EXPECT_TRUE(scene.object(dot).flip_x);
    EXPECT_EQ(scene.object(dot).rotation, -90);

    scene.move(hero, {0, 5});
    EXPECT_EQ(scene.box(dot).center(), (Vec2{110, 59}));
    scene.detach(dot);
    scene.free(hero);
    scene.update(0);
    EXPECT_EQ(scene.box(dot).center(), (Vec2{110, 59}));
}

TEST_F(Ties, WithNoPointAChainKeepsItsPlacesAndTurnsAndIsFreedWithItsRoot) {
    const ObjectId tip = put("dot.png", {.position = {47, 7}});
    const ObjectId arm = put("block.png", {.position = {16, 0}, .collidable = true, .solid = true});
    const ObjectId root = put("block.png", {.collidable = true});
    ASSERT_TRUE(scene.attach(tip, arm) && scene.attach(arm, root));
    EXPECT_EQ(scene.attach(root, tip).error().code, ErrorCode::invalid_argument);
    EXPECT_EQ(scene.object(tip).position, (Vec2{47, 7}));
    EXPECT_FALSE(scene.move(root, {10, 0}).blocked());
    scene.edit(root).spin = 90;
    scene.update(1);
    EXPECT_EQ(scene.box(tip).center(), (Vec2{18, 48}));
    EXPECT_EQ(scene.object(tip).rotation, 90);
    scene.teleport(root, {0, 100});
    EXPECT_EQ(scene.box(tip).center(), (Vec2{8, 148}));
    scene.free(root);
    EXPECT_TRUE(scene.objects().empty());
}

TEST(Angles, AnAngleIsFoundFromItsDirection) {
    EXPECT_EQ(std::tuple(angle_of({0, 3}), angle_of({-2, -2}), angle_of({-0.0F, 0})),
              std::tuple(90, -135, 0));
}

TEST_F(Ties, AChildGlidesWithItsParentAndHasNoContactWithIt) {
    const ObjectId child = put("dot.png", {.position = {4, 4}, .collidable = true});
    const ObjectId parent = put("block.png", {.direction = {1, 0}, .speed = 10, .collidable = true});
    ASSERT_TRUE(scene.attach(child, parent));
    for (const float x : {9.0F, 19.0F}) {
        scene.update(1);
        EXPECT_EQ(quads({.size = {100, 100}, .alpha = 0.5F}).at(0).transform.origin.x, x);
        EXPECT_TRUE(scene.contacts().empty());
    }
}

TEST_F(Ties, ASweptBulletMeetsThinTargetsAndSaysWhichCameFirst) {
    build({"    H"});
    put("wall.png", {.position = {52, 0}, .collidable = true});
    put("wall.png", {.position = {27, 0}, .collidable = true});
    put("wall.png", {.position = {102, 0}, .collidable = true, .solid = true});
    put("dot.png", {.position = {0, 8}, .direction = {1, 0}, .speed = 200, .collidable = true});
    const ObjectId swept =
        put("dot.png",
            {.position = {0, 2}, .direction = {1, 0}, .speed = 200, .collidable = true, .swept = true});
    scene.update(1);
    ASSERT_EQ(scene.contacts().size(), 2U);
    EXPECT_EQ(scene.contacts()[0].time, 0.25F);
    EXPECT_EQ(scene.contacts()[1].time, 0.5F);
    ASSERT_EQ(scene.tile_contacts().size(), 1U);
    EXPECT_EQ(scene.tile_contacts()[0].object, swept);
    scene.update(1);
    for (const Contact& contact : scene.contacts()) EXPECT_EQ(contact.phase, Contact::Phase::end);
    EXPECT_EQ(scene.tile_contacts()[0].phase, Contact::Phase::end);
}

TEST_F(Ties, ASweptObjectMeetsWhatCrossesItsWayAtTheSameTime) {
    put("dot.png",
        {.position = {-50, 0}, .direction = {1, 0}, .speed = 100, .collidable = true, .swept = true});
    const ObjectId in_time =
        put("dot.png", {.position = {0, -50}, .direction = {0, 1}, .speed = 100, .collidable = true});
    put("dot.png", {.position = {20, -10}, .direction = {0, 1}, .speed = 100, .collidable = true});
    scene.update(1);
    ASSERT_EQ(scene.contacts().size(), 1U);
    EXPECT_EQ(scene.contacts()[0].b, in_time);
}

TEST_F(Ties, AnObjectPlaysAnyPartOfItsFileWithNoClips) {
    const ObjectId hero = put("hero.ani#idle");
    ASSERT_TRUE(scene.play(hero, "swing"));
    EXPECT_EQ(scene.art(hero), art_named("hero.ani#swing"));
    EXPECT_EQ(scene.play(hero, "fly").error().code, ErrorCode::not_found);
}

TEST_F(Ties, APausedSceneStandsStillAndIsDrawn) {
    const ObjectId mover = put("blink.ani", {.direction = {1, 0}, .speed = 100, .user = -7});
    scene.update(0.05F);
    scene.settings().paused = true;
    scene.update(0.1F);
    EXPECT_EQ(scene.frame(mover).name, "a");
    EXPECT_EQ(quads({.size = {100, 100}, .alpha = 0.3F}).at(0).transform.origin.x, 5);
    scene.settings().paused = false;
    scene.update(0.05F);
    EXPECT_EQ(scene.object(mover).position.x, 10);
    EXPECT_EQ(scene.object(scene.clone(mover)).user, -7);
}

TEST_F(Ties, ACameraFollowsOnlyWhatLeavesItsDeadZone) {
    const ObjectId hero = put("block.png");
    scene.camera() = {.follow = hero, .dead_zone = {40, 20}};
    scene.update(dt);
    scene.move(hero, {19, -9});
    scene.update(dt);
    EXPECT_EQ(scene.camera().position, (Vec2{8, 8}));
    scene.move(hero, {11, -6});
    scene.update(dt);
    EXPECT_EQ(scene.camera().position, (Vec2{18, 3}));
}

TEST_F(Ties, OnWholePixelsWhatACameraFollowsDoesNotJitter) {
    const ObjectId hero = put("wall.png", {.direction = {1, 0}, .speed = 17});
    scene.camera().follow = hero;
    std::set<float> columns;
    for (int i = 0; i < 40; ++i) {
        scene.update(dt);
        const float scroll = scene.view_transform(layer, {.size = {100, 100}, .whole_pixels = true}).origin.x;
        ASSERT_EQ(scroll, std::round(scroll));
        columns.insert(std::round(scene.object(hero).position.x) + scroll);
    }
    EXPECT_EQ(columns, std::set{50.0F});
}

TEST_F(Ties, AShakeGetsPastLagAndBoundsAndFadesToNothing) {
    scene.camera() = {.bounds = Box{{}, {100, 100}}, .follow = put("block.png"), .lag = 5};
    scene.shake(6, 0.5F);
    scene.shake(1, 9);
    float widest = 0;
    for (int i = 0; i < 31; ++i) {
        scene.update(dt);
        widest = std::max(widest, std::abs(scene.view_transform(layer, {{100, 100}}).origin.x));
    }
    EXPECT_GT(widest, 4);
    EXPECT_LE(widest, 6);
    EXPECT_EQ(scene.view_transform(layer, {{100, 100}}), Transform{});
}

TEST_F(Ties, TheLevelsRectangleLeavesOutBackdrops) {
    scene.add_texture(scene.add_layer({.parallax = {0.5F, 1}}),
                      {.sprite = sprite_named("block.png"), .scale = {99, 99}});
    scene.add_texture(layer, {.sprite = sprite_named("wide.png"), .position = {-300, 0}, .repeat_x = true});
    put("block.png", {.position = {200, 0}});
    EXPECT_EQ(scene.level_bounds(), (Box{{200, 0}, {216, 16}}));
    build({"#  ", "  #"});
    EXPECT_EQ(scene.level_bounds(), (Box{{}, {48, 32}}));
}

}  // namespace
}  // namespace assetrt
