#include <array>
#include <cmath>

#include "runtime/scene/stage.h"
#include "support/allocations.h"

namespace assetrt {
namespace {

using Objects = Stage;

TEST_F(Objects, MoveAlongTheirDirectionAtTheirSpeed) {
    const ObjectId plain = put("block.png", {.direction = {3, -4}, .speed = 10, .spin = 200});
    const ObjectId tiny = put("block.png", {.direction = {1e-30F, 0}, .speed = 10});
    const ObjectId aimless = put("block.png", {.speed = 10});
    scene.update(1);
    scene.update(1);
    EXPECT_EQ(scene.object(plain).position, (Vec2{12, -16}));
    EXPECT_EQ(scene.object(plain).rotation, 40);
    EXPECT_EQ(scene.object(tiny).position, (Vec2{20, 0}));
    EXPECT_EQ(scene.object(aimless).position, Vec2{});
    scene.edit(aimless).direction = {0, 2};
    scene.update(0.5F);
    EXPECT_EQ(scene.object(aimless).position, (Vec2{0, 5}));
}

TEST_F(Objects, AreFoundByNameAndIdAsTheyComeAndGo) {
    const ObjectId first = put("block.png", {}, {.name = "Coin"});
    EXPECT_EQ(scene.find_object("Coin"), first);
    const ObjectId second = scene.clone(first);
    EXPECT_EQ(scene.find_object("Coin"), first);
    EXPECT_EQ(scene.find_object(scene.id_of(second)), second);
    EXPECT_EQ(scene.set_id(second, scene.id_of(first)).error().code, ErrorCode::invalid_argument);
    scene.free(first);
    EXPECT_EQ(scene.find_object("Coin"), second);
    ASSERT_TRUE(scene.set_def(second, {.name = "Gem"}));
    EXPECT_FALSE(scene.find_object("Coin"));
    EXPECT_EQ(scene.find_object("Gem"), second);

    // After the largest id, new ones start again from 0 and skip those in use.
    ASSERT_TRUE(scene.set_id(second, 0));
    ASSERT_TRUE(scene.set_id(put("dot.png"), 0xffffffff));
    EXPECT_EQ(scene.id_of(put("dot.png")), 1U);
    EXPECT_EQ(scene.objects(layer).front(), second);
    EXPECT_EQ(scene.objects().size(), 3U);
}

TEST_F(Objects, OwnTheirDefinitionsAndClonesPartWhenOneChanges) {
    std::string text = "a name too long to lie inside a string";
    const std::array<Property, 1> items{{{"", std::string_view(text)}}};
    const std::array<Property, 2> given{{{"loot", PropertyList{{items.data(), 1}}}, {"hp", std::int64_t{3}}}};
    const ObjectId original =
        put("blink.ani", {}, {.name = text, .properties = {given.data(), given.size()}});
    const std::string was = text;
    text.assign(text.size(), '?');
    scene.update(0.25F);

    const ObjectId copy = scene.clone(original);
    EXPECT_EQ(scene.frame(copy).name, "c");
    ASSERT_TRUE(scene.set_property(copy, "hp", std::int64_t{2}));
    ASSERT_TRUE(scene.set_property(copy, "angry", true));
    EXPECT_EQ(scene.def(original).properties.get<std::int64_t>("hp"), 3);
    scene.free(original);
    const ObjectDef def = scene.def(copy);
    EXPECT_EQ(def.name, was);
    EXPECT_EQ(def.properties.get<std::int64_t>("hp"), 2);
    EXPECT_EQ(def.properties.get<bool>("angry"), true);
    EXPECT_EQ(def.properties.get<PropertyList>("loot")->items.begin()->as<std::string_view>(), was);
}

TEST_F(Objects, AGameCanAskToBeToldOfAStaleHandle) {
    int told = 0;
    scene.on_stale_handle() = [&] { ++told; };
    const LayerId doomed = scene.add_layer({});
    const ObjectId object = scene.spawn(doomed, {}, art_named("dot.png"));
    const TextureId texture = scene.add_texture(doomed, {});
    const EmitterId emitter = scene.add_emitter(doomed, {});
    scene.camera().follow = object;
    scene.free(doomed);
    scene.update(1);
    EXPECT_FALSE(scene.has(object));
    scene.edit(ObjectId{}).visible = false;
    EXPECT_EQ(told, 0);

    const std::vector<std::function<void()>> uses{[&] { scene.edit(object).visible = false; },
                                                  [&] { scene.move(object, {1, 0}); },
                                                  [&] { scene.free(object); },
                                                  [&] { scene.spawn(doomed, {}, {}); },
                                                  [&] { scene.free(doomed); },
                                                  [&] { scene.edit(texture); },
                                                  [&] { scene.burst(emitter, 1); },
                                                  [&] { EXPECT_FALSE(scene.set_walk_mask(doomed, {})); }};
    for (std::size_t i = 0; i < uses.size(); ++i) {
        uses[i]();
        EXPECT_EQ(std::exchange(told, 0), 1) << i;
    }
}

TEST_F(Objects, AStaleHandleTouchesNothingThatTakesItsPlace) {
    const LayerId doomed = scene.add_layer({});
    const ObjectId object = scene.spawn(doomed, {.collidable = true}, art_named("blink.ani"));
    const TextureId texture = scene.add_texture(doomed, {});
    const EmitterId emitter = scene.add_emitter(doomed, {});
    scene.update(0);
    scene.free(doomed);
    const LayerId heir = scene.add_layer({.name = "Heir"});
    const ObjectId successor = scene.spawn(heir, {.position = {1, 2}}, art_named("dot.png"));
    scene.add_texture(heir, {.sprite = sprite_named("dot.png")});
    ASSERT_EQ(successor.index, object.index);

    for (const ObjectId stale : {object, ObjectId{}, ObjectId{12345}}) {
        scene.edit(stale).position = {9, 9};
        scene.teleport(stale, {9, 9});
        scene.seek(stale, 1);
        scene.free(stale);
        EXPECT_EQ(scene.object(stale).position, Vec2{});
        EXPECT_EQ(scene.move(stale, {5, 5}).moved, Vec2{});
        EXPECT_EQ(scene.play(stale, "idle").error().code, ErrorCode::not_found);
        EXPECT_FALSE(scene.has(stale) || scene.clone(stale) || scene.layer_of(stale) ||
                     scene.frame(stale).sprite || scene.set_property(stale, "a", true) ||
                     scene.in_view(stale, {{9, 9}}));
        EXPECT_TRUE(scene.shapes(stale).empty() && scene.box(stale).empty() && scene.body(stale).empty());
    }
    scene.edit(doomed).visible = false;
    scene.edit(texture).visible = false;
    scene.burst(emitter, 5);
    scene.free(texture);
    scene.free(emitter);
    scene.free(doomed);
    EXPECT_FALSE(scene.spawn(doomed, {}) || scene.clone(successor, doomed) || scene.add_texture(doomed, {}));
    EXPECT_EQ(scene.object(successor).position, (Vec2{1, 2}));
    EXPECT_EQ(scene.find_layer("Heir"), heir);
    EXPECT_EQ(quads().size(), 2U);
}

TEST_F(Objects, ThatAreNotFiniteVanishUntilMended) {
    put("block.png", {.collidable = true});
    const Object sound{.collidable = true};
    const ObjectId odd = put("block.png", sound);
    for (const Object& broken :
         {Object{.position = {NAN, 0}}, Object{.scale = {1, INFINITY}}, Object{.rotation = NAN}}) {
        scene.edit(odd) = broken;
        scene.edit(odd).collidable = true;
        scene.update(0.1F);
        EXPECT_EQ(quads().size(), 1U);
        EXPECT_EQ(scene.query(Vec2{8, 8}).size(), 1U);
        scene.edit(odd) = sound;
        scene.update(0.1F);
        EXPECT_EQ(quads({{100, 100}, 0.5F}).size(), 2U);
        EXPECT_EQ(scene.contacts().front().phase, Contact::Phase::begin);
    }
    const double before = scene.time();
    for (const float step : {NAN, INFINITY, -1.0F}) scene.update(step);
    EXPECT_EQ(scene.time(), before);
    EXPECT_EQ(scene.move(odd, {NAN, 1}).moved, Vec2{});
}

// Under the sanitizers this also shows that no such number leads to undefined behaviour.
TEST_F(Objects, OddNumbersAnywhereNeverReachAPosition) {
    const auto odd = [&] {
        const std::array values{NAN, INFINITY, -INFINITY, 3e38F, -1e20F, 1e-40F, 0.0F, -1.0F};
        return one_in(6) ? values[random() % values.size()] : between(1, 40);
    };
    const auto odd_vec = [&] { return Vec2{odd(), odd()}; };
    const std::vector<std::uint8_t> gray(64, 200);
    for (int round = 0; round < 300; ++round) {
        scene.free(layer);
        layer = scene.add_layer({.offset = odd_vec(), .parallax = odd_vec(), .order = DrawOrder::y});
        if (one_in(2)) std::ignore = scene.set_walk_mask(layer, {odd_vec(), {8, 8}, gray});
        if (one_in(2)) std::ignore = scene.set_depth_map(layer, {odd_vec(), {8, 8}, gray});
        const Sizing sizing{odd_vec(), static_cast<Fill>(random() % 6), odd_vec()};
        const std::array<Figure, 1> figures{
            {{static_cast<FigureKind>(random() % 7), {odd_vec(), odd_vec()}}}};
        for (int i = 0; i < 4; ++i) {
            scene.camera().follow = put("blink.ani",
                                        {.direction = odd_vec(),
                                         .speed = odd(),
                                         .scale = odd_vec(),
                                         .rotation = odd(),
                                         .spin = odd(),
                                         .animation_speed = odd(),
                                         .collidable = i > 0,
                                         .solid = i > 1},
                                        {.collider = static_cast<Collider>(random() % 6),
                                         .shrink = odd(),
                                         .pivot = Pivot{odd_vec()},
                                         .sizing = i == 3 ? std::optional(sizing) : std::nullopt,
                                         .figures = figures});
        }
        scene.add_texture(layer, {.sprite = sprite_named("wide.png"),
                                  .position = odd_vec(),
                                  .scale = odd_vec(),
                                  .repeat_x = true});
        scene.add_emitter(
            layer, {.art = art_named("blink.ani"),
                    .emission = {.rate = odd(), .capacity = 9, .lifetime = {odd(), odd()}, .spin = {odd()}}});
        scene.camera() = {odd_vec(), {},   odd(), odd(), Box{odd_vec(), odd_vec()}, scene.camera().follow,
                          {},        odd()};
        scene.update(odd());
        scene.move(scene.camera().follow, odd_vec());
        scene.update(odd());
        const View view{odd_vec(), odd()};
        quads(view);
        scene.pick(odd_vec(), view);
        scene.query(Circle{odd_vec(), odd()});
        scene.cast_ray(odd_vec(), odd_vec());
        for (const ObjectId id : scene.objects()) ASSERT_TRUE(is_finite(scene.object(id).position)) << round;
    }
}

TEST_F(Objects, ASteadyFrameAllocatesNothing) {
    scene.edit(layer).order = DrawOrder::y;
    scene.add_texture(layer, {.sprite = sprite_named("wide.png"), .repeat_x = true, .repeat_y = true});
    scene.add_emitter(layer,
                      {.art = art_named("blink.ani"), .emission = {.rate = 50, .lifetime = {0.1F, 0.5F}}});
    for (int i = 0; i < 300; ++i)
        put("blink.ani", {.position = {between(0, 300), between(0, 200)}, .collidable = i < 20});
    put("wall.png", {.position = {200, 0}, .collidable = true, .solid = true});
    const ObjectId hero =
        put("hero.ani#idle", {.collidable = true}, {.name = "Hero", .collider = Collider::mask});
    scene.camera().follow = hero;
    const std::array<Property, 1> damage{{{"damage", 2.5}}};
    const ObjectDef bullet{.name = "A bullet with a long name", .properties = {damage.data(), 1}};
    const Art dot = art_named("dot.png");
    const View view{{640, 480}, 0.5F};

    const auto frame = [&](int tick) {
        const ObjectId shot =
            scene.spawn(layer, {.direction = {1, 0}, .speed = 900, .collidable = true}, dot, bullet);
        scene.teleport(scene.clone(shot), {0, 30});
        scene.move(scene.find_object("Hero"), {tick % 30 < 15 ? 3.0F : -3.0F, 0});
        std::ignore = scene.play(hero, art_named(tick % 30 < 15 ? "hero.ani#swing" : "hero.ani#idle"));
        std::ignore = scene.set_property(hero, "tick", std::int64_t{tick});
        scene.update(1.0F / 50);
        for (const Impact& impact : scene.impacts()) scene.free(impact.mover);
        scene.objects(layer);
        scene.query(Box{{0, 0}, {50, 50}});
        scene.cast_ray({}, {300, 200});
        scene.pick({320, 240}, view);
        list.clear();
        scene.draw(list, view);
    };
    const std::size_t at_start = assetc::test::allocation_count();
    for (int tick = 0; tick < 90; ++tick) frame(tick);
    const std::size_t once_warm = assetc::test::allocation_count();
    for (int tick = 90; tick < 180; ++tick) frame(tick);
    EXPECT_EQ(assetc::test::allocation_count(), once_warm);
    EXPECT_GT(once_warm, at_start);
    EXPECT_FALSE(scene.impacts().empty());
}

}  // namespace
}  // namespace assetrt
