// From the compiler's model, through a section's bytes, to a running scene.

#include <algorithm>

#include "runtime/scene/stage.h"
#include "scene/read_scene.h"
#include "write/scene/write_scene.h"
#include "write/write_payload.h"

namespace assetrt {
namespace {

assetc::Ref linked(std::string_view name) {
    if (const AnimationId id = stage_pack().find_animation(name))
        return {0, assetc::AssetKind::animation, id.index};
    return {0, assetc::AssetKind::sprite, sprite_named(name).index};
}

const Sizing sample_sizing{{40, 24}, Fill::stretch, {0, 1}, Borders{1, 2, 3, 4}};
const Emission sample_emission{5,
                               2,
                               30,
                               9,
                               {1, 2},
                               {3, 4},
                               {5, 6},
                               {7, 8},
                               {9, 10},
                               {11, 12},
                               {1, 2, 3, 4},
                               {5, 6, 7, 8},
                               2,
                               3,
                               BlendMode::additive};

assetc::Object sample_object() {
    return {.id = 7,
            .name = "Fox",
            .type = "player",
            .placement = {.position = {10, 20},
                          .anchor = Anchor::pivot,
                          .pivot = Vec2{1, 2},
                          .pivot_fraction = Vec2{0, 1},
                          .scale = {2, -1},
                          .rotation = 30,
                          .flip_y = true,
                          .sizing = sample_sizing,
                          .tint = {1, 2, 3, 4},
                          .blend = BlendMode::multiply},
            .clips = {{"still", linked("block.png")}, {"blink", linked("blink.ani")}},
            .clip = 1,
            .animation_speed = 2,
            .direction = {3, 4},
            .speed = 5,
            .spin = 6,
            .z_index = -7,
            .collidable = true,
            .solid = true,
            .collider = Collider::mask,
            .shrink = 0.5F,
            .category = 4,
            .collides_with = 6,
            .body = Box{{1, 2}, {3, 4}},
            .slides = false,
            .nearness = 0,
            .figures = {{FigureKind::polygon, {}, {{0, 0}, {9, 0}, {0, 9}}},
                        {FigureKind::text, {{1, 1}, {5, 5}}, {}, "Hi"}},
            .properties = {{"hp", std::int64_t{3}}}};
}

assetc::Scene sample_scene() {
    assetc::Scene scene{
        .title = "Title",
        .type = "cave",
        .background = Color{9, 8, 7, 255},
        .bounds = Box{{-1, -2}, {3, 4}},
        .camera = {.position = {5, 6}, .zoom = 2, .rotation = 3, .bounds = Box{{0, 0}, {99, 99}}},
        .parallax_origin = {7, 8},
        .parallax_anchor = {0.5F, 1},
        .layers_collide = true,
        .world_position = {100, 200},
        .world_depth = -1,
        .neighbors = {{{0, assetc::AssetKind::scene, 1}, "e"}},
        .properties = {{"dark", true}}};
    scene.layers.push_back(
        {.id = 3, .name = "Group", .camera = assetc::Camera{.follow = 8, .follow_offset = {1, 0}, .lag = 2}});
    scene.layers.push_back({.id = 4,
                            .name = "Actors",
                            .type = "front",
                            .parent = 0,
                            .offset = {1, 2},
                            .parallax = {0.5F, 2},
                            .tint = {4, 3, 2, 1},
                            .blend = BlendMode::additive,
                            .order = DrawOrder::y,
                            .walk_mask = assetc::GrayImage{{5, 6}, {2, 1}, {0, 255}},
                            .depth_map = assetc::GrayImage{{}, {1, 2}, {10, 20}},
                            .properties = {{"wind", 1.5}}});
    assetc::Layer& layer = scene.layers.back();
    layer.textures.push_back({2,
                              "Sky",
                              linked("wide.png"),
                              {.position = {3, 4}, .flip_x = true, .visible = false},
                              Box{{1, 1}, {9, 9}},
                              true});
    layer.objects = {sample_object(), {.id = 8, .placement = {.position = {50, 60}}}, sample_object()};
    layer.objects[2].id = 9;
    layer.objects[2].name = "Cub";
    layer.objects[2].properties.clear();
    layer.emitters.push_back({5, "Sparks", linked("dot.png"), {8, 9}, sample_emission});
    return scene;
}

Result<Scene> read_section(const std::vector<std::uint8_t>& bytes) {
    SectionBytes section{.storage = std::make_unique<std::byte[]>(bytes.size())};
    std::ranges::copy(std::as_bytes(std::span(bytes)), section.storage.get());
    section.bytes = {section.storage.get(), bytes.size()};
    // Here the numbers count among all the pack's assets.
    return SceneAccess::read(stage_pack(), {}, {std::move(section), PackState::of(stage_pack()).links(0)}, 0);
}

TEST(Loading, KeepsEverythingAboutObjects) {
    const Scene scene = read_section(assetc::write_scene(sample_scene())).value();
    const ObjectId fox = scene.find_object("Fox");
    const Object& o = scene.object(fox);
    EXPECT_EQ(scene.id_of(fox), 7U);
    EXPECT_EQ(std::tuple(o.position, o.direction, o.scale),
              std::tuple(Vec2{10, 20}, Vec2{3, 4}, Vec2{2, -1}));
    EXPECT_EQ(std::tuple(o.speed, o.rotation, o.spin, o.animation_speed),
              std::tuple(5.0F, 30.0F, 6.0F, 2.0F));
    EXPECT_EQ(std::tuple(o.tint, o.z_index, o.category, o.collides_with),
              std::tuple(Color{1, 2, 3, 4}, -7, 4U, 6U));
    EXPECT_TRUE(o.visible && o.collidable && o.solid && o.flip_y && !o.flip_x);
    EXPECT_TRUE(o.anchor == Anchor::pivot && o.blend == BlendMode::multiply);
    EXPECT_EQ(scene.art(fox), art_named("blink.ani"));

    const ObjectDef def = scene.def(fox);
    EXPECT_TRUE(def.type == "player" && def.collider == Collider::mask && def.on_hit == OnHit::stop);
    EXPECT_TRUE(def.shrink == 0.5F && def.nearness == 0 && def.sizing == sample_sizing);
    EXPECT_EQ(std::tuple(*def.body, def.pivot->offset, def.pivot->fraction),
              std::tuple(Box{{1, 2}, {3, 4}}, Vec2{1, 2}, Vec2{0, 1}));
    EXPECT_TRUE(def.clips[0].name == "still" && def.clips[0].art == art_named("block.png"));
    EXPECT_TRUE(def.figures[0].points.back() == (Vec2{0, 9}) && def.figures[1].text == "Hi");
    EXPECT_EQ(def.properties.get<std::int64_t>("hp"), 3);

    // The two share a kind, and still have their own names and properties.
    const ObjectDef cub = scene.def(scene.find_object(9));
    EXPECT_EQ(cub.clips.data(), def.clips.data());
    EXPECT_TRUE(cub.name == "Cub" && cub.properties.empty());
}

TEST(Loading, KeepsEverythingAboutTheSceneAndItsLayers) {
    const Scene scene = read_section(assetc::write_scene(sample_scene())).value();
    const SceneSettings& s = scene.settings();
    EXPECT_TRUE(s.title == "Title" && s.type == "cave" && s.background == (Color{9, 8, 7, 255}) &&
                s.layers_collide);
    EXPECT_EQ(std::tuple(s.parallax_origin, s.parallax_anchor, s.world_position),
              std::tuple(Vec2{7, 8}, Vec2{0.5F, 1}, Vec2{100, 200}));
    EXPECT_TRUE(s.world_depth == -1 && s.neighbors.at(0).scene.index == 1 && s.neighbors[0].direction == "e");
    EXPECT_EQ(s.properties.get<bool>("dark"), true);
    EXPECT_EQ(scene.bounds(), (Box{{-1, -2}, {3, 4}}));
    const Camera& c = scene.camera();
    EXPECT_EQ(std::tuple(c.position, c.zoom, c.rotation, c.bounds->max),
              std::tuple(Vec2{5, 6}, 2.0F, 3.0F, Vec2{99, 99}));

    const LayerId id = scene.find_layer(4);
    const Layer& l = scene.layer(id);
    EXPECT_TRUE(l.name == "Actors" && l.type == "front" && l.blend == BlendMode::additive &&
                l.order == DrawOrder::y);
    EXPECT_EQ(std::tuple(l.offset, l.parallax, l.tint),
              std::tuple(Vec2{1, 2}, Vec2{0.5F, 2}, Color{4, 3, 2, 1}));
    EXPECT_EQ(l.properties.get<double>("wind"), 1.5);
    EXPECT_EQ(scene.layer(l.parent).camera->position, (Vec2{52, 62}));
    EXPECT_EQ(scene.walk_mask(id).at({6, 6}), 255);
    EXPECT_EQ(scene.depth_map(id).at({0, 1}), 20);

    const Texture& t = scene.texture(scene.find_texture("Sky"));
    EXPECT_EQ(std::tuple(t.id, t.sprite, t.position, t.crop->max),
              std::tuple(2U, sprite_named("wide.png"), Vec2{3, 4}, Vec2{9, 9}));
    EXPECT_TRUE(t.flip_x && t.repeat_x && !t.repeat_y && !t.visible);
    const Emitter& e = scene.emitter(scene.find_emitter("Sparks"));
    EXPECT_TRUE(e.id == 5 && e.art == art_named("dot.png") && e.position == (Vec2{8, 9}) &&
                e.emission == sample_emission);
}

TEST(Loading, RefusesWhatNamesSomethingThatIsNotThere) {
    const auto faults = {+[](assetc::Scene& s) { s.layers[1].objects[0].clips[0].asset.target = 99; },
                         +[](assetc::Scene& s) { s.layers[1].textures[0].sprite.target = 99; },
                         +[](assetc::Scene& s) { s.layers[1].parent = 1; },
                         +[](assetc::Scene& s) { s.layers[1].depth_map->size.width = 2; },
                         +[](assetc::Scene& s) { s.layers[1].order = static_cast<DrawOrder>(9); },
                         +[](assetc::Scene& s) { s.neighbors[0].scene.target = 2; }};
    for (const auto fault : faults) {
        assetc::Scene model = sample_scene();
        fault(model);
        const auto scene = read_section(assetc::write_scene(model));
        ASSERT_FALSE(scene);
        EXPECT_EQ(scene.error().code, ErrorCode::damaged);
    }
    EXPECT_EQ(Scene::load(stage_pack(), SceneId{2}).error().code, ErrorCode::not_found);
}

TEST(Loading, ASmallSceneThatWouldBeHugeIsRefusedByCompilerAndRuntimeAlike) {
    const auto many_particles = [](assetc::Scene& s) {
        s.layers[1].emitters[0].emission.burst = s.layers[1].emitters[0].emission.capacity = 1 << 20;
        s.layers[1].emitters.resize(14, s.layers[1].emitters[0]);
    };
    const auto deep_groups = [](assetc::Scene& s) {
        for (std::uint32_t i = 1; i < 130; ++i) s.layers.push_back({.parent = i});
    };
    // Each upright stroke crosses each level one.
    const auto tangle = [](assetc::Scene& s) {
        std::vector<Vec2>& points = s.layers[1].objects[0].figures[0].points;
        for (int i = 0; i < 1100; ++i) points.push_back(to_vec2({(i + 1) / 2 % 2 * 600, 1 + i / 2}));
        for (int i = 0; i < 1100; ++i) points.push_back(to_vec2({1 + i / 2, (i + 1) / 2 % 2 * 600}));
    };
    for (const auto& [change, words] : std::vector<std::pair<void (*)(assetc::Scene&), std::string>>{
             {many_particles, "1.25 GiB"}, {deep_groups, "128 deep"}, {tangle, "crossings"}}) {
        assetc::Scene model = sample_scene();
        change(model);
        const assetc::PayloadBytes written = assetc::write_payload({.value = model});
        EXPECT_NE(written.limit_passed, nullptr) << words;
        const auto scene = read_section(written.bytes);
        ASSERT_FALSE(scene) << words;
        EXPECT_EQ(scene.error().code, ErrorCode::unsupported);
        EXPECT_NE(scene.error().message.find(words), std::string::npos) << scene.error().message;
    }
    EXPECT_EQ(assetc::write_payload({.value = sample_scene()}).limit_passed, nullptr);
}

TEST(Loading, ADamagedSectionIsRefusedOrRuns) {
    const std::vector<std::uint8_t> sound = assetc::write_scene(sample_scene());
    std::mt19937 random(1);
    std::size_t refused = 0;
    for (std::size_t at = 0; at < sound.size(); ++at) {
        // Only padding follows the last thing that the verifier checks.
        if (at + 8 < sound.size()) {
            ASSERT_FALSE(read_section({sound.data(), sound.data() + at})) << at;
        }
        std::vector<std::uint8_t> bytes = sound;
        bytes[at] ^= static_cast<std::uint8_t>(1 + random() % 255);
        auto scene = read_section(bytes);
        if (!scene) {
            ASSERT_TRUE(scene.error().code == ErrorCode::damaged ||
                        scene.error().code == ErrorCode::unsupported);
            ++refused;
            continue;
        }
        DrawList list;
        scene->update(0.1F);
        scene->draw(list, {{100, 100}});
        for (const ObjectId id : scene->objects()) EXPECT_LT(scene->def(id).name.size(), bytes.size());
    }
    EXPECT_GT(refused, sound.size() / 4);
}

}  // namespace
}  // namespace assetrt
