// Plays an animation. A scene does this for its objects; use one directly for a HUD or a menu.
//
//     assetrt::Animator coin(pack.animation(pack.find_animation("coin.ani")));
//     coin.advance(dt);
//     list.add({assetrt::place({16, 16}), coin.frame().sprite});
#pragma once

#include <cstddef>
#include <cstdint>

#include "assetrt/sprite.h"

namespace assetrt {

/// A place in an animation, which must outlive it. The default, like one of an animation with no frames,
/// shows an empty frame for ever.
class Animator {
public:
    Animator() = default;
    /// Starts on the first frame.
    explicit Animator(const Animation& animation);

    /// Moves on. Time that is negative or not finite counts as none; no amount costs more than a few passes.
    void advance(double seconds);

    /// Goes to a time since the start.
    void seek(double seconds);

    /// The frame that is showing, which is the animation's own, and its position there from 0.
    const Frame& frame() const;
    std::size_t frame_index() const { return frame_after(step_); }

    /// Whether the last frame of the last pass has had its time.
    bool finished() const { return finished_; }

    /// The seconds since the start.
    double time() const { return ms_ / 1000; }

    /// How often the frame has changed since the start, and the position of the frame that shows after so
    /// many changes. Together they give the frames that one call of advance() entered.
    std::uint64_t changes() const { return step_; }
    std::size_t frame_after(std::uint64_t changes) const;

private:
    friend struct AnimatorAccess;

    void catch_up();

    const Animation* animation_ = nullptr;
    double ms_ = 0;
    double frame_end_ms_ = 0;
    std::uint64_t step_ = 0;
    bool finished_ = false;
};

}  // namespace assetrt
