#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "assetrt/draw_list.h"
#include "assetrt/layer.h"
#include "assetrt/pack.h"

namespace assetrt {

namespace snapshot {
class Archive;
}

/// The particles of one emitter. Each is born at an exact time with numbers that follow from the seed and its
/// serial number, and where it is later is a formula. So the length of the steps changes nothing.
class Particles {
public:
    /// The most that are alive at once, of an emitter's stream and one burst.
    static std::size_t most_alive(const Emission& emission, std::uint32_t burst);

    void advance(const Emitter& emitter, double seconds);
    void burst(const Emitter& emitter, std::uint32_t count);
    std::size_t count() const { return alive_.size(); }

    /// Appends those that reach into `seen`, as they were `rewind` seconds ago. `offset` leads to the world.
    void draw(DrawList& list, const Pack& pack, const Emitter& emitter, Vec2 offset, Box seen, Color tint,
              double rewind) const;

    /// Saves or restores them.
    void transfer(snapshot::Archive& archive);

private:
    struct Particle {
        std::uint64_t serial = 0;
        double birth = 0;
        Vec2 origin;
        Vec2 velocity;
        float lifetime = 0;
        float spin = 0;
    };

    // `count` particles, `spacing` seconds apart, of which the last is born at `latest`.
    void give_birth(const Emitter& emitter, std::uint64_t count, double latest, double spacing);
    void remove_dead(const Emission& emission);

    std::vector<Particle> alive_;  // The oldest first.
    std::uint64_t born_ = 0;
    double clock_ = 0;
    double owed_ = 0;  // The part of the next particle that has built up.
    bool was_emitting_ = false;
};

}  // namespace assetrt
