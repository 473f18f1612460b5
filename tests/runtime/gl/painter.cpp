#include "runtime/gl/painter.h"

#include <algorithm>
#include <cmath>

namespace assetc::test {
namespace {

using assetrt::BlendMode;
using assetrt::Filter;

std::array<double, 4> premultiplied(Color color) {
    const double alpha = color.a / 255.0;
    return {color.r * alpha, color.g * alpha, color.b * alpha, 255 * alpha};
}

double blended(double source, double alpha, double behind, BlendMode mode) {
    if (mode == BlendMode::additive) return std::min(source + behind, 255.0);
    return (mode == BlendMode::multiply ? source * behind / 255 : source) + behind * (1 - alpha / 255);
}

std::string color_text(Color color) {
    return testing::PrintToString(std::array<int, 4>{color.r, color.g, color.b, color.a});
}

}  // namespace

Painter::Painter(Size size, Color background, Filter filter)
    : size_(size),
      filter_(filter),
      pixels_(size.width * size.height, premultiplied(background)),
      doubtful_(pixels_.size()) {}

Painter::Channels Painter::sample(const Image& frame, double x, double y) const {
    const auto texel = [&](double column, double row) {
        return premultiplied(frame.at(std::clamp(static_cast<int>(std::floor(column)), 0, frame.width - 1),
                                      std::clamp(static_cast<int>(std::floor(row)), 0, frame.height - 1)));
    };
    if (filter_ == Filter::nearest) return texel(x, y);
    Channels sum{};
    for (const double column : {x - 0.5, x + 0.5}) {
        for (const double row : {y - 0.5, y + 0.5}) {
            const double weight =
                (1 - std::abs(std::floor(column) + 0.5 - x)) * (1 - std::abs(std::floor(row) + 0.5 - y));
            const Channels color = texel(column, row);
            for (int i = 0; i < 4; ++i) sum[i] += color[i] * weight;
        }
    }
    return sum;
}

void Painter::paint(const Image& frame, const assetrt::Transform& to_picture, Color tint, BlendMode blend) {
    const assetrt::Transform to_frame = inverse(to_picture);
    const Box box = to_picture * Box{{}, to_vec2(frame.size())};
    const Channels factors = premultiplied(tint);
    // A rasteriser moves corners by up to a 256th of a pixel, and the renderer by as much again.
    const double doubt = 0.012 * std::max(length(to_frame.x_axis), length(to_frame.y_axis));
    const auto on_edge = [&](double at, int side) {
        const double edge = std::round(at);
        return std::abs(at - edge) < doubt && (filter_ == Filter::nearest || edge == 0 || edge == side);
    };
    for (int y = std::max(static_cast<int>(box.min.y) - 1, 0); y < size_.height && y < box.max.y; ++y) {
        for (int x = std::max(static_cast<int>(box.min.x) - 1, 0); x < size_.width && x < box.max.x; ++x) {
            const Vec2 at = to_frame * (assetrt::to_vec2({x, y}) + Vec2{0.5F, 0.5F});
            if (at.x < -doubt || at.y < -doubt || at.x > frame.width + doubt || at.y > frame.height + doubt)
                continue;
            const int index = y * size_.width + x;
            if (on_edge(at.x, frame.width) || on_edge(at.y, frame.height)) doubtful_[index] = true;
            const Channels color = sample(frame, at.x, at.y);
            for (int i = 0; i < 3; ++i) {
                pixels_[index][i] = blended(color[i] * factors[i] / 255, color[3] * factors[3] / 255,
                                            pixels_[index][i], blend);
            }
        }
    }
}

testing::AssertionResult Painter::matches(const Image& drawn, double tolerance) const {
    if (drawn.size() != size_) return testing::AssertionFailure() << "the sizes differ";
    if (std::count(doubtful_.begin(), doubtful_.end(), true) * 10 > size_.width * size_.height) {
        return testing::AssertionFailure() << "too few pixels can be compared";
    }
    for (int i = 0; i < size_.width * size_.height; ++i) {
        const Channels got = premultiplied(drawn.pixels[i]);
        for (int channel = 0; channel < 4 && !doubtful_[i]; ++channel) {
            if (std::abs(got[channel] - pixels_[i][channel]) <= tolerance) continue;
            return testing::AssertionFailure()
                   << "pixel " << i % size_.width << "," << i / size_.width << " is "
                   << color_text(drawn.pixels[i]) << ", not " << testing::PrintToString(pixels_[i]);
        }
    }
    return testing::AssertionSuccess();
}

Image plain_image(Size size, Color color) {
    return {size.width, size.height, std::vector<Color>(size.width * size.height, color)};
}

Image noise_image(std::mt19937& random, Size size, Rect part, bool opaque) {
    const auto byte = [&] { return static_cast<std::uint8_t>(random()); };
    Image image = Image::blank(size);
    for (int y = part.y; y < part.bottom(); ++y) {
        for (int x = part.x; x < part.right(); ++x) {
            image.at(x, y) = {byte(), byte(), byte(), static_cast<std::uint8_t>(opaque ? 255 : byte() | 1)};
        }
    }
    return image;
}

std::map<std::string, Image> random_frames(std::mt19937& random, int count) {
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    std::map<std::string, Image> images;
    for (int i = 0; i < count; ++i) {
        const Rect part{below(4), below(4), 1 + below(24), 1 + below(24)};
        images[std::to_string(i) + "f.png"] =
            noise_image(random, {part.right() + below(4), part.bottom() + below(4)}, part);
    }
    return images;
}

testing::AssertionResult alike(const Image& drawn, const Image& expected, int tolerance) {
    if (drawn.size() != expected.size()) return testing::AssertionFailure() << "the sizes differ";
    for (int i = 0; i < drawn.width * drawn.height; ++i) {
        const Color a = drawn.pixels[i];
        const Color b = expected.pixels[i];
        if (a == b) continue;
        if (std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)}) >
            tolerance) {
            return testing::AssertionFailure() << "pixel " << i % drawn.width << "," << i / drawn.width
                                               << " is " << color_text(a) << ", not " << color_text(b);
        }
    }
    return testing::AssertionSuccess();
}

}  // namespace assetc::test
