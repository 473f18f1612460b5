#include "import/sheet/restore_frame.h"

#include <algorithm>

namespace assetc {
namespace {

Rect pixels_round(const std::array<Vec2, 3>& triangle, Size frame) {
    const auto held = [](float position, int length) {
        return static_cast<int>(std::clamp<float>(position, 0, std::max(length - 1, 0)));
    };
    const auto& [a, b, c] = triangle;
    const int left = held(std::min({a.x, b.x, c.x}), frame.width);
    const int top = held(std::min({a.y, b.y, c.y}), frame.height);
    return {left, top, held(std::max({a.x, b.x, c.x}), frame.width) + 1 - left,
            held(std::max({a.y, b.y, c.y}), frame.height) + 1 - top};
}

Image inside_triangles(const Image& image, std::span<const std::array<Vec2, 3>> triangles) {
    Image kept = Image::blank(image.size());
    for (const auto& triangle : triangles) {
        const auto& [a, b, c] = triangle;
        const Rect round = pixels_round(triangle, image.size());
        for (int y = round.y; y < round.bottom(); ++y) {
            for (int x = round.x; x < round.right(); ++x) {
                const Vec2 p = to_vec2(Size{x, y}) + Vec2{0.5F, 0.5F};
                const auto [low, high] =
                    std::minmax({cross(b - a, p - a), cross(c - b, p - b), cross(a - c, p - c)});
                if (low >= 0 || high <= 0) kept.at(x, y) = image.at(x, y);
            }
        }
    }
    return kept;
}

}  // namespace

RestoredFrame restore_frame(const DescribedFrame& frame, ImageView page) {
    const ImageView stored = page.part(frame.stored);
    const auto [width, height] = turned(frame.stored, frame.turns).size();
    RestoredFrame restored{Image::blank(frame.size)};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const Color pixel = frame.turns == 0   ? stored.at(x, y)
                                : frame.turns == 1 ? stored.at(height - 1 - y, x)
                                : frame.turns == 2 ? stored.at(width - 1 - x, height - 1 - y)
                                                   : stored.at(y, width - 1 - x);
            if (restored.image.view().holds({frame.left + x, frame.top + y, 1, 1})) {
                restored.image.at(frame.left + x, frame.top + y) = pixel;
            } else if (pixel.a != 0 && frame.triangles.empty()) {
                restored.lost_pixels = true;
            }
        }
    }
    if (!frame.triangles.empty()) restored.image = inside_triangles(restored.image, frame.triangles);
    return restored;
}

std::uint64_t restoring_work(const DescribedFrame& frame) {
    std::uint64_t pixels = area_of(frame.stored);
    for (const auto& triangle : frame.triangles) pixels += area_of(pixels_round(triangle, frame.size));
    return pixels;
}

}  // namespace assetc
