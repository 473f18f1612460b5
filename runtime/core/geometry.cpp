#include "assetrt/geometry.h"

#include <cstdint>
#include <numbers>

namespace assetrt {

Vec2 normalized(Vec2 v) {
    // In double, the squares of the largest and smallest floats are still numbers.
    const double size = std::sqrt(double{v.x} * v.x + double{v.y} * v.y);
    if (!(size > 0) || !std::isfinite(size)) return {};
    return {static_cast<float>(v.x / size), static_cast<float>(v.y / size)};
}

// The C library's sine differs between systems, and misses 0 at 180 degrees. Taking whole quarter turns off
// first leaves at most 45 degrees, where a short series is right to a float's last bit.
Vec2 unit_vector(float degrees) {
    if (!std::isfinite(degrees)) return {1, 0};
    const double turned = std::abs(degrees) < 1e9F ? degrees : std::fmod(double{degrees}, 360.0);
    const auto quarters = static_cast<std::int32_t>(turned * (1.0 / 90) + (turned < 0 ? -0.5 : 0.5));
    const double x = (turned - 90.0 * quarters) * (std::numbers::pi / 180);
    const double x2 = x * x;
    const auto s = static_cast<float>(
        x * (1 + x2 * (-1.0 / 6 + x2 * (1.0 / 120 + x2 * (-1.0 / 5040 + x2 * (1.0 / 362880))))));
    const auto c = static_cast<float>(
        1 + x2 * (-0.5 + x2 * (1.0 / 24 + x2 * (-1.0 / 720 + x2 * (1.0 / 40320 + x2 * (-1.0 / 3628800))))));
    const std::array<float, 5> wave{s, c, -s, -c, s};
    const auto quarter = static_cast<std::size_t>(quarters & 3);
    return {wave[quarter + 1], wave[quarter]};
}

float angle_of(Vec2 direction) {
    if (direction == Vec2{}) return 0;
    return static_cast<float>(std::atan2(double{direction.y}, double{direction.x}) *
                              (180 / std::numbers::pi));
}

Transform inverse(const Transform& t) {
    const float scale = 1 / cross(t.x_axis, t.y_axis);
    if (!std::isfinite(scale)) return {{}, {}, {}};
    Transform undo{Vec2{t.y_axis.y, -t.x_axis.y} * scale, Vec2{-t.y_axis.x, t.x_axis.x} * scale, {}};
    undo.origin = -(undo * t.origin);
    return undo;
}

Transform place(Vec2 position, Vec2 pivot, Vec2 scale, float degrees) {
    const Vec2 turn = degrees == 0 ? Vec2{1, 0} : unit_vector(degrees);
    Transform t{turn * scale.x, Vec2{-turn.y, turn.x} * scale.y, {}};
    t.origin = position + (pivot - t * pivot);
    return t;
}

}  // namespace assetrt
