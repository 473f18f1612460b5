// A scene against 1.0/levels/stage.xml.

#include <algorithm>

#include "assetrt/scene.h"
#include "golden/golden.h"

namespace assetc::test {
namespace {

namespace rt = assetrt;
using std::tuple;

TEST_P(Golden, ASceneKeepsItsSettingsAndProperties) {
    const rt::Pack pack = open("levels");
    const rt::SceneInfo& info = pack.scenes()[pack.find_scene("stage.xml").index];
    EXPECT_EQ(info.title, "The stage");
    EXPECT_EQ(std::ranges::count(info.sprites, pack.find_sprite("crate.png")), 1);
    EXPECT_TRUE(std::ranges::equal(info.animations, std::vector{pack.find_animation("spin")}));
    const rt::PageId page = pack.sprite(pack.find_sprite("crate.png")).page;
    EXPECT_EQ(std::ranges::count(info.groups, pack.pages()[page.index].group), 1);

    const rt::Scene scene = sound(rt::Scene::load(pack, "stage.xml"));
    const rt::SceneSettings& s = scene.settings();
    EXPECT_EQ(tuple(s.title, s.type, s.background, s.bounds, s.layers_collide),
              tuple("The stage", "arena", Color{0x10, 0x20, 0x30, 0x40}, Box{{-8, -4}, {320, 180}}, true));
    EXPECT_EQ(tuple(s.parallax_origin, s.parallax_anchor), tuple(Vec2{40, 30}, Vec2{0.5F, 1}));
    const rt::Camera& camera = scene.camera();
    EXPECT_EQ(tuple(camera.position, camera.zoom, camera.rotation, camera.bounds, camera.follow),
              tuple(Vec2{3, 4}, 2.0F, 15.0F, Box{{1, 2}, {300, 170}}, rt::ObjectId{}));

    const rt::Properties& p = s.properties;
    EXPECT_EQ(p.size(), 10U);
    EXPECT_EQ(p.get<bool>("open"), true);
    EXPECT_EQ(p.get<std::int64_t>("gold"), -5'000'000'000);
    EXPECT_EQ(p.get<double>("weight"), 0.1);
    EXPECT_EQ(p.get<std::string_view>("motto"), "Onwards");
    EXPECT_EQ(p.get<Color>("sky"), (Color{1, 2, 3, 4}));
    EXPECT_EQ(pack.sprite(p.get<rt::SpriteId>("icon").value()).name, "crate.png");
    EXPECT_EQ(pack.animation(p.get<rt::AnimationId>("idle").value()).name, "spin");
    EXPECT_EQ(pack.scenes()[p.get<rt::SceneId>("next").value().index].name, "hexagonal.tmx");
    EXPECT_EQ(pack.data_files()[p.get<rt::DataId>("note").value().index].name, "note.txt");
    const rt::Properties exit = p.get<rt::PropertyRecord>("exit").value().members;
    EXPECT_EQ(exit.get<rt::ObjectRef>("key").value().id, 7U);
    const rt::Properties codes = exit.get<rt::PropertyList>("codes").value().items;
    ASSERT_EQ(codes.size(), 2U);
    EXPECT_EQ(codes.begin()[0].as<std::int64_t>(), 4);
    EXPECT_EQ(codes.begin()[1].as<std::string_view>(), "two");
}

TEST_P(Golden, LayersKeepTheirTexturesEmittersAndImages) {
    const rt::Scene scene = sound(rt::Scene::load(open("levels"), "stage.xml"));
    ASSERT_EQ(scene.layers().size(), 3U);
    const rt::Layer& back = scene.layer(scene.layers()[0]);
    EXPECT_EQ(tuple(back.id, back.name, back.type, back.visible, back.collision, back.offset, back.parallax),
              tuple(4U, "Back", "scenery", false, false, Vec2{5, 6}, Vec2{0.5F, 0.25F}));
    EXPECT_EQ(tuple(back.tint, back.blend, back.order),
              tuple(Color{255, 0x80, 0x40, 0x20}, BlendMode::additive, rt::DrawOrder::file));
    EXPECT_EQ(back.properties.get<std::int64_t>("depth"), 9);
    const rt::Layer& ground = scene.layer(scene.layers()[2]);
    EXPECT_EQ(
        tuple(ground.visible, ground.collision, ground.parallax, ground.zoom, ground.tint, ground.order),
        tuple(true, true, Vec2{1, 1}, 1.0F, rt::white, rt::DrawOrder::z));

    EXPECT_EQ(scene.textures(scene.layers()[0]).size(), 6U);
    const auto texture = [&](std::string_view name) { return scene.texture(scene.find_texture(name)); };
    const rt::Texture wall = texture("Wall");
    EXPECT_EQ(tuple(wall.id, wall.sprite, wall.position, wall.anchor, wall.pivot.value().offset, wall.scale,
                    wall.rotation),
              tuple(3U, scene.pack().find_sprite("crate.png"), Vec2{10, 20}, rt::Anchor::pivot, Vec2{2, 3},
                    Vec2{2, -3}, 30.0F));
    EXPECT_EQ(
        tuple(wall.flip_x, wall.flip_y, wall.repeat_x, wall.repeat_y, wall.visible, wall.tint, wall.blend),
        tuple(true, false, true, false, false, Color{0x11, 0x22, 0x33, 0x44}, BlendMode::multiply));
    EXPECT_EQ(wall.crop, (Box{{1, 2}, {9, 8}}));
    EXPECT_EQ(wall.sizing, (rt::Sizing{{40, 30}, rt::Fill::repeat, {1, 0}, rt::Borders{1, 2, 3, 4}}));
    EXPECT_TRUE(texture("stretch").flip_y && texture("stretch").repeat_y && texture("stretch").visible);
    EXPECT_EQ(texture("contain").pivot.value().fraction, (Vec2{0.5F, 1}));
    const auto fill = [&](std::string_view name) { return texture(name).sizing.value().fill; };
    EXPECT_EQ(
        tuple(fill("stretch"), fill("contain"), fill("cover"), fill("crop"), fill("overflow")),
        tuple(rt::Fill::stretch, rt::Fill::contain, rt::Fill::cover, rt::Fill::crop, rt::Fill::overflow));

    const rt::LayerId actors = scene.layers()[1];
    EXPECT_EQ(tuple(scene.layer(actors).order, scene.layer(actors).blend),
              tuple(rt::DrawOrder::y, BlendMode::multiply));
    const rt::Camera camera = scene.layer(actors).camera.value();
    EXPECT_EQ(tuple(scene.id_of(camera.follow), camera.follow_offset, camera.lag),
              tuple(7U, Vec2{8, -9}, 0.5F));
    const auto expect_image = [](const rt::GrayImage& image, const std::string& file, Vec2 position) {
        const Image source = source_picture(file);
        EXPECT_EQ(tuple(image.position, image.size), tuple(position, source.size()));
        EXPECT_TRUE(std::ranges::equal(image.pixels, source.pixels, {}, {}, &Color::r)) << file;
    };
    expect_image(scene.walk_mask(actors), "levels/walk.png", {100, 110});
    expect_image(scene.depth_map(actors), "levels/depth.png", {120, 130});

    ASSERT_EQ(scene.emitters(actors).size(), 1U);
    const rt::Emitter& sparks = scene.emitter(scene.emitters(actors)[0]);
    EXPECT_EQ(tuple(sparks.id, sparks.name, sparks.art, sparks.position, sparks.emitting),
              tuple(2U, "Sparks", rt::Art(scene.pack().find_animation("spin")), Vec2{70, 80}, false));
    EXPECT_EQ(sparks.emission, (rt::Emission{.rate = 12,
                                             .burst = 5,
                                             .capacity = 64,
                                             .seed = 99,
                                             .lifetime = {0.5F, 2},
                                             .speed = {20, 40},
                                             .angle = {10, 80},
                                             .spin = {-30, 60},
                                             .area = {7, 9},
                                             .gravity = {-1, 98},
                                             .start_color = {255, 0, 0, 0x80},
                                             .end_color = {0, 0, 255, 0x40},
                                             .start_scale = 2,
                                             .end_scale = 0.25F,
                                             .blend = BlendMode::additive}));
}

TEST_P(Golden, ObjectsKeepTheirValuesAndFigures) {
    const rt::Scene scene = sound(rt::Scene::load(open("levels"), "stage.xml"));
    EXPECT_EQ(scene.objects(scene.find_layer("Actors")).size(), 6U);
    const rt::ObjectId id = scene.find_object(7);
    const rt::Object& hero = scene.object(id);
    EXPECT_EQ(
        tuple(hero.position, hero.direction, hero.speed, hero.scale, hero.rotation, hero.spin, hero.z_index),
        tuple(Vec2{50, 60}, Vec2{3, -4}, 25.0F, Vec2{0.5F, 4}, 45.0F, 90.0F, -2));
    EXPECT_EQ(
        tuple(hero.tint, hero.category, hero.collides_with, hero.animation_speed, hero.anchor, hero.blend),
        tuple(Color{0x55, 0x66, 0x77, 0x88}, 6U, 9U, 1.5F, rt::Anchor::pivot, BlendMode::additive));
    EXPECT_TRUE(!hero.visible && hero.collidable && hero.solid && hero.flip_x && hero.flip_y);
    const rt::ObjectDef def = scene.def(id);
    EXPECT_EQ(
        tuple(def.name, def.type, def.collider, def.shrink, def.on_hit, def.body, def.pivot.value().offset),
        tuple("Hero", "player", rt::Collider::obb, 0.75F, rt::OnHit::stop, Box{{1, 2}, {5, 6}}, Vec2{1, 5}));
    EXPECT_EQ(def.nearness, 200);
    EXPECT_EQ(def.properties.get<std::int64_t>("health"), 3);
    ASSERT_EQ(def.clips.size(), 2U);
    EXPECT_EQ(tuple(def.clips[0].name, def.clips[0].art),
              tuple("rest", rt::Art(scene.pack().find_sprite("crate.png"))));
    EXPECT_EQ(tuple(def.clips[1].name, def.clips[1].art),
              tuple("turn", rt::Art(scene.pack().find_animation("spin"))));
    EXPECT_EQ(scene.art(id), def.clips[1].art);

    const auto def_of = [&](std::string_view name) { return scene.def(scene.find_object(name)); };
    const rt::Object& plain = scene.object(scene.find_object("Plain"));
    EXPECT_EQ(tuple(plain.scale, plain.tint, plain.category, plain.collides_with, plain.animation_speed,
                    plain.anchor),
              tuple(Vec2{1, 1}, rt::white, 1U, 0xffffffffU, 1.0F, rt::Anchor::top_left));
    EXPECT_TRUE(plain.visible && !plain.collidable && !plain.solid && !def_of("Plain").nearness);
    EXPECT_EQ(tuple(def_of("Plain").collider, def_of("Plain").on_hit),
              tuple(rt::Collider::box, rt::OnHit::slide));
    EXPECT_EQ(tuple(def_of("circle").collider, def_of("polygon").collider, def_of("mask").collider,
                    def_of("figures").collider),
              tuple(rt::Collider::circle, rt::Collider::polygon, rt::Collider::mask, rt::Collider::figures));

    using Kind = rt::FigureKind;
    const std::span<const rt::Figure> f = def_of("figures").figures;
    ASSERT_EQ(f.size(), 6U);
    EXPECT_EQ(tuple(f[0].kind, f[0].box), tuple(Kind::rectangle, Box{{1, 2}, {3, 4}}));
    EXPECT_EQ(tuple(f[1].kind, f[1].box), tuple(Kind::ellipse, Box{{5, 6}, {9, 8}}));
    EXPECT_EQ(tuple(f[2].kind, f[2].box), tuple(Kind::capsule, Box{{10, 11}, {20, 15}}));
    EXPECT_EQ(tuple(f[3].kind, f[3].box.min), tuple(Kind::point, Vec2{21, 22}));
    EXPECT_EQ(tuple(f[4].kind, f[5].kind), tuple(Kind::polygon, Kind::polyline));
    EXPECT_TRUE(std::ranges::equal(f[4].points, std::vector<Vec2>{{0, 0}, {8, 0}, {4, 6}}));
    EXPECT_TRUE(std::ranges::equal(f[5].points, std::vector<Vec2>{{1, 1}, {7, 3}}));
}

}  // namespace
}  // namespace assetc::test
