#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "assetrt/tile_map.h"
#include "runtime/scene/stage.h"

namespace assetrt {
namespace {

class Collisions : public Stage {
protected:
    ObjectId wall(std::string_view art, Vec2 position) {
        return put(art, {.position = position, .collidable = true, .solid = true});
    }

    // Makes, changes or frees something at random.
    void stir() {
        const std::array layers{layer, other};
        const auto all = scene.objects();
        if (all.size() < 40 || one_in(8)) {
            const std::array art{"block.png", "ell.png", "blink.ani", "wall.png"};
            const float scale = one_in(10) ? 9 : 1;
            scene.spawn(layers[random() % 2],
                        {.position = {between(-90, 90), between(-90, 90)},
                         .direction = {between(-1, 1), between(-1, 1)},
                         .speed = one_in(4) ? 40.0F : 0,
                         .scale = {scale, one_in(3) ? -scale : scale},
                         .rotation = one_in(2) ? between(0, 360) : 0,
                         .category = 1U << random() % 2,
                         .collides_with = one_in(4) ? 1U : 3U,
                         .collidable = !one_in(6),
                         .solid = one_in(6)},
                        art_named(art[random() % 4]), {.collider = static_cast<Collider>(random() % 5)});
            return;
        }
        const ObjectId some = all[random() % all.size()];
        switch (random() % 12) {
        case 0:
        case 1: scene.free(some); break;
        case 2: scene.edit(some).collidable ^= true; break;
        case 3: scene.edit(some).speed = 0; break;
        case 4: scene.edit(other).offset = {static_cast<float>(random() % 32), 0}; break;
        case 5: scene.settings().layers_collide ^= true; break;
        case 6: scene.edit(other).collision = !one_in(3); break;
        case 7: scene.move(some, {between(-20, 20), between(-20, 20)}); break;
        default: scene.edit(some).position += {between(-30, 30), between(-30, 30)}; break;
        }
    }

    // The shapes of every object that takes part in collision.
    std::map<ObjectId, Shape> colliders() {
        std::map<ObjectId, Shape> all;
        for (const ObjectId id : scene.objects()) {
            const bool counts = scene.object(id).collidable && scene.layer(scene.layer_of(id)).collision;
            if (counts && !scene.shapes(id).empty()) all[id] = scene.shapes(id).front();
        }
        return all;
    }

    LayerId other = scene.add_layer({.name = "Other"});
};

TEST_F(Collisions, ContactsAgreeWithTestingEveryPair) {
    using Pair = std::pair<ObjectId, ObjectId>;
    std::set<Pair> before;
    std::size_t compared = 0;
    for (int step = 0; step < 150; ++step) {
        for (int change = 0; change < (step % 10 < 7 ? 4 : 0); ++change) stir();
        scene.update(0.04F);

        std::map<Pair, Contact::Phase> expected;
        for (const Pair& pair : before) expected[pair] = Contact::Phase::end;
        std::set<Pair> now;
        const auto all = colliders();
        for (const auto& [a, a_shape] : all) {
            for (const auto& [b, b_shape] : all) {
                if (!(a < b) || !overlaps(a_shape, b_shape)) continue;
                const Object& x = scene.object(a);
                const Object& y = scene.object(b);
                if ((x.category & y.collides_with) == 0 || (y.category & x.collides_with) == 0) continue;
                if (scene.layer_of(a) != scene.layer_of(b) && !scene.settings().layers_collide) continue;
                now.insert({a, b});
                expected[{a, b}] = before.contains({a, b}) ? Contact::Phase::stay : Contact::Phase::begin;
            }
        }
        ASSERT_EQ(scene.contacts().size(), expected.size()) << step;
        const Contact* contact = scene.contacts().data();
        for (const auto& [pair, phase] : expected) {
            ASSERT_TRUE(contact->a == pair.first && contact->b == pair.second && contact->phase == phase)
                << step;
            ++contact;
        }
        compared += expected.size();
        before = now;
    }
    EXPECT_GT(compared, 1000U);
}

TEST_F(Collisions, QueriesAndRaysAgreeWithTestingEveryObject) {
    const auto objects_of = [](std::span<const Target> targets) {
        std::multiset<ObjectId> ids;
        for (const Target& target : targets) ids.insert(target.object);
        return ids;
    };
    std::size_t met = 0;
    for (int round = 0; round < 400; ++round) {
        stir();
        if (one_in(3)) scene.update(0.04F);
        const Vec2 point{between(-90, 90), between(-90, 90)};
        const Box box{point, point + Vec2{between(1, 60), between(1, 60)}};
        const Vec2 from = point * 8;
        const Vec2 by = Vec2{between(-60, 60), between(-60, 60)} - from * 1.5F;
        const QueryFilter filter{.categories = one_in(2) ? 2U : 3U, .solid_only = one_in(5)};

        std::multiset<ObjectId> at_point;
        std::multiset<ObjectId> in_box;
        float nearest = 2;
        for (const auto& [id, shape] : colliders()) {
            const Object& object = scene.object(id);
            if ((object.category & filter.categories) == 0 || (filter.solid_only && !object.solid)) continue;
            if (contains(shape, point)) at_point.insert(id);
            if (overlaps(shape, Shape(box))) in_box.insert(id);
            if (const auto hit = cast_ray(from, by, shape)) nearest = std::min(nearest, hit->time);
        }
        ASSERT_EQ(objects_of(scene.query(point, filter)), at_point) << round;
        ASSERT_EQ(objects_of(scene.query(box, filter)), in_box) << round;
        ASSERT_EQ(scene.cast_ray(from, by, filter).value_or(RayHit{.time = 2}).time, nearest) << round;
        met += at_point.size();
    }
    EXPECT_GT(met, 30U);
}

TEST_F(Collisions, EachColliderHasItsOwnShape) {
    const auto box_of = [&](const Object& object, const ObjectDef& def) {
        return scene.box(put("ell.png", object, def));
    };
    EXPECT_EQ(box_of({.position = {10, 20}}, {}), (Box{{12, 21}, {23, 31}}));
    EXPECT_EQ(box_of({.scale = {-2, 1}}, {}), (Box{{-2, 1}, {20, 11}}));
    EXPECT_EQ(box_of({.rotation = 90}, {.collider = Collider::mask}), (Box{{3, 0}, {13, 11}}));
    EXPECT_EQ(scene.box(put("block.png", {}, {.shrink = 0.5F})), (Box{{4, 4}, {12, 12}}));

    // The hollow of the L is in the hull; the corner opposite its bend is only in the box.
    const auto holds = [&](Collider collider, Vec2 point) {
        return contains(scene.shapes(put("ell.png", {}, {.collider = collider})).front(), point);
    };
    EXPECT_FALSE(holds(Collider::mask, {7, 7}));
    EXPECT_TRUE(holds(Collider::polygon, {7, 7}));
    EXPECT_FALSE(holds(Collider::polygon, {12, 2}));
    EXPECT_TRUE(holds(Collider::obb, {12, 2}));
    EXPECT_TRUE(holds(Collider::circle, {1, 6}));
}

TEST_F(Collisions, FiguresAreFoundButNotDrawn) {
    const std::array<Vec2, 5> notched{{{0, 0}, {20, 0}, {10, 10}, {20, 20}, {0, 20}}};
    const std::array<Figure, 5> figures{{{FigureKind::polygon, {}, notched},
                                         {FigureKind::ellipse, {{30, 0}, {70, 20}}},
                                         {FigureKind::capsule, {{0, 30}, {40, 40}}},
                                         {FigureKind::point, {{50, 50}}},
                                         {FigureKind::text, {{60, 60}, {80, 70}}, {}, "Hello"}}};
    scene.spawn(layer, {.position = {5, 5}, .collidable = true}, {}, {.figures = figures});
    for (const Vec2 in : {Vec2{5, 10}, {32, 10}, {1, 35}, {20, 31}, {50, 50}, {61, 61}}) {
        EXPECT_EQ(scene.query(in + Vec2{5, 5}).size(), 1U) << in.x;
    }
    for (const Vec2 out : {Vec2{15, 10}, {32, 2}, {0.5F, 30.5F}, {51, 50}}) {
        EXPECT_EQ(scene.query(out + Vec2{5, 5}).size(), 0U) << out.x;
    }
    EXPECT_TRUE(quads().empty());
}

TEST_F(Collisions, ABulletStopsAtAWallOnePixelThick) {
    const ObjectId thin = wall("wall.png", {500, -20});
    put("block.png", {.position = {200, -8}, .collidable = true});  // Not solid, so not in the way.
    const ObjectId bullet = put("dot.png", {.direction = {3, 0}, .speed = 1e5F, .collidable = true});
    scene.update(1.0F / 60);
    EXPECT_EQ(scene.object(bullet).position, (Vec2{498, 0}));
    ASSERT_EQ(scene.impacts().size(), 1U);
    EXPECT_EQ(scene.impacts()[0].mover, bullet);
    EXPECT_EQ(scene.impacts()[0].target.object, thin);
    EXPECT_EQ(scene.impacts()[0].normal, (Vec2{-1, 0}));
    scene.update(1e30F);
    EXPECT_EQ(scene.object(bullet).position, (Vec2{498, 0}));
}

TEST_F(Collisions, AMoveSlidesOrStopsAndCanLeaveAWall) {
    for (const float x : {0.0F, 32.0F, 64.0F}) wall("wide.png", {x, 40});
    const ObjectId hero = put("block.png", {.position = {0, 4}, .collidable = true});
    EXPECT_EQ(scene.move(hero, {20, 40}, OnHit::stop).moved, (Vec2{10, 20}));
    const Move move = scene.move(hero, {50, 5});
    EXPECT_EQ(move.moved, (Vec2{50, 0}));
    EXPECT_TRUE(move.blocked_towards({0, 1}));
    EXPECT_FALSE(move.blocked_towards({1, 0}));

    scene.teleport(hero, {40, 38});
    EXPECT_EQ(scene.move(hero, {0, -30}).moved, (Vec2{0, -30}));
    scene.edit(hero).collides_with = 2;
    EXPECT_FALSE(scene.move(hero, {0, 100}).blocked());
}

TEST_F(Collisions, NeitherAnimationNorFlippingChangesTheBody) {
    wall("wall.png", {40, -20});
    const ObjectId hero = put("hero.ani#idle", {.collidable = true});
    ASSERT_TRUE(scene.play(hero, art_named("hero.ani#swing")));
    scene.update(1);
    EXPECT_EQ(scene.box(hero).size().x, 32);
    EXPECT_EQ(scene.move(hero, {100, 0}).moved.x, 24);

    const ObjectId authored =
        put("block.png", {.collidable = true, .flip_x = true}, {.body = Box{{0, 8}, {4, 16}}});
    EXPECT_EQ(scene.move(authored, {100, 0}).moved.x, 36);
}

TEST_F(Collisions, OtherLayersBlockOnlyIfTheSceneAsks) {
    scene.edit(other).offset = {30, 0};
    scene.spawn(other, {.position = {10, 0}, .collidable = true, .solid = true}, art_named("block.png"));
    const auto way = [&] { return scene.move(put("block.png", {.collidable = true}), {100, 0}).moved.x; };
    EXPECT_EQ(way(), 100);
    scene.settings().layers_collide = true;
    EXPECT_EQ(way(), 24);
    scene.edit(other).collision = false;
    EXPECT_EQ(way(), 100);
}

TEST_F(Collisions, SolidTilesOfAnyLayerBlockAndAreFound) {
    const std::array<Tile, 1> tiles{{{.sprite = sprite_named("block.png"), .solid = true}}};
    const std::array<Tileset, 1> sets{{{.tiles = tiles}}};
    auto map =
        TileMap::create(Tilesets::create(stage_pack().sprites(), sets).value(), {{.cell_size = {16, 16}}});
    for (int x = 0; x < 8; ++x) ASSERT_TRUE(map->set({x, 2}, {}));
    ASSERT_TRUE(scene.set_tiles(other, std::move(*map)));
    scene.edit(other).offset = {0, 8};

    const ObjectId hero = put("block.png", {.collidable = true});
    EXPECT_EQ(scene.move(hero, {0, 500}).impacts().front().target,
              (Target{Target::Kind::tile, other, {}, {0, 2}}));
    for (int step = 0; step < 30; ++step) scene.move(hero, {3.25F, 1});
    EXPECT_EQ(scene.object(hero).position, (Vec2{97.5F, 24}));
    EXPECT_EQ(scene.cast_ray({20, 0}, {0, 80})->point, (Vec2{20, 40}));
    EXPECT_EQ(scene.query(Vec2{40, 41}).front().cell, (Cell{2, 2}));
    EXPECT_TRUE(scene.query(Vec2{40, 41}, {.scenery = false}).empty());
}

TEST_F(Collisions, AWalkMaskKeepsItsLayersObjectsOnTheWhite) {
    std::vector<std::uint8_t> pixels(std::size_t{100} * 20, 255);
    for (std::size_t y = 0; y < 10; ++y) pixels[y * 100 + 80] = 0;
    ASSERT_TRUE(scene.set_walk_mask(layer, {{10, 0}, {100, 20}, pixels}));
    EXPECT_FALSE(scene.set_walk_mask(layer, {{}, {100, 21}, pixels}));

    const ObjectId walker = put("dot.png", {.position = {20, 4}, .collidable = true});
    EXPECT_EQ(scene.move(walker, {500, 0}).impacts().front().target.kind, Target::Kind::walk_mask);
    EXPECT_EQ(scene.object(walker).position, (Vec2{88, 4}));
    scene.move(walker, {0, 500});
    scene.move(walker, {500, 0});
    EXPECT_EQ(scene.object(walker).position, (Vec2{108, 18}));
    EXPECT_FALSE(scene.move(scene.clone(walker, other), {500, 0}).blocked());
    ASSERT_TRUE(scene.set_walk_mask(layer, {}));
    EXPECT_FALSE(scene.move(walker, {500, 0}).blocked());
}

TEST_F(Collisions, ACrateThatDriftsOverACharacterDropsItThroughNoFloor) {
    for (int x = -48; x < 64; x += 16) wall("block.png", {static_cast<float>(x), 16});
    const ObjectId crate = wall("block.png", {-30, 0});
    const ObjectId hero = put("block.png", {.collidable = true});
    for (int step = 0; step < 120; ++step) {
        scene.edit(crate).position.x += 0.5F;
        scene.move(hero, {0, 5});
        ASSERT_EQ(scene.object(hero).position, Vec2{}) << "step " << step;
    }
    // The one that it is inside lets it go.
    scene.edit(crate).position.x = 3;
    EXPECT_EQ(scene.move(hero, {20, 5}).moved, (Vec2{20, 0}));
}

}  // namespace
}  // namespace assetrt
