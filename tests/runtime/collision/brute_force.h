// Random shapes, and slow, plain geometry to check the real thing against.
#pragma once

#include <gtest/gtest.h>

#include <deque>
#include <functional>
#include <limits>
#include <random>
#include <string_view>
#include <vector>

#include "assetrt/shape.h"

namespace assetrt {

inline void PrintTo(Vec2 v, std::ostream* out) { *out << v.x << ", " << v.y; }

}  // namespace assetrt

namespace assetrt::test {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();
constexpr float infinite = std::numeric_limits<float>::infinity();

/// The alternatives of `Shape`, in its order.
constexpr std::array<std::string_view, 4> kinds{"box", "circle", "polygon", "mask"};

/// Makes shapes, and owns the words of their masks.
class Maker {
public:
    float real(float low, float high) {
        return low + (high - low) * static_cast<float>(random_() % 65536) / 65536;
    }
    int whole(int low, int high) { return low + static_cast<int>(random_() % (high - low + 1)); }
    Vec2 point(float range) { return {real(-range, range), real(-range, range)}; }

    /// A mask of the pixels of a frame for which `solid` is true.
    Mask mask(Size frame, const std::function<bool(int, int)>& solid);

    /// Moved, and perhaps mirrored, scaled and turned.
    Transform transform(float range);

    /// About 10 pixels across, within `range` of the origin.
    Shape shape(std::size_t kind, float range);

private:
    std::mt19937 random_{7};
    std::deque<std::vector<std::uint64_t>> words_;
};

double area(std::span<const Vec2> outline);

/// By the even-odd rule.
bool encloses(std::span<const Vec2> outline, Vec2 point);

/// How much two shapes share: an area, or with a circle a depth. 0 or less if they are apart.
double shared(const Shape& a, const Shape& b);

/// The distance from a point to a shape; 0 inside it.
double distance(const Shape& shape, Vec2 point);

}  // namespace assetrt::test
