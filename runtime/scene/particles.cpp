#include "scene/particles.h"

#include <algorithm>
#include <cmath>

#include "assetrt/animator.h"
#include "scene/picture.h"

namespace assetrt {
namespace {

// Steps are floats, so thirty of 1/30 s are not quite a second. These absorb the difference.
constexpr double birth_slack = 1e-4;  // In particles.
constexpr double death_slack = 1e-5;  // In seconds.

// A longer step leaves the same kind of picture, and would cost the clock its precision.
constexpr double longest_particle_step = 1e6;

std::uint64_t capacity_of(const Emission& emission) { return std::min(emission.capacity, 1U << 20); }

// SplitMix64, started from a seed and a serial number.
class ParticleDice {
public:
    ParticleDice(std::uint32_t seed, std::uint64_t serial) : state_(seed) {
        state_ = next() + serial * 0x632be59bd9b4e019;
    }

    float between(Interval range) {
        return range.min + (range.max - range.min) * (static_cast<float>(next() >> 40) / (1 << 24));
    }

private:
    std::uint64_t next() {
        std::uint64_t z = state_ += 0x9e3779b97f4a7c15;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    std::uint64_t state_;
};

Color color_between(Color from, Color to, float share) {
    const int weight = static_cast<int>(share * 256);
    const auto mix = [&](int p, int q) {
        return static_cast<std::uint8_t>((p * (256 - weight) + q * weight + 128) >> 8);
    };
    return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), mix(from.a, to.a)};
}

}  // namespace

std::size_t Particles::most_alive(const Emission& emission, std::uint32_t burst) {
    const double stream = emission.rate * (std::max(emission.lifetime.min, emission.lifetime.max) + 0.25);
    const double wanted = burst + (stream > 0 ? stream + 2 : 0);
    return static_cast<std::size_t>(std::min(wanted, static_cast<double>(capacity_of(emission))));
}

void Particles::advance(const Emitter& emitter, double seconds) {
    if (emitter.emitting && !was_emitting_) {
        owed_ = 0;
        burst(emitter, emitter.emission.burst);
    }
    was_emitting_ = emitter.emitting;

    seconds = std::min(seconds, longest_particle_step);
    clock_ += seconds;
    const double rate = std::min(double{emitter.emission.rate}, 1e9);
    if (emitter.emitting && rate > 0) {
        owed_ += rate * seconds;
        const double due = std::max(std::floor(owed_ + birth_slack), 0.0);
        owed_ -= due;
        give_birth(emitter, static_cast<std::uint64_t>(due), clock_ - std::max(owed_, 0.0) / rate, 1 / rate);
    }
    remove_dead(emitter.emission);
}

void Particles::burst(const Emitter& emitter, std::uint32_t count) {
    give_birth(emitter, count, clock_, 0);
    remove_dead(emitter.emission);
}

void Particles::give_birth(const Emitter& emitter, std::uint64_t count, double latest, double spacing) {
    if (count == 0) return;
    const Emission& emission = emitter.emission;
    const std::uint64_t capacity = capacity_of(emission);
    // Room for the most that a steady stream can have alive, so that a lucky run of long lives needs no more.
    alive_.reserve(most_alive(emission, 0) + 2);
    const double longest_life = std::max(emission.lifetime.min, emission.lifetime.max);

    // After a long step most are dead already, and need only be counted.
    born_ += count;
    std::uint64_t made = std::min(count, capacity);
    if (!(longest_life > 0)) return;
    if (spacing > 0 && longest_life / spacing + 2 < static_cast<double>(made)) {
        made = static_cast<std::uint64_t>(longest_life / spacing) + 2;
    }
    for (std::uint64_t remaining = made; remaining > 0; --remaining) {
        Particle particle{born_ - remaining, latest - static_cast<double>(remaining - 1) * spacing};
        ParticleDice dice(emission.seed, particle.serial);
        const Vec2 spot{dice.between({-0.5F, 0.5F}), dice.between({-0.5F, 0.5F})};
        const Vec2 heading = unit_vector(dice.between(emission.angle));
        particle.origin = emitter.position + spot * emission.area;
        particle.velocity = heading * dice.between(emission.speed);
        particle.lifetime = dice.between(emission.lifetime);
        particle.spin = dice.between(emission.spin);
        alive_.push_back(particle);
    }
}

void Particles::remove_dead(const Emission& emission) {
    const std::uint64_t capacity = capacity_of(emission);
    std::erase_if(alive_, [&](const Particle& particle) {
        return !(clock_ - particle.birth + death_slack < particle.lifetime) ||
               born_ - particle.serial > capacity;
    });
}

void Particles::draw(DrawList& list, const Pack& pack, const Emitter& emitter, Vec2 offset, Box seen,
                     Color tint, double rewind) const {
    const Emission& emission = emitter.emission;
    const auto* animation = std::get_if<AnimationId>(&emitter.art);
    Animator animator = animation != nullptr ? Animator(pack.animation(*animation)) : Animator();
    Frame frame;
    if (const auto* still = std::get_if<SpriteId>(&emitter.art)) {
        frame.sprite = *still;
        frame.pivot = pack.sprite(*still).pivot;
    }
    Box extent = to_box(pack.sprite(frame.sprite).trim);

    for (const Particle& particle : alive_) {
        const auto age = static_cast<float>(clock_ - rewind - particle.birth);
        if (age < 0) continue;
        if (animation != nullptr) {
            animator.seek(age);
            frame = animator.frame();
            extent = to_box(pack.sprite(frame.sprite).trim);
        }
        const float share = std::min(age / particle.lifetime, 1.0F);
        const float scale = emission.start_scale + (emission.end_scale - emission.start_scale) * share;
        const Vec2 at = particle.origin + (particle.velocity + emission.gravity * (age / 2)) * age + offset;
        const Vec2 turn = particle.spin == 0 ? Vec2{1, 0} : unit_vector(particle.spin * age);
        const Transform placed = place_frame(at, Anchor::pivot, frame.pivot, {scale, scale}, turn);
        if (!overlaps(seen, placed * extent)) continue;
        list.add(
            {placed, frame.sprite, color_between(emission.start_color, emission.end_color, share) * tint});
    }
}

}  // namespace assetrt
