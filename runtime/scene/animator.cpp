#include "assetrt/animator.h"

#include <algorithm>
#include <cmath>

namespace assetrt {
namespace {

// Steps and durations arrive as floats, and three frames of 1000 / 12 ms must still end at 0.25 s.
double with_rounding_slack(double ms) { return ms + std::min(ms * 2e-7 + 1e-4, 0.05); }

// Thirty years: time and steps stay exact in a double.
constexpr double longest_play_ms = 1e12;

double duration_of(const Frame& frame) { return frame.ms > 0.001F ? frame.ms : 0.001; }

// The steps after which the same frames come again.
std::uint64_t cycle_steps(const Animation& animation) {
    const std::size_t count = animation.frames.size();
    return animation.playback == Playback::ping_pong && count > 1 ? 2 * count - 2 : count;
}

std::uint64_t last_step(const Animation& animation) {
    if (animation.repeat <= 0 && animation.playback != Playback::once) return UINT64_MAX;
    const auto passes = static_cast<std::uint64_t>(std::max(animation.repeat, 1));
    const std::size_t count = animation.frames.size();
    return animation.playback == Playback::ping_pong ? passes * (count - 1) : passes * count - 1;
}

}  // namespace

Animator::Animator(const Animation& animation) {
    if (animation.frames.empty()) return;
    animation_ = &animation;
    frame_end_ms_ = duration_of(animation.frames.front());
}

void Animator::advance(double seconds) {
    if (animation_ == nullptr || finished_ || !(seconds > 0) || !std::isfinite(seconds)) return;
    ms_ = std::min(ms_ + seconds * 1000, longest_play_ms);
    if (with_rounding_slack(ms_) >= frame_end_ms_) catch_up();
}

void Animator::seek(double seconds) {
    if (animation_ == nullptr) return;
    *this = Animator(*animation_);
    advance(seconds);
}

void Animator::catch_up() {
    const double now = with_rounding_slack(ms_);
    const std::uint64_t cycle = cycle_steps(*animation_);
    const std::uint64_t last = last_step(*animation_);
    const double start_ms = frame_end_ms_;
    for (std::uint64_t walked = 0; now >= frame_end_ms_; ++walked) {
        if (step_ == last) {
            finished_ = true;
            ms_ = frame_end_ms_;
            return;
        }
        frame_end_ms_ += duration_of(animation_->frames[frame_after(++step_)]);
        if (walked + 1 == cycle && now >= frame_end_ms_) {
            // One cycle has been walked, which gives its length: jump over the whole ones that remain.
            const double cycle_ms = frame_end_ms_ - start_ms;
            const auto whole = static_cast<std::uint64_t>((now - frame_end_ms_) / cycle_ms);
            const std::uint64_t jumped = std::min(whole, (last - step_) / cycle);
            step_ += jumped * cycle;
            frame_end_ms_ += static_cast<double>(jumped) * cycle_ms;
        }
    }
}

std::size_t Animator::frame_after(std::uint64_t changes) const {
    if (animation_ == nullptr) return 0;
    const std::uint64_t cycle = cycle_steps(*animation_);
    const std::uint64_t at = changes % cycle;
    return static_cast<std::size_t>(at < animation_->frames.size() ? at : cycle - at);
}

const Frame& Animator::frame() const {
    static constexpr Frame nothing;
    return animation_ != nullptr ? animation_->frames[frame_index()] : nothing;
}

}  // namespace assetrt
