// 100,000 moving, rotated, tinted sprites of four images, which take turns.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <vector>

#include "model/image.h"

namespace bench {

inline constexpr assetrt::Size screen{1280, 720};
inline constexpr int sprite_side = 16;
inline constexpr float step_seconds = 1.0F / 60;

struct Mover {
    assetrt::Vec2 center;
    assetrt::Vec2 velocity;
    float degrees = 0;
    assetrt::Color tint;
    int image = 0;
};

struct Workload {
    std::array<assetc::Image, 4> images;
    std::vector<Mover> movers;
    int frames = 0;
    bool pictured = false;  ///< Whether the driver really draws.
};

struct Outcome {
    double frame_ms = 0;
    assetc::Image picture;  ///< The last frame, if it is pictured.
};

/// The median time of a frame. `finish` is the context's glFinish.
template <class Frame>
double time_frames(const Workload& work, void* finish, Frame frame) {
    std::vector<double> times;
    for (int i = 0; i < work.frames; ++i) {
        const auto start = std::chrono::steady_clock::now();
        frame();
        reinterpret_cast<void (*)()>(finish)();
        times.push_back(
            std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
    }
    std::sort(times.begin(), times.end());
    return times[times.size() / 2];
}

// Each peer moves its own copy of the movers.
Outcome run_sdl_copy(Workload work);
Outcome run_sdl_geometry(Workload work);
Outcome run_sfml(const Workload& work);

}  // namespace bench
