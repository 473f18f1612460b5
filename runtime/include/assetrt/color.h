#pragma once

#include <cstdint>

namespace assetrt {

/// Red, green, blue and straight alpha, laid out as an RGBA8 pixel. The default is transparent black.
struct Color {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 0;

    bool operator==(const Color&) const = default;
};

/// The tint that changes nothing.
inline constexpr Color white{255, 255, 255, 255};

/// Multiplies channel by channel, rounding to nearest: how tints combine.
constexpr Color operator*(Color x, Color y) {
    const auto times = [](int p, int q) { return static_cast<std::uint8_t>((p * q + 127) / 255); };
    return {times(x.r, y.r), times(x.g, y.g), times(x.b, y.b), times(x.a, y.a)};
}

/// How drawn colour meets what is behind it.
enum class BlendMode : std::uint8_t {
    normal,    ///< It covers by its alpha.
    additive,  ///< It lightens.
    multiply,  ///< It darkens.
};

}  // namespace assetrt
