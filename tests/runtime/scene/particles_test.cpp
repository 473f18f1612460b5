#include "runtime/scene/stage.h"

namespace assetrt {
namespace {

class Emitters : public Stage {
protected:
    EmitterId emit(const Emission& emission) {
        return scene.add_emitter(layer,
                                 {.art = art_named("dot.png"), .position = {50, 50}, .emission = emission});
    }

    std::vector<Vec2> places_after(int steps, float seconds, std::uint32_t seed) {
        const EmitterId id =
            emit({.rate = 10, .seed = seed, .lifetime = {1, 2}, .speed = {2, 9}, .gravity = {0, 5}});
        for (int step = 0; step < steps; ++step) scene.update(seconds);
        std::vector<Vec2> places;
        for (const Quad& quad : quads()) places.push_back(quad.transform.origin);
        scene.free(id);
        return places;
    }
};

TEST_F(Emitters, GiveTheSameCountAtAnyStepLength) {
    for (const int rate : {1, 30, 50, 60, 144, 240}) {
        const EmitterId lasting = emit({.rate = 10, .lifetime = {100, 100}});
        const EmitterId brief = emit({.rate = 10, .lifetime = {1.5F, 1.5F}});
        for (int step = 0; step < 3 * rate; ++step) scene.update(1 / static_cast<float>(rate));
        EXPECT_EQ(scene.particle_count(lasting), 30U) << rate;
        EXPECT_EQ(scene.particle_count(brief), 15U) << rate;
    }
}

TEST_F(Emitters, PutParticlesWhereTheSeedAloneSays) {
    const auto coarse = places_after(3, 1, 7);
    const auto fine = places_after(720, 1.0F / 240, 7);
    ASSERT_GE(coarse.size(), 10U);
    ASSERT_EQ(fine.size(), coarse.size());
    for (std::size_t i = 0; i < fine.size(); ++i) EXPECT_LT(length(fine[i] - coarse[i]), 0.001F);
    EXPECT_NE(places_after(3, 1, 8), coarse);
}

TEST_F(Emitters, MoveColourAndScaleAParticleOverItsLife) {
    emit({.burst = 1,
          .lifetime = {4, 4},
          .speed = {10, 10},
          .angle = {180, 180},
          .gravity = {0, 8},
          .start_color = {200, 0, 0, 255},
          .end_color = {0, 100, 0, 55},
          .start_scale = 1,
          .end_scale = 5,
          .blend = BlendMode::additive});
    scene.update(2);
    const Quad quad = quads().at(0);
    EXPECT_EQ((quad.transform * Box{{0, 0}, {2, 2}}), (Box{{27, 63}, {33, 69}}));
    EXPECT_EQ(quad.tint, (Color{100, 50, 0, 155}));
    EXPECT_EQ(list.runs().front().state.blend, BlendMode::additive);
    scene.update(2);
    EXPECT_TRUE(quads().empty());
}

TEST_F(Emitters, BurstWhenTurnedOnOrAskedAndKeepToTheirCapacity) {
    const EmitterId id =
        scene.add_emitter(layer, {.emission = {.burst = 5, .capacity = 20}, .emitting = false});
    scene.update(0.1F);
    EXPECT_EQ(scene.particle_count(id), 0U);
    scene.edit(id).emitting = true;
    scene.update(0.1F);
    scene.burst(id, 3);
    scene.update(0.1F);
    EXPECT_EQ(scene.particle_count(id), 8U);
    scene.burst(id, 0xffffffff);
    EXPECT_EQ(scene.particle_count(id), 20U);
    scene.edit(id).emission.rate = 4;
    scene.update(1e30F);
    EXPECT_EQ(scene.particle_count(id), 4U);
}

}  // namespace
}  // namespace assetrt
