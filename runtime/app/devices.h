// What a window on a desktop and one in a browser have in common.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <optional>

#include "assetrt/error.h"
#include "assetrt/input.h"

namespace assetrt::app {

Result<> check_window_size(Size size);

/// Waits, and meanwhile lets the system, or the browser, get on.
void rest(std::chrono::duration<double> time);

/// Worn sticks rest off centre, so the middle counts as 0 and the rest is stretched to start from there.
Vec2 without_dead_zone(Vec2 stick);

/// Gives each finger, which the system knows by some number, a place in Input::fingers.
class Touches {
public:
    /// A finger that finds no free place is passed over.
    void press(std::int64_t id, Input& input);
    void move(std::int64_t id, Vec2 position, Input& input) const;
    void lift(std::int64_t id, Input& input);

private:
    /// Past the end if it has none.
    std::size_t place_of(std::int64_t id) const;

    std::array<std::optional<std::int64_t>, std::tuple_size_v<decltype(Input::fingers)>> ids_;
};

}  // namespace assetrt::app
