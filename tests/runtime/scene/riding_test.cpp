// Lifts and crates.

#include <cmath>

#include "runtime/scene/terrace.h"

namespace assetrt {
namespace {

using Riding = Terrace;

TEST_F(Riding, ARiderStaysOnItsLiftHoweverThatIsMoved) {
    for (int trial = 0; trial < 24; ++trial) {
        const Vec2 start{between(-3000, 3000), between(-3000, 3000)};
        const ObjectId lift = slab(Box{{0, 0}, {48, 8}} + start, {.one_way = one_in(2), .carries = true});
        const ObjectId crate = slab(Box{{30, -12}, {42, 0}} + start, {.pushable = true});
        Character rider = stand(start + Vec2{10, 0});
        Character on_crate = stand(start + Vec2{36, -12});
        scene.edit(rider.id).solid = scene.edit(on_crate.id).solid = one_in(2);
        scene.walk(crate, {});
        step(rider);
        step(on_crate);
        Vec2 way;
        for (int i = 0; i < 150; ++i) {
            if (i % 10 == 0) way = Vec2{between(-1, 1), between(-1, 1)} * (one_in(4) ? 40.0F : 3.0F);
            if (trial % 3 == 0) scene.edit(lift).position += way;
            if (trial % 3 == 1) scene.move(lift, way);
            if (trial % 3 == 2) scene.edit(lift).direction = way;
            if (trial % 3 == 2) scene.edit(lift).speed = length(way) / dt;
            if (one_in(2)) scene.update(dt);
            ASSERT_EQ(step(rider).ground.object, lift) << trial << " " << i;
            ASSERT_EQ(step(on_crate).ground.object, crate) << trial << " " << i;
            ASSERT_FALSE(rider.last.crushed || on_crate.last.crushed);
            scene.update(dt);
            const Vec2 deck = scene.object(lift).position;
            ASSERT_LT(length(feet(rider) - deck - Vec2{10, 0}), 0.05F) << trial << " " << i;
            ASSERT_LT(length(feet(on_crate) - deck - Vec2{36, -12}), 0.05F) << trial << " " << i;
            ASSERT_TRUE(scene.contacts().empty()) << trial << " " << i;
        }
        for (const ObjectId each : {lift, crate, rider.id, on_crate.id}) scene.free(each);
    }
}

TEST_F(Riding, ARiderIsDrawnInStepWithItsLift) {
    const ObjectId rider = put("block.png", {.position = {0, 24}, .collidable = true});
    put("wide.png", {.position = {0, 40},
                     .direction = {0, -1},
                     .speed = 8,
                     .collidable = true,
                     .solid = true,
                     .carries = true});
    scene.walk(rider, {});
    for (int i = 1; i <= 2; ++i) {
        scene.update(1);
        const auto drawn = quads({.size = {100, 100}, .alpha = 0.5F});
        EXPECT_EQ(drawn.at(0).transform.origin.y, static_cast<float>(28 - 8 * i));
        EXPECT_EQ(drawn.at(1).transform.origin.y, static_cast<float>(44 - 8 * i));
    }
}

TEST_F(Riding, ALiftPushesWhatMovesAndCrushesItAgainstAWall) {
    build({"#     #", "#     #", "#######"});
    const ObjectId ram = slab({{20, 4}, {36, 32}}, {.carries = true});
    const ObjectId coin = put("dot.png", {.position = {50, 20}, .collidable = true});
    Character hero = stand({60, 32});
    step(hero);
    for (int x = 21; x <= 70; ++x) {
        scene.edit(ram).position.x = static_cast<float>(x);
        ASSERT_FALSE(step(hero).crushed);
        ASSERT_NEAR(feet(hero).x, static_cast<float>(std::max(60, x + 21)), 0.01);
    }
    scene.edit(ram).position.x += 1;
    EXPECT_TRUE(step(hero).crushed);
    EXPECT_EQ(feet(hero), (Vec2{91, 32}));
    EXPECT_EQ(scene.object(coin).position, (Vec2{50, 20}));
    scene.edit(ram).position.x -= 1;
    EXPECT_FALSE(step(hero).crushed);
}

TEST_F(Riding, ACeilingCrushesARiderUnlessTheLiftIsOneWay) {
    build({"######"});
    for (const bool one_way : {false, true}) {
        const ObjectId lift = slab({{0, 40}, {64, 48}}, {.one_way = one_way, .carries = true});
        Character hero = stand({32, 40});
        step(hero);
        scene.move(lift, {0, -14});
        EXPECT_EQ(feet(hero).y, 30);
        EXPECT_EQ(step(hero).crushed, !one_way);
        scene.free(lift);
        scene.free(hero.id);
    }
}

TEST_F(Riding, TwoLiftsDoNotCarryTwiceAndTeleportsAndClonesCarryNothing) {
    const ObjectId left = slab({{0, 0}, {16, 8}}, {.direction = {1, 0}, .speed = 60, .carries = true});
    const ObjectId right = slab({{18, 0}, {34, 8}}, {.direction = {1, 0}, .speed = 60, .carries = true});
    Character hero = stand({17, 0});
    for (int i = 0; i < 20; ++i) {
        step(hero);
        scene.update(dt);
    }
    EXPECT_NEAR(feet(hero).x, 37, 0.01);
    const Vec2 before = feet(hero);
    scene.edit(scene.clone(left)).position = {0, -200};
    scene.teleport(left, {0, -100});
    scene.teleport(right, {50, -100});
    scene.update(dt);
    EXPECT_EQ(feet(hero), before);
}

TEST_F(Riding, CratesArePushedInARowUpASlopeUntilAWallStopsThem) {
    build({"            #", "     ab######", "#############"});
    const ObjectId near = slab({{30, 20}, {42, 32}}, {.pushable = true});
    const ObjectId far = slab({{50, 20}, {62, 32}}, {.pushable = true});
    Character hero = stand({10, 32});
    for (int i = 0; i < 76; ++i) ASSERT_NEAR(step(hero, 2).moved.x, 2, 0.01) << i;
    for (int i = 0; i < 5; ++i) step(hero, 2);
    EXPECT_TRUE(hero.last.hit_wall && hero.last.grounded);
    EXPECT_NEAR(feet(hero).x, 163, 0.01);
    EXPECT_LT(length(scene.object(near).position - Vec2{168, 4}), 0.01F);
    EXPECT_EQ(scene.object(far).position, (Vec2{180, 4}));
}

TEST_F(Riding, MovePushesACrateInAnyDirectionAndOnlyIfItIsPushable) {
    const ObjectId crate = slab({{-8, 10}, {8, 26}}, {});
    const ObjectId hero = stand({0, 0}).id;
    EXPECT_EQ(scene.move(hero, {0, 15}).moved.y, 10);
    scene.edit(crate).pushable = true;
    EXPECT_TRUE(scene.move(hero, {0, 5}, OnHit::stop).blocked());
    EXPECT_FALSE(scene.move(hero, {0, 5}).blocked());
    EXPECT_EQ(scene.object(crate).position, (Vec2{-8, 15}));
}

TEST_F(Riding, SeenFromAboveACrateTakesNothingAlong) {
    const ObjectId crate = slab({{0, 0}, {16, 16}}, {.pushable = true});
    const ObjectId beside = slab({{0, -16}, {16, 0}}, {.pushable = true});
    EXPECT_FALSE(scene.move(stand({-5, 15}).id, {6, 0}).blocked());
    EXPECT_EQ(scene.object(crate).position, (Vec2{6, 0}));
    EXPECT_EQ(scene.object(beside).position, (Vec2{0, -16}));
}

TEST_F(Riding, NothingIsPushedIntoAWallInRandomLevels) {
    for (int level = 0; level < 10; ++level) {
        std::vector<std::string> rows(8, std::string(12, '#'));
        for (std::size_t y = 1; y < 7; ++y) {
            for (std::size_t x = 1; x < 11; ++x)
                rows[y][x] = y > 2 && one_in(5) ? "#/\\_"[random() % 4] : ' ';
        }
        build(rows);
        const ObjectId lift = slab({{60, 60}, {100, 70}}, {.carries = true});
        std::vector<Character> all;
        for (int i = 0; i < 7; ++i) {
            all.push_back(stand({30 + 20 * static_cast<float>(i), 40}));
            scene.edit(all.back().id).solid = i > 1;
            scene.edit(all.back().id).pushable = i > 3;
        }
        Vec2 goal;
        for (int i = 0; i < 200; ++i) {
            if (i % 25 == 0) goal = {between(0, 160), between(0, 120)};
            scene.edit(lift).position += (goal - scene.object(lift).position) * 0.06F;
            for (Character& who : all) step(who, scene.object(who.id).pushable ? 0 : between(-4, 4));
            scene.update(dt);
            for (const Character& who : all) {
                const Box body = scene.body(who.id);
                ASSERT_TRUE(scene.query(shrunk(body, 0.999F), {.categories = 0}).empty())
                    << level << " " << i;
                ASSERT_TRUE(contains(Box{{16, 16}, {176, 112}}, body.center())) << level << " " << i;
            }
        }
        for (const ObjectId each : scene.objects()) scene.free(each);
    }
}

}  // namespace
}  // namespace assetrt
