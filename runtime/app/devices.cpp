#include "app/devices.h"

#include <algorithm>

namespace assetrt::app {

Result<> check_window_size(Size size) {
    constexpr int largest_side = 16384;  // SDL refuses more.
    if (std::min(size.width, size.height) >= 1 && std::max(size.width, size.height) <= largest_side)
        return {};
    return fail(ErrorCode::invalid_argument, "a window's width and height must be from 1 to 16384");
}

Vec2 without_dead_zone(Vec2 stick) {
    constexpr float dead_zone = 0.2F;
    return normalized(stick) * std::clamp((length(stick) - dead_zone) / (1 - dead_zone), 0.0F, 1.0F);
}

std::size_t Touches::place_of(std::int64_t id) const {
    return std::find(ids_.begin(), ids_.end(), id) - ids_.begin();
}

void Touches::press(std::int64_t id, Input& input) {
    for (std::size_t place = 0; place < ids_.size(); ++place) {
        Finger& finger = input.fingers[place];
        // A place is not free until a step has seen where its last finger was lifted.
        if (ids_[place] || finger.released) continue;
        ids_[place] = id;
        finger.down = finger.pressed = true;
        return;
    }
}

void Touches::move(std::int64_t id, Vec2 position, Input& input) const {
    if (const std::size_t place = place_of(id); place < ids_.size()) input.fingers[place].position = position;
}

void Touches::lift(std::int64_t id, Input& input) {
    const std::size_t place = place_of(id);
    if (place == ids_.size()) return;
    ids_[place].reset();
    input.fingers[place].down = false;
    input.fingers[place].released = true;
}

}  // namespace assetrt::app
