// What format 2.0 added. Its other packs are of the sources of 1.0, and take the tests of those.

#include "assetrt/scene.h"
#include "assetrt/text.h"
#include "assetrt/tile_map.h"
#include "golden/golden.h"

namespace assetc::test {
namespace {

assetrt::Pack second_format(const std::string& name) {
    assetrt::Pack pack = sound(assetrt::Pack::open(frozen("../2.0/" + name).string()));
    sound(pack.verify());
    return pack;
}

TEST(SecondFormat, ASoundHasItsSamplesAndItsLoop) {
    const assetrt::Pack pack = second_format("game.apak");
    const assetrt::SoundId step = pack.find_sound("step.wav");
    const assetrt::SoundInfo& info = pack.sound(step);
    const std::string samples = read_file(frozen("../2.0/game/step.wav")).substr(44);
    EXPECT_EQ(std::tuple(info.group, info.rate, info.channels, info.frames),
              std::tuple("effects", 22050U, 1U, samples.size() / 2));
    EXPECT_EQ(info.loop, (assetrt::SoundLoop{100, 500}));
    EXPECT_FALSE(
        std::ranges::search(sound(pack.sound_file(step)), std::as_bytes(std::span(samples))).empty());
}

TEST(SecondFormat, ASceneHasItsTextAndItsLift) {
    const assetrt::Pack pack = second_format("game.apak");
    const assetrt::Scene scene = sound(assetrt::Scene::load(pack, "level.xml"));
    const assetrt::Text& sign = scene.text(scene.find_text("Sign"));
    EXPECT_EQ(std::tuple(sign.text, sign.position, sign.style.width, sign.style.align),
              std::tuple("BADGE", Vec2{3, 4}, 40.0F, assetrt::TextAlign::right));
    EXPECT_EQ(assetrt::measure_text(sign.font, "BADGE").size, (Vec2{40, 8}));
    EXPECT_EQ(sign.font.find('Z'), nullptr);

    const assetrt::ObjectId lift = scene.find_object("Lift");
    EXPECT_TRUE(scene.object(lift).one_way && scene.object(lift).carries && !scene.object(lift).pushable);
    EXPECT_EQ(scene.def(lift).properties.get<assetrt::SoundId>("hum"), pack.find_sound("step.wav"));
}

TEST(SecondFormat, AModImportsItsTileset) {
    const assetrt::Pack mod = sound(assetrt::Pack::open(frozen("../2.0/mod.apak").string()));
    const assetrt::Pack pack = sound(assetrt::Pack::mount({second_format("game.apak"), mod}));
    const assetrt::Scene scene = sound(assetrt::Scene::load(pack, "more.tmx"));
    const assetrt::Tile* ladder = scene.tiles(scene.find_layer("Ground"))->tile({1, 0});
    ASSERT_NE(ladder, nullptr);
    EXPECT_EQ(std::tuple(ladder->type, ladder->collision.sensor, ladder->sprite),
              std::tuple("ladder", true, pack.find_sprite("land.tsx#1")));
    EXPECT_TRUE(mod.pages().empty());
}

}  // namespace
}  // namespace assetc::test
