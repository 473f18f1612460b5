// Turns frames of any length into steps of one length.
//
//     for (int steps = clock.advance(frame_seconds); steps > 0; --steps) scene.update(clock.step());
//     renderer.draw(scene, viewport, clock.alpha());
#pragma once

#include <algorithm>

namespace assetrt {

/// A clock that counts the steps that are due. It reads no time itself.
class FixedStep {
public:
    /// The rate is held to between 1 and 10,000.
    explicit FixedStep(int steps_per_second = 60) : rate_(std::clamp(steps_per_second, 1, 10'000)) {}

    /// The seconds of one step.
    float step() const { return 1 / static_cast<float>(rate_); }

    /// How many steps are due now. No frame counts as more than a quarter of a second, so that after a stall
    /// the game does not fall ever further behind; a negative time or NaN counts as none.
    int advance(double seconds) {
        if (seconds > 0) owed_ += (seconds < 0.25 ? seconds : 0.25) * rate_;
        const auto steps = static_cast<int>(owed_);
        owed_ -= steps;
        return steps;
    }

    /// The part of a step that is left over, from 0 to 1: how far to interpolate.
    float alpha() const { return static_cast<float>(owed_); }

private:
    int rate_;
    double owed_ = 0;  ///< In steps.
};

}  // namespace assetrt
