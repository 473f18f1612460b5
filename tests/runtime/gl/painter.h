// A plain composition on the CPU, from whole source images, that the GPU's pictures are compared with.
#pragma once

#include <gtest/gtest.h>

#include <array>
#include <map>
#include <random>
#include <string>
#include <vector>

#include "assetrt/page.h"
#include "model/image.h"

namespace assetc::test {

inline constexpr Color black{0, 0, 0, 255};
inline constexpr Color red{255, 0, 0, 255};
inline constexpr Color green{0, 255, 0, 255};
inline constexpr Color blue{0, 0, 255, 255};

class Painter {
public:
    /// The background must be opaque.
    Painter(Size size, Color background, assetrt::Filter filter = assetrt::Filter::nearest);

    void paint(const Image& frame, const assetrt::Transform& to_picture, Color tint = assetrt::white,
               assetrt::BlendMode blend = assetrt::BlendMode::normal);

    /// Leaves out the few pixels whose centres lie so near an edge that either side would be right.
    testing::AssertionResult matches(const Image& drawn, double tolerance = 2) const;

private:
    using Channels = std::array<double, 4>;  ///< Premultiplied, from 0 to 255.

    Channels sample(const Image& frame, double x, double y) const;

    Size size_;
    assetrt::Filter filter_;
    std::vector<Channels> pixels_;
    std::vector<bool> doubtful_;
};

Image plain_image(Size size, Color color);

/// Random colours within `part` of a transparent frame; also random alpha above 0 unless `opaque`.
Image noise_image(std::mt19937& random, Size size, Rect part, bool opaque = false);

/// Frames with margins of every width from 0, so that trims are odd and even and some reach the border.
std::map<std::string, Image> random_frames(std::mt19937& random, int count);

/// Whether no channel of any pixel differs by more than `tolerance`.
testing::AssertionResult alike(const Image& drawn, const Image& expected, int tolerance = 0);

}  // namespace assetc::test
