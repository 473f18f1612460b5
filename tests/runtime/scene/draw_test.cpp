#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

#include "runtime/scene/stage.h"

namespace assetrt {
namespace {

class Drawing : public Stage {
protected:
    // The pixels of sprites that the last drawing puts at a point of the world, from back to front.
    std::vector<Vec2> sources_at(Vec2 point) {
        std::vector<Vec2> sources;
        for (std::size_t i = 0; i < list.quads().size(); ++i) {
            const Quad& quad = list.quads()[i];
            Box part{{}, to_vec2(stage_pack().sprite(quad.sprite).size)};
            for (const auto& detailed : list.details()) {
                if (detailed.quad == i) part = intersection(part, detailed.detail.crop);
            }
            const Vec2 pixel = inverse(quad.transform) * point;
            if (contains(part, pixel)) sources.push_back({std::floor(pixel.x), std::floor(pixel.y)});
        }
        return sources;
    }

    // Where the frame of each quad lands in the view.
    std::vector<Box> boxes_in_view(const View& view = {{100, 100}}) {
        std::vector<Box> boxes;
        for (const Quad& quad : quads(view)) {
            Transform to_view;
            for (const auto& run : list.runs()) {
                if (run.first <= boxes.size()) to_view = run.state.view;
            }
            boxes.push_back(to_view * quad.transform *
                            Box{{}, to_vec2(stage_pack().sprite(quad.sprite).size)});
        }
        return boxes;
    }
};

// Each object has a tint of its own, by which its quad is known.
TEST_F(Drawing, ListsWhatIsInViewInOrderWhateverSleepsOrMoves) {
    std::vector<ObjectId> made;
    int serial = 0;
    for (int round = 0; round < 24; ++round) {
        while (made.size() < 900) {
            ++serial;
            made.push_back(
                put("block.png", {.position = {between(-900, 900), between(-200, 200)},
                                  .direction = {1, 1},
                                  .speed = one_in(5) ? 90.0F : 0,
                                  .scale = Vec2{1, 1} * (one_in(20) ? 30.0F : 1),
                                  .tint = {std::uint8_t(serial), std::uint8_t(serial >> 8), 0, 255},
                                  .z_index = one_in(9) ? INT32_MIN : static_cast<int>(between(-3, 3)),
                                  .collidable = one_in(9)}));
        }
        if (round % 4 != 3) scene.update(0.1F);
        for (const ObjectId id : made) {
            if (one_in(20)) scene.edit(id).position.x += between(-300, 300);
            if (one_in(30)) scene.edit(id).visible ^= true;
            if (one_in(30)) scene.free(id);
        }
        std::erase_if(made, [&](ObjectId id) { return !scene.has(id); });
        const DrawOrder order = scene.edit(layer).order = static_cast<DrawOrder>(round % 3);
        const View view{round % 2 == 0 ? Vec2{1500, 400} : Vec2{150, 100}};
        scene.camera().position = {between(-900, -400), between(-200, 0)};

        std::vector<ObjectId> sorted = made;
        const auto rank = [&](ObjectId id) {
            const double by_z = order == DrawOrder::z ? -1.0 * scene.object(id).z_index : 0;
            return std::pair(order == DrawOrder::y ? scene.box(id).max.y : by_z, scene.id_of(id));
        };
        std::sort(sorted.begin(), sorted.end(), [&](ObjectId a, ObjectId b) { return rank(a) < rank(b); });
        const std::vector<Quad> drawn = quads(view);
        const Box seen{scene.camera().position, scene.camera().position + view.size};
        std::size_t next = 0;
        for (const ObjectId id : sorted) {
            const Object& object = scene.object(id);
            const bool listed = next < drawn.size() && drawn[next].tint == object.tint;
            const bool shows = object.visible && overlaps(scene.box(id), seen);
            const bool nearly = object.visible && overlaps(shrunk(scene.box(id), 1.6F), seen);
            ASSERT_TRUE(listed ? nearly : !shows) << round;
            ASSERT_EQ(scene.in_view(id, view), shows);
            next += listed ? 1 : 0;
        }
        ASSERT_EQ(next, drawn.size()) << round;
    }
}

TEST_F(Drawing, PlacesFramesAboutTheirPivots) {
    put("wide.png", {.position = {10, 20}, .scale = {2, 1}});
    put("wide.png", {.position = {10, 20}, .rotation = 90});
    put("wide.png", {.position = {10, 20}, .anchor = Anchor::pivot});
    put("wide.png", {.position = {10, 20}, .rotation = 90, .flip_x = true, .anchor = Anchor::pivot},
        {.pivot = Pivot{{}, {0, 1}}, .sizing = Sizing{{40, 8}}});
    EXPECT_EQ(boxes_in_view(),
              (std::vector<Box>{
                  {{-6, 20}, {58, 36}}, {{18, 12}, {34, 44}}, {{-6, 12}, {26, 28}}, {{10, 20}, {18, 60}}}));
    EXPECT_EQ(quads()[1].transform * Vec2{}, (Vec2{34, 12}));
    EXPECT_EQ(quads()[3].transform * Vec2{}, (Vec2{18, 60}));
    EXPECT_EQ(scene.bounds(), (Box{{-6, 12}, {58, 60}}));
}

TEST_F(Drawing, DrawsLayersInOrderWithTexturesFirstAndGroupsHidingTheirMembers) {
    put("dot.png", {.tint = {255, 128, 0, 255}, .blend = BlendMode::multiply});
    scene.add_texture(layer, {.sprite = sprite_named("wide.png")});
    const LayerId group = scene.add_layer({}, layer);
    scene.add_texture(group, {.sprite = sprite_named("block.png")});
    scene.edit(layer) = {.parent = group, .tint = {128, 255, 255, 128}, .blend = BlendMode::additive};

    const auto drawn = quads();
    ASSERT_EQ(drawn.size(), 3U);
    EXPECT_EQ(drawn[0].sprite, sprite_named("block.png"));
    EXPECT_EQ(drawn[1].sprite, sprite_named("wide.png"));
    EXPECT_EQ(drawn[2].tint, (Color{128, 128, 0, 128}));
    EXPECT_EQ(list.runs()[1].state.blend, BlendMode::additive);
    EXPECT_EQ(list.runs()[2].state.blend, BlendMode::multiply);
    EXPECT_EQ(list.state(), DrawState{});
    scene.edit(group).visible = false;
    EXPECT_TRUE(quads().empty());
}

TEST_F(Drawing, ParallaxAndLayerCamerasMoveEachLayerItsOwnWay) {
    put("block.png", {.position = {40, 40}});
    scene.camera().position = {20, 10};
    const auto corner = [&](const View& view = {{100, 100}}) { return boxes_in_view(view).at(0).min; };
    EXPECT_EQ(corner(), (Vec2{20, 30}));
    scene.edit(layer).parallax = {0.5F, 0};
    EXPECT_EQ(corner(), (Vec2{30, 40}));
    EXPECT_EQ(corner({.size = {100, 100}, .parallax = false}), (Vec2{20, 30}));

    // The view's middle is at 70, 60: 10 past the origin each way.
    scene.settings().parallax_anchor = {0.5F, 0.5F};
    scene.settings().parallax_origin = {60, 50};
    EXPECT_EQ(corner(), (Vec2{25, 40}));
    scene.edit(layer) = {.offset = {1, 2}, .camera = Camera{.zoom = 2}};
    EXPECT_EQ(corner(), (Vec2{82, 84}));
}

TEST_F(Drawing, ARepeatingTextureCoversTheViewExactlyOnce) {
    const TextureId texture = scene.add_texture(layer, {.sprite = sprite_named("wide.png"),
                                                        .position = {3, 5},
                                                        .crop = Box{{4, 0}, {14, 16}},
                                                        .repeat_x = true});
    scene.camera().position = {-1000, 0};
    quads();
    for (int x = -1000; x < -900; ++x) {
        const auto column = static_cast<float>(4 + (x - 3 + 2000) % 10);
        ASSERT_EQ(sources_at({static_cast<float>(x) + 0.5F, 7.5F}), (std::vector<Vec2>{{column, 2}})) << x;
    }
    EXPECT_TRUE(sources_at({-950, 30}).empty());
    scene.edit(texture).repeat_y = true;
    quads();
    EXPECT_EQ(sources_at({-996.5F, 30.5F}), (std::vector<Vec2>{{4, 9}}));

    scene.edit(texture).repeat_y = false;
    scene.camera().zoom = 1e-9F;
    EXPECT_LE(quads().size(), 2050U);
}

TEST_F(Drawing, EachFillMeetsASizeItsOwnWay) {
    struct Case {
        Sizing sizing;
        Vec2 point;
        std::vector<Vec2> sources;
    };
    const Borders borders{4, 4, 4, 4};
    for (const Case& each : std::vector<Case>{{{{64, 32}}, {62, 30}, {{15, 15}}},
                                              {{{64, 32}, Fill::stretch, {}, borders}, {61, 1}, {{13, 1}}},
                                              {{{64, 32}, Fill::stretch, {}, borders}, {18, 16}, {{6, 8}}},
                                              {{{40, 20}, Fill::repeat}, {35, 17}, {{3, 1}}},
                                              {{{40, 20}, Fill::repeat}, {41, 17}, {}},
                                              {{{40, 20}, Fill::repeat, {}, borders}, {21, 17}, {{5, 13}}},
                                              {{{64, 32}, Fill::contain}, {18, 2}, {{1, 1}}},
                                              {{{64, 32}, Fill::contain}, {10, 2}, {}},
                                              {{{64, 32}, Fill::cover}, {2, 2}, {{0, 4}}},
                                              {{{64, 32}, Fill::cover}, {2, 33}, {}},
                                              {{{8, 8}, Fill::crop, {1, 1}}, {0, 0}, {{8, 8}}},
                                              {{{8, 8}, Fill::crop, {0, 0}}, {9, 0}, {}},
                                              {{{8, 8}, Fill::overflow, {0, 0}}, {9, 0}, {{9, 0}}}}) {
        const ObjectId object = put("block.png", {}, {.sizing = each.sizing});
        const Vec2 point = each.point + Vec2{0.25F, 0.25F};
        quads();
        EXPECT_EQ(sources_at(point), each.sources) << static_cast<int>(each.sizing.fill);
        EXPECT_EQ(scene.pick(point, {{100, 100}}) == object, !each.sources.empty());
        scene.free(object);
    }
}

TEST_F(Drawing, InterpolatesTheLastStepButNotASpawnOrATeleport) {
    const ObjectId object = put("block.png", {.position = {-500, 0}, .direction = {1, 0}, .speed = 80});
    scene.edit(object).position = {};
    const auto x_at = [&](float alpha) { return boxes_in_view({{100, 100}, alpha}).at(0).min.x; };
    scene.update(0.125F);
    EXPECT_EQ(x_at(0), 0);
    EXPECT_EQ(x_at(0.5F), 5);
    EXPECT_EQ(x_at(1), 10);
    scene.move(object, {10, 0});
    scene.camera().position.x = 4;
    scene.update(0.125F);
    EXPECT_EQ(x_at(0.5F), 20 - 2);
    scene.teleport(object, {60, 0});
    scene.update(0.125F);
    EXPECT_EQ(x_at(0), 60 - 4);
}

TEST_F(Drawing, PicksAndCollidesByThePixelsThatAreDrawn) {
    const ObjectId behind = put("block.png", {.position = {100, 100}, .scale = {40, 40}, .z_index = 1});
    scene.edit(layer).parallax = {0.5F, 0.5F};
    scene.camera() = {.position = {200, 200}, .zoom = 2};
    int solid_points = 0;
    for (int round = 0; round < 40; ++round) {
        const Object object{.position = {115, 120},
                            .scale = {between(1, 2) * (one_in(2) ? -1.0F : 1), between(1, 2)},
                            .rotation = between(0, 360),
                            .collidable = true,
                            .flip_y = one_in(2)};
        const ObjectId ell = put("ell.png", object, {.collider = Collider::mask});
        if (one_in(2)) scene.update(0);
        const double angle = object.rotation * std::numbers::pi / 180;
        for (int y = 0; y < 12; y += 1 + round % 2) {
            for (int x = round % 3; x < 16; x += 3) {
                const double across = (x + 0.5 - 8) * object.scale.x;
                const double down = (y + 0.5 - 6) * object.scale.y * (object.flip_y ? -1 : 1);
                const Vec2 point{static_cast<float>(123 + across * std::cos(angle) - down * std::sin(angle)),
                                 static_cast<float>(126 + across * std::sin(angle) + down * std::cos(angle))};
                ASSERT_EQ(scene.pick((point - Vec2{100, 100}) * 2, {{200, 200}}),
                          in_ell(x, y) ? ell : behind);
                ASSERT_EQ(scene.query(point).size(), in_ell(x, y) ? 1U : 0U);
                solid_points += in_ell(x, y) ? 1 : 0;
            }
        }
        scene.free(ell);
    }
    EXPECT_GT(solid_points, 400);
}

TEST_F(Drawing, ADepthMapHidesWhatStandsBehindTheScenery) {
    // A pillar from x 8 on, whose foot is half way down.
    std::vector<std::uint8_t> pixels(std::size_t{16} * 64);
    for (std::size_t i = 0; i < pixels.size() / 2; ++i) pixels[i] = i % 16 >= 8 ? 128 : 0;
    ASSERT_TRUE(scene.set_depth_map(layer, {{}, {16, 64}, pixels}));
    EXPECT_EQ(scene.depth_map(layer).at({9, 3}), 128);
    EXPECT_FALSE(scene.depth_map(layer).at({-0.5F, 3}));

    const ObjectId hero = put("block.png");
    const View view{{100, 100}};
    quads();
    EXPECT_EQ(list.details().front().detail.nearness, 64);
    EXPECT_EQ(list.runs().front().state.depth.size, (Size{16, 64}));
    EXPECT_EQ(scene.pick({4, 10}, view), hero);
    EXPECT_FALSE(scene.pick({12, 10}, view));
    scene.edit(hero).position.y = 20;
    EXPECT_EQ(scene.pick({12, 25}, view), hero);
    ASSERT_TRUE(scene.set_def(hero, {.nearness = 10}));
    EXPECT_FALSE(scene.pick({12, 25}, view));
}

TEST_F(Drawing, ACameraFollowsWithLagAndStaysInBounds) {
    const ObjectId hero = put("block.png", {.position = {492, 292}});
    scene.camera() = {.bounds = Box{{0, 0}, {1000, 320}}, .follow = hero, .lag = 1};
    const auto corner = [&] { return view_to_world(scene.camera(), {200, 100}, {}); };
    scene.update(0);
    EXPECT_EQ(corner(), (Vec2{400, 220}));
    scene.move(hero, {100, 0});
    scene.update(1);
    EXPECT_EQ(corner(), (Vec2{450, 220}));
    scene.teleport(hero, {0, 0});
    EXPECT_EQ(corner(), (Vec2{0, 0}));
}

TEST(Camera, ZoomsFromItsCornerAndTurnsAboutTheMiddle) {
    EXPECT_EQ(world_to_view({.position = {10, 20}, .zoom = 2}, {200, 100}, {15, 21}), (Vec2{10, 2}));
    EXPECT_EQ(world_to_view({.rotation = 90}, {200, 100}, {110, 50}), (Vec2{100, 40}));
    EXPECT_EQ(view_to_world({.rotation = 90}, {200, 100}, {100, 40}), (Vec2{110, 50}));
    EXPECT_EQ(world_to_view({.bounds = Box{{0, 0}, {100, 500}}}, {200, 100}, {}), (Vec2{50, 0}));
    EXPECT_EQ(world_to_view({.position = {NAN, 0}, .zoom = 0, .rotation = NAN}, {200, 100}, {3, 4}),
              (Vec2{3, 4}));
}

TEST(Camera, FitsALogicalResolutionToAWindow) {
    EXPECT_EQ(fit_viewport({800, 600}, {320, 180}).pixels, (Rect{0, 75, 800, 450}));
    EXPECT_EQ(fit_viewport({160, 600}, {320, 180}, Scaling::whole).pixels, (Rect{0, 255, 160, 90}));
    EXPECT_EQ(fit_viewport({800, 600}, {320, 180}, Scaling::expand).size, (Vec2{320, 240}));
    EXPECT_EQ(fit_viewport({800, 600}).size, (Vec2{800, 600}));
    const Viewport whole = fit_viewport({800, 600}, {320, 180}, Scaling::whole);
    EXPECT_EQ(whole.pixels, (Rect{80, 120, 640, 360}));
    EXPECT_EQ(window_to_view(whole, {100, 130}), (Vec2{10, 5}));
    EXPECT_EQ(view_to_window(whole, {10, 5}), (Vec2{100, 130}));
}

}  // namespace
}  // namespace assetrt
