#include <algorithm>
#include <cmath>

#include "runtime/scene/terrace.h"

namespace assetrt {
namespace {

using Walking = Terrace;

const std::vector<std::string> hills{R"(#                       #)",  //
                                     R"(#    /##\               #)",  //
                                     R"(#   /####\     ab#cd    #)",  //
                                     R"(#  /######\  ab#####cd  #)",  //
                                     R"(#########################)"};

TEST_F(Walking, StandsStillOnASlope) {
    build(hills);
    Character hero = stand({67, 0});
    while (!step(hero).grounded) {
    }
    const Vec2 landed = feet(hero);
    EXPECT_EQ(landed.x, 67);
    EXPECT_NEAR(landed.y, 40, 1e-4) << "its right foot, at 72, is half way up the second tile";
    for (int i = 0; i < 120; ++i) ASSERT_TRUE(step(hero).grounded);
    EXPECT_EQ(feet(hero), landed);
    EXPECT_EQ(hero.last.ground, (Target{Target::Kind::tile, layer, {}, {4, 2}}));
    EXPECT_NEAR(hero.last.ground_normal.x, -std::sqrt(0.5F), 1e-6);
}

TEST_F(Walking, KeepsToTheGroundAndItsSpeedOverHillsAndSeams) {
    for (const Vec2 origin : {Vec2{}, Vec2{-20000, 30000}}) {
        build(hills, origin);
        for (const float speed : {0.25F, 1.0F, 1.703125F, 4.0F, 11.0F}) {
            Character hero = stand(origin + Vec2{24, 64});
            for (const float way : {speed, -speed}) {
                for (int i = 0; i < static_cast<int>(350 / speed); ++i) {
                    const Walk walk = step(hero, way);
                    ASSERT_TRUE(walk.grounded && !walk.hit_wall) << speed << " at " << feet(hero).x;
                    ASSERT_EQ(walk.moved.x, way) << speed << " at " << feet(hero).x;
                    ASSERT_TRUE(scene.query(scene.body(hero.id), {.ignore = hero.id}).empty());
                }
            }
            EXPECT_NEAR(feet(hero).y, origin.y + 64, 0.005);
            scene.free(hero.id);
        }
    }
}

TEST_F(Walking, NeitherClimbsNorStandsOnWhatIsTooSteep) {
    build({"     S#", "     s#", "#######"});
    Character hero = stand({40, 32});
    for (int i = 0; i < 60; ++i) ASSERT_TRUE(step(hero, 2).grounded);
    EXPECT_EQ(feet(hero), (Vec2{75, 32}));
    EXPECT_TRUE(hero.last.hit_wall);

    // This is the very corner at which the two tiles of the slope meet.
    scene.teleport(hero.id, {83, 16});
    EXPECT_FALSE(step(hero).grounded);
    for (int i = 0; i < 60; ++i) step(hero);
    EXPECT_NEAR(feet(hero).x, 75, 0.01);
    EXPECT_EQ(feet(hero).y, 32);

    for (int i = 0; i < 15; ++i) ASSERT_TRUE(step(hero, 2, {.max_slope = 70}).grounded);
    EXPECT_EQ(feet(hero).y, 0);
}

TEST_F(Walking, ClimbsAStepOnlyIfItIsLowAndThereIsRoom) {
    build({"      #", "  _   _", "#######"});
    Character hero = stand({10, 32});
    for (int i = 0; i < 30; ++i) step(hero, 1, {.step_height = 2});
    EXPECT_EQ(feet(hero), (Vec2{27, 32}));
    EXPECT_EQ(step(hero, 1).moved, (Vec2{1, -3}));
    for (int i = 0; i < 90; ++i) ASSERT_TRUE(step(hero, 1).grounded);
    EXPECT_EQ(feet(hero), (Vec2{91, 32}));
}

TEST_F(Walking, JumpsHitCeilingsAndLeaveTheGround) {
    build({"###", "   ", "###"});
    Character hero = stand({24, 32});
    const Walk up = scene.walk(hero.id, {1, -1});
    EXPECT_FALSE(up.grounded || up.blocked());
    const Walk bump = scene.walk(hero.id, {1, -5});
    EXPECT_TRUE(bump.hit_ceiling && bump.blocked_towards({0, -1}));
    EXPECT_EQ(feet(hero), (Vec2{26, 30}));
    EXPECT_EQ(scene.walk(hero.id, {NAN, 1}).moved, Vec2{});
}

TEST_F(Walking, ClimbsAMaskAsStairs) {
    slab({{-100, 11}, {100, 20}}, {});
    put("ell.png", {.collidable = true, .solid = true}, {.collider = Collider::mask});
    Character hero = stand({30, 11}, {2, 6});
    for (int i = 0; i < 40; ++i) ASSERT_TRUE(step(hero, -1).grounded);
    EXPECT_EQ(feet(hero), (Vec2{7, 8}));
}

TEST_F(Walking, LedgesHoldOnlyFromAboveAndEachCharacterDropsOnItsOwn) {
    build({"", "", " == ", "", "########"});
    const ObjectId shelf = slab({{80, 32}, {112, 36}}, {.one_way = true});
    for (const float x : {32.0F, 96.0F}) {
        Character jumper = stand({x, 64});
        Character other = stand({x, 32});
        jumper.fall = -300;
        while (!step(jumper).grounded) ASSERT_FALSE(jumper.last.blocked());
        EXPECT_EQ(feet(jumper), (Vec2{x, 32}));
        EXPECT_EQ(jumper.last.ground.object, x == 96 ? shelf : ObjectId{});

        step(jumper, 0, {.drop = true});
        while (!step(jumper).grounded) ASSERT_TRUE(step(other).grounded);
        EXPECT_EQ(feet(jumper).y, 64);
        EXPECT_TRUE(step(jumper, 0, {.drop = true}).grounded);

        EXPECT_EQ(scene.move(jumper.id, {0, -50}).moved.y, -50);
        EXPECT_EQ(scene.move(jumper.id, {0, 50}).moved.y, 18);
        scene.teleport(jumper.id, {x - 40, 40});
        EXPECT_FALSE(scene.move(jumper.id, {40, 1}).blocked());
        EXPECT_FALSE(scene.cast_ray({x, 50}, {0, -40}, {.solid_only = true}));
        EXPECT_EQ(scene.cast_ray({x, 10}, {0, 40}, {.solid_only = true}).value().point.y, 32);
    }
}

TEST_F(Walking, SensorsReportContactsAndDoNotBlock) {
    build({"  H  ", "#####"});
    Character hero = stand({10, 16});
    std::string phases;
    for (int i = 0; i < 12; ++i) {
        EXPECT_EQ(step(hero, 5).moved.x, 5);
        scene.update(dt);
        for (const TileContact& contact : scene.tile_contacts()) {
            EXPECT_EQ(contact.object, hero.id);
            EXPECT_EQ(contact.category, 4U);
            EXPECT_EQ(scene.type_of(contact.tile), "ladder");
            phases += "bse"[static_cast<int>(contact.phase)];
        }
    }
    EXPECT_EQ(phases, "bsse");
    EXPECT_FALSE(scene.tiles(layer)->is_solid({2, 0}));
    EXPECT_EQ(scene.query(Vec2{40, 8}, {.categories = 4}).size(), 1U);
    EXPECT_TRUE(scene.query(Vec2{40, 8}, {.categories = 3}).empty());
    EXPECT_TRUE(scene.query(Vec2{40, 8}, {.solid_only = true}).empty());
}

TEST_F(Walking, SensorContactsFollowChangesToTheTilesAndTheObject) {
    build({"H"});
    const ObjectId sleeper = stand({8, 15}).id;
    const auto phase_after_update = [&] {
        scene.update(dt);
        return scene.tile_contacts().empty() ? '-' : "bse"[static_cast<int>(scene.tile_contacts()[0].phase)];
    };
    EXPECT_EQ(phase_after_update(), 'b');
    EXPECT_EQ(phase_after_update(), 's');
    const PlacedTile ladder = scene.tiles(layer)->get({}).value();
    scene.tiles(layer)->clear({});
    EXPECT_EQ(phase_after_update(), 'e');
    EXPECT_EQ(phase_after_update(), '-');
    ASSERT_TRUE(scene.tiles(layer)->set({}, ladder));
    EXPECT_EQ(phase_after_update(), 'b');
    scene.edit(sleeper).collides_with = 3;
    EXPECT_EQ(phase_after_update(), 'e');
    scene.edit(sleeper).collides_with = 4;
    EXPECT_EQ(phase_after_update(), 'b');
    scene.free(layer);
    EXPECT_EQ(phase_after_update(), 'e');
}

TEST_F(Walking, OnlyTilesWithACategoryCanBeIgnored) {
    build({"#"});
    const ObjectId ghost = stand({8, -10}).id;
    scene.edit(ghost).collides_with = scene.edit(ghost).category = 0;
    EXPECT_TRUE(scene.walk(ghost, {0, 20}).grounded);

    TileMapDef def = scene.tiles(layer)->def();
    def.collision.category = 2;
    TileMap gate = TileMap::create(scene.tiles(layer)->tilesets(), def).value();
    ASSERT_TRUE(gate.set({}, {}) && scene.set_tiles(layer, gate));
    scene.edit(ghost).collides_with = 2;
    EXPECT_TRUE(scene.walk(ghost, {0, 20}).grounded);
    scene.edit(ghost).collides_with = 1;
    EXPECT_FALSE(scene.walk(ghost, {0, 5}).grounded);
}

TEST_F(Walking, OneThatIsPutALittleIntoTheFloorStepsOut) {
    build({"", "#####"});
    Character hero = stand({16, 19});
    EXPECT_TRUE(step(hero, 1).grounded);
    EXPECT_FALSE(hero.last.crushed);
    EXPECT_EQ(feet(hero), (Vec2{17, 16}));
}

// The level is split by a wall of a quarter of a pixel. The judge is the exact test of shapes, which walking
// does not use.
TEST_F(Walking, NobodyEndsInsideAWallOrBeyondOneInRandomLevels) {
    for (int level = 0; level < 120; ++level) {
        std::vector<std::string> rows(12, std::string(20, '#'));
        for (std::size_t y = 1; y < 11; ++y) {
            for (std::size_t x = 1; x < 19; ++x)
                rows[y][x] = one_in(3) ? "##/\\abcdsS_o="[random() % 13] : ' ';
        }
        const Vec2 origin = level % 3 == 0 ? Vec2{between(-9000, 9000), between(-9000, 9000)} : Vec2{};
        build(rows, origin);
        const Box room = Box{{16, 16}, {200, 176}} + origin;
        const ObjectId wall = slab(Box{{200, 0}, {200.25F, 192}} + origin, {});
        const auto is_clear = [&](ObjectId id) {
            const auto found =
                scene.query(shrunk(scene.body(id), 0.999F), {.ignore = id, .solid_only = true});
            return std::ranges::all_of(found, [&](const Target& target) {
                return target.kind == Target::Kind::tile && rows[target.cell.y][target.cell.x] == '=';
            });
        };
        for (int i = 0; i < 8; ++i) {
            Character who =
                stand({between(room.min.x + 12, room.max.x - 12), between(room.min.y + 24, room.max.y)},
                      {between(3, 20), between(3, 24)});
            const WalkOptions gait{between(0, 85), between(0, 9)};
            float across = 0;
            for (int steps = is_clear(who.id) ? 150 : 0; steps > 0; --steps) {
                if (one_in(10)) across = between(-1, 1) * (one_in(6) ? 300.0F : 5.0F);
                if (one_in(15)) who.fall = between(-1, 1) * (one_in(6) ? 20000.0F : 400.0F);
                ASSERT_FALSE(step(who, across, {gait.max_slope, gait.step_height, one_in(20)}).crushed)
                    << level;
                ASSERT_TRUE(is_clear(who.id)) << level;
                ASSERT_TRUE(contains(room, scene.body(who.id).center())) << level;
            }
            scene.free(who.id);
        }
        scene.free(wall);
    }
}

}  // namespace
}  // namespace assetrt
