// Saving and restoring. tests/golden has a stored snapshot, and tests/fuzz forged ones.

#include <cstring>
#include <sstream>

#include "format/format.h"
#include "runtime/scene/terrace.h"

namespace assetrt {
namespace {

// A game that keeps nothing outside its scene but its dice. A character's `user` is its fall.
class Mayhem {
public:
    Mayhem(Scene& scene, std::mt19937 dice) : scene_(scene), dice_(dice), layer_(scene.layers().front()) {}

    // All that the game saw of the step.
    std::string step() {
        for (const ObjectId id : scene_.objects()) {
            if (scene_.has(id)) act(id);
        }
        if (roll(12) == 0) spawn();
        if (roll(60) == 0) scene_.tiles(layer_)->clear({1 + roll(10), 1 + roll(6)});
        if (roll(90) == 0) scene_.shake(4, 0.5F);
        scene_.update(1.0F / 60);
        // A change that the next update has yet to see.
        if (roll(3) == 0)
            scene_.edit(scene_.find_object("Lift")).position.x += static_cast<float>(roll(5) - 2);

        for (const Contact& c : scene_.contacts())
            note(c.a.index, c.a.generation, c.b.index, static_cast<int>(c.phase), c.time);
        for (const TileContact& c : scene_.tile_contacts())
            note(c.object.index, c.tile.cell.x, static_cast<int>(c.phase));
        for (const Impact& each : scene_.impacts()) note(each.mover.index, each.normal.x);
        for (const AnimationEvent& each : scene_.animation_events()) note(each.object.index, each.frame_name);
        list_.clear();
        scene_.draw(list_, {{400, 300}, 0.5F});
        for (const Quad& quad : list_.quads())
            note(quad.sprite.index, quad.transform.origin.x, quad.transform.origin.y);
        note(list_.runs().front().state.view.origin.x);
        return std::exchange(seen_, {}).str();
    }

    const std::mt19937& dice() const { return dice_; }

private:
    int roll(unsigned sides) { return static_cast<int>(dice_() % sides); }

    template <class... T>
    void note(const T&... values) {
        ((seen_ << std::hexfloat << values << ' '), ...);
    }

    void spawn() {
        const Vec2 at = to_vec2({30 + roll(130), 30});
        const int kind = roll(4);
        if (kind == 0) {
            scene_.spawn(layer_,
                         {.position = at,
                          .direction = unit_vector(static_cast<float>(roll(360))),
                          .speed = 500,
                          .collidable = true,
                          .swept = true},
                         art_named("dot.png"), {.type = "shot"});
            return;
        }
        const ObjectId id = scene_.spawn(
            layer_, {.position = at, .collidable = true, .solid = kind == 1, .pushable = kind == 1},
            art_named(kind == 1 ? "block.png" : "blink.ani"), {.type = "walker", .body = Box{{}, {10, 12}}});
        if (kind == 3) {
            EXPECT_TRUE(scene_.attach(
                scene_.spawn(layer_, {.spin = 70, .collidable = true}, art_named("dot.png")), id, "tip"));
        }
    }

    void act(ObjectId id) {
        if (scene_.def(id).type.empty()) return;
        if (roll(100) == 0) return scene_.free(id);
        // Some stand still for long enough to fall asleep.
        if (scene_.def(id).type != "walker" || scene_.id_of(id) % 5 == 0) return;
        const auto fall = static_cast<float>(scene_.object(id).user) / 4;
        const Walk walk = scene_.walk(id, {static_cast<float>(roll(7) - 3), fall}, {.drop = roll(30) == 0});
        note(walk.moved.x, walk.moved.y, walk.crushed);
        scene_.edit(id).user = walk.grounded ? -16 * (roll(20) == 0 ? 1 : 0) : scene_.object(id).user + 1;
        scene_.edit(id).flip_x = walk.moved.x < 0;
        if (!scene_.has(scene_.camera().follow)) scene_.camera().follow = id;
    }

    Scene& scene_;
    std::mt19937 dice_;
    LayerId layer_;
    DrawList list_;
    std::ostringstream seen_;
};

using Snapshots = Terrace;

TEST_F(Snapshots, ARestoredSceneGivesTheSameNextThousandSteps) {
    for (int level = 0; level < 3; ++level) {
        scene = Scene(stage_pack());
        layer = scene.add_layer({});
        std::vector<std::string> rows(8, std::string(12, '#'));
        for (std::size_t y = 1; y < 7; ++y) {
            for (std::size_t x = 1; x < 11; ++x)
                rows[y][x] = y > 2 && one_in(3) ? "#/\\_=H"[random() % 6] : ' ';
        }
        build(rows);
        scene.spawn(layer,
                    {.position = {60, 100},
                     .direction = {0, -1},
                     .speed = 3,
                     .collidable = true,
                     .solid = true,
                     .carries = true},
                    art_named("wide.png"), {.name = "Lift"});
        scene.add_emitter(layer, {.art = art_named("blink.ani"), .emission = {.rate = 5, .speed = {1, 30}}});
        scene.camera().lag = 0.3F;

        Mayhem game(scene, std::mt19937(random()));
        for (int i = static_cast<int>(between(50, 250)); i > 0; --i) game.step();
        Scene restored(stage_pack());
        ASSERT_TRUE(restored.restore(scene.save().value()));
        Mayhem replay(restored, game.dice());
        std::size_t contacts = 0;
        for (int i = 0; i < 1000; ++i) {
            ASSERT_EQ(replay.step(), game.step()) << level << " " << i;
            contacts += scene.contacts().size();
            // As rollback does, while the first scene is never saved again.
            if (!one_in(20)) continue;
            ASSERT_TRUE(restored.restore(restored.save().value()));
        }
        EXPECT_GT(contacts, 100U);
        EXPECT_TRUE(restored.save().value() == scene.save().value());
    }
}

TEST_F(Snapshots, BringBackHandlesAndAnotherScene) {
    Scene meadow = Scene::load(stage_pack(), "first.xml").value();
    const ObjectId fox = meadow.find_object("Fox");
    meadow.edit(fox).user = 5;
    const std::vector<std::byte> bytes = meadow.save().value();
    meadow.free(fox);
    int reports = 0;
    scene.on_stale_handle() = [&] { ++reports; };
    for (Scene* each : {&meadow, &scene}) {
        ASSERT_TRUE(each->restore(bytes));
        EXPECT_EQ(std::tuple(each->name(), each->object(fox).user, each->find_object("Fox")),
                  std::tuple("first.xml", 5, fox));
    }
    scene.object({9, 9});
    EXPECT_EQ(reports, 1);
}

TEST_F(Snapshots, AreRefusedWholeIfCutFlippedNewerOrShortOfAnAsset) {
    const ObjectId dot = put("dot.png", {.user = 1});
    const std::vector<std::byte> bytes = scene.save().value();
    scene.edit(dot).user = 2;
    for (std::size_t i = 0; i < bytes.size(); ++i) {
        std::vector<std::byte> flipped = bytes;
        flipped[i] ^= std::byte{1} << i % 8;
        ASSERT_EQ(scene.restore(flipped).error().code, ErrorCode::damaged) << i;
        ASSERT_EQ(scene.restore(std::span(bytes).first(i)).error().code, ErrorCode::damaged) << i;
    }
    const auto error_after = [&](std::size_t at, char value) {
        std::vector<std::byte> forged = bytes;
        forged.at(at) = static_cast<std::byte>(value);
        const std::uint64_t sum = format::checksum(forged.data() + 16, forged.size() - 16);
        std::memcpy(forged.data() + 8, &sum, sizeof sum);
        return scene.restore(forged).error().message;
    };
    EXPECT_EQ(error_after(16, 2),
              "the snapshot cannot be restored: it is of version 2, and this runtime reads up to 1");
    const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    EXPECT_EQ(error_after(text.find("dot.png"), 'c'),
              "the snapshot cannot be restored: the pack has no sprite named 'cot.png'");
    EXPECT_EQ(scene.object(dot).user, 2);
}

TEST_F(Snapshots, AreNotMadeOfWhatCouldNotBeRestored) {
    std::vector<Property> nest(130, {"deep", true});
    for (std::size_t i = 1; i < nest.size(); ++i) nest[i - 1].value = PropertyRecord{{&nest[i], 1}};
    scene.settings().properties = {nest.data(), 1};
    EXPECT_EQ(scene.save().error().message,
              "the scene cannot be saved: its properties are past the limit of 128 deep");
    scene.settings().properties = {};
    for (int i = 0; i < 14; ++i)
        scene.add_emitter(layer, {.emission = {.rate = 1e7F, .capacity = 1 << 20}, .emitting = false});
    EXPECT_EQ(scene.save().error().message,
              "the scene cannot be saved: it is past the limit of 1.25 GiB once loaded");
}

}  // namespace
}  // namespace assetrt
