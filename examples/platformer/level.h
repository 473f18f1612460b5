// The rules of the game. They know nothing of windows, keys, drawing or speakers.
#pragma once

#include <span>
#include <vector>

#include "assetrt/scene.h"

namespace platformer {

/// What the player asks for in one step.
struct Controls {
    float run = 0;  ///< From -1, left, to 1.
    bool jump = false;
    bool jump_held = false;  ///< Letting go early makes a lower jump.
    bool drop = false;       ///< Through a ledge.
    bool fire = false;
};

struct Score {
    int gems = 0;
    int hearts = 3;

    bool operator==(const Score&) const = default;
};

/// Plays a scene that has an object named Fox, and objects of the types gem, beetle, crate, lift and door.
class Level {
public:
    /// The scene must outlive the level.
    static assetrt::Result<Level> start(assetrt::Scene& scene, Score score);

    /// Takes one step. The caller then updates the scene.
    void update(const Controls& controls, float seconds);

    const Score& score() const { return score_; }
    bool reached_door() const { return reached_door_; }

    /// The names of the sounds that the last step made.
    std::span<const char* const> sounds() const { return sounds_; }

private:
    Level(assetrt::Scene& scene, Score score) : scene_(&scene), score_(score) {}

    void move_fox(const Controls& controls, float seconds);
    void show_fox();
    void fire();
    void steer_the_others(float seconds);
    void steer_beetle(assetrt::ObjectId beetle);
    void steer_lift(assetrt::ObjectId lift);
    void meet(assetrt::ObjectId one, assetrt::ObjectId other);
    void hurt();
    void pop(assetrt::ObjectId object, assetrt::Color color, const char* sound = "sounds/pop.wav");
    bool is_solid(assetrt::Vec2 point) const;

    assetrt::Scene* scene_;
    Score score_;
    assetrt::ObjectId fox_;
    assetrt::EmitterId sparks_;
    assetrt::AnimationId wisp_;
    assetrt::Vec2 velocity_;
    assetrt::Vec2 last_footing_;  // Where the fox comes back after a fall.
    float airborne_ = 0;          // Seconds since it last stood.
    float jump_wanted_ = 0;       // Seconds for which a press still counts.
    float shielded_ = 0;          // Seconds for which nothing hurts.
    bool reached_door_ = false;
    std::vector<const char*> sounds_;
};

}  // namespace platformer
