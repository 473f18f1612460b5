// snapshots/1.snapshot is never made again. It is of snapshots/content/level.xml after half a second, with
// the changes that these tests name, and must open with any later build of those sources.

#include "assetrt/scene.h"
#include "assetrt/text.h"
#include "assetrt/tile_map.h"
#include "golden/golden.h"

namespace assetc::test {
namespace {

namespace rt = assetrt;
using std::tuple;

class SnapshotOfVersion1 : public testing::Test {
protected:
    void SetUp() override {
        fs::copy(frozen("../snapshots/content"), folder / "content");
        // It shifts the numbers that the snapshot's sprites had.
        fs::copy(folder / "content/gem.png", folder / "content/a.png");
        scene.emplace(build());
        const std::string bytes = read_file(frozen("../snapshots/1.snapshot"));
        sound(scene->restore(std::as_bytes(std::span(bytes))));
    }

    rt::Pack build() {
        const std::string name = std::to_string(++builds) + ".apak";
        EXPECT_EQ(run({"assetc", "build", "content", "--no-cache", "-o", name}, folder.path()).status, 0);
        return sound(rt::Pack::open((folder / name).string()));
    }

    TempDir folder;
    int builds = 0;
    std::optional<rt::Scene> scene;
};

TEST_F(SnapshotOfVersion1, PlaysOn) {
    const rt::ObjectId hero{0, 0};
    EXPECT_EQ(tuple(scene->name(), scene->settings().title, scene->time()), tuple("level.xml", "Saved", 0.5));
    EXPECT_EQ(scene->camera().follow, hero);
    EXPECT_EQ(scene->def(hero).properties.get<std::int64_t>("health"), 3);
    EXPECT_FALSE(scene->find_object("Taken"));
    EXPECT_EQ(scene->animator(hero).frame_index(), 4U);
    EXPECT_EQ(scene->particle_count(scene->find_emitter("Smoke")), 4U);
    EXPECT_TRUE(scene->texture(scene->find_texture("Moon")).repeat_x);
    const rt::Text& tag = scene->text(scene->find_text("Tag"));
    EXPECT_EQ(tuple(tag.text, tag.object, tag.style.shown, tag.font.info().name),
              tuple("Hero 2", hero, 4U, "foxfire.ttf"));

    scene->update(0.25F);
    EXPECT_EQ(scene->object(hero).position, (Vec2{20, 8}));
    EXPECT_EQ(scene->object(scene->find_object("Hat")).position, (Vec2{20, -4}));
    ASSERT_EQ(scene->contacts().size(), 1U);
    EXPECT_EQ(scene->contacts()[0].other(hero), scene->find_object("Coin"));
    EXPECT_EQ(scene->contacts()[0].phase, rt::Contact::Phase::stay);
}

TEST_F(SnapshotOfVersion1, KeepsTilesAndLayers) {
    const rt::TileMap& ground = *scene->tiles(scene->find_layer("Ground"));
    EXPECT_FALSE(ground.get({1, 0}));
    EXPECT_EQ(ground.get({2, 0}), (rt::PlacedTile{0, 2}));
    EXPECT_EQ(ground.get({-3, 2}), (rt::PlacedTile{0, 4, {.x = true}}));

    const rt::LayerId made = scene->find_layer("Made");
    const rt::Layer& l = scene->layer(made);
    EXPECT_EQ(tuple(l.id, l.offset, l.parallax, l.blend, l.order, l.camera.value().zoom, l.shader.index),
              tuple(9U, Vec2{0, 200}, Vec2{0.5F, 1}, rt::BlendMode::multiply, rt::DrawOrder::y, 2.0F, 3U));
    EXPECT_EQ(scene->depth_map(made).at({1.5F, 3.5F}), 7);
    const rt::TileMap& map = *scene->tiles(made);
    EXPECT_EQ(tuple(map.get({1, 1}).value().alpha, map.get({1, 1}, 1).value().alpha), tuple(128, 255));
    const rt::Tile& ramp = *map.tile({1, 1});
    EXPECT_EQ(tuple(ramp.type, ramp.collision),
              tuple("ramp", rt::TileCollision{.one_way = true, .category = 8}));
    EXPECT_EQ(scene->pack().sprite(ramp.sprite).name, "gem.png#32,0,16,16");
    EXPECT_EQ(std::get<rt::Circle>(ramp.shapes[0].pieces[1]).radius, 2);
    EXPECT_EQ(scene->type_of({rt::Target::Kind::tile, made, {}, {2, 1}}), "lava");
}

TEST_F(SnapshotOfVersion1, KeepsEveryFieldOfASpawnedObject) {
    const rt::ObjectId id = scene->find_object("Spawned");
    const rt::Object& o = scene->object(id);
    EXPECT_EQ(tuple(o.position, o.scale, o.rotation, o.tint, o.z_index, o.category, o.collides_with,
                    o.animation_speed),
              tuple(Vec2{100, 7}, Vec2{2, -1}, 30.0F, Color{9, 8, 7, 6}, -2, 4U, 5U, 2.0F));
    EXPECT_TRUE(o.paused && o.visible && o.collidable && o.solid && o.one_way && o.pushable && o.flip_y);
    EXPECT_FALSE(o.carries || o.swept || o.flip_x);
    EXPECT_EQ(tuple(o.anchor, o.blend, o.shader.index, o.user),
              tuple(rt::Anchor::pivot, rt::BlendMode::additive, 2U, -77));

    const rt::ObjectDef d = scene->def(id);
    EXPECT_EQ(tuple(d.type, d.clips[0].name, d.collider, d.shrink, d.body, d.on_hit, d.sizing, d.nearness),
              tuple("crate", "spin", rt::Collider::figures, 0.5F, Box{{1, 2}, {3, 4}}, rt::OnHit::stop,
                    rt::Sizing{{20, 30}, rt::Fill::repeat}, 99));
    EXPECT_EQ(d.figures[0].points[1], (Vec2{8, 0}));
    const rt::Properties p = d.properties;
    EXPECT_EQ(tuple(p.get<bool>("a"), p.get<std::int64_t>("b"), p.get<double>("c"),
                    p.get<std::string_view>("d"), p.get<Color>("e")),
              tuple(true, std::int64_t{1} << 40, 0.25, "text", Color{1, 2, 3, 4}));
    const rt::Pack& pack = scene->pack();
    EXPECT_EQ(tuple(p.get<rt::SpriteId>("f"), p.get<rt::AnimationId>("g"), p.get<rt::SceneId>("h"),
                    p.get<rt::FontId>("m")),
              tuple(pack.find_sprite("gem.png#32,0,16,16"), pack.find_animation("gem.ani"),
                    pack.find_scene("level.xml"), pack.find_font("foxfire.ttf")));
    EXPECT_TRUE(p.get<rt::DataId>("i") && p.get<rt::SoundId>("n"));
    EXPECT_EQ(p.get<rt::ObjectRef>("j").value().id, 3U);
    EXPECT_EQ(p.get<rt::PropertyRecord>("k").value().members.get<std::int64_t>("x"), -5);
    EXPECT_EQ(p.get<rt::PropertyList>("l").value().items.size(), 1U);
}

TEST_F(SnapshotOfVersion1, TakesEditedTextsInAHotReload) {
    std::string xml = read_file(folder / "content/level.xml");
    xml.insert(xml.find("font=\""), "color=\"#ff0000\" ");
    xml.insert(xml.find("<emitter"), R"(<text name="New" font="foxfire.ttf">Hello</text>)");
    write_file(folder / "content/level.xml", xml);
    const rt::TextId tag = scene->find_text("Tag");
    sound(scene->hot_reload(build()));
    EXPECT_EQ(tuple(scene->text(tag).text, scene->text(tag).style.color),
              tuple("Hero 2", Color{255, 0, 0, 255}));
    EXPECT_EQ(scene->text(tag).object, scene->find_object("Hero"));
    EXPECT_EQ(scene->text(scene->find_text("New")).font.info().name, "foxfire.ttf");
}

}  // namespace
}  // namespace assetc::test
