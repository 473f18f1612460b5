#include "brute_force.h"

#include <algorithm>

namespace assetrt::test {
namespace {

using Ring = std::vector<Vec2>;

Ring corners_of(Box box, const Transform& t) {
    Ring ring{t * box.min, t * Vec2{box.max.x, box.min.y}, t * box.max, t * Vec2{box.min.x, box.max.y}};
    if (area(ring) < 0) std::reverse(ring.begin(), ring.end());
    return ring;
}

// Clockwise outlines; for a mask, one for each pixel.
std::vector<Ring> rings_of(const Shape& shape) {
    if (const auto* box = std::get_if<Box>(&shape)) return {corners_of(*box, {})};
    if (const auto* polygon = std::get_if<Polygon>(&shape)) {
        return {Ring(polygon->points().begin(), polygon->points().end())};
    }
    const auto& [mask, transform] = std::get<PlacedMask>(shape);
    std::vector<Ring> rings;
    for (int y = 0; y < mask.bounds.bottom(); ++y) {
        for (int x = 0; x < mask.bounds.right(); ++x) {
            if (mask.is_solid(x, y)) rings.push_back(corners_of(to_box({x, y, 1, 1}), transform));
        }
    }
    return rings;
}

Ring clipped(Ring ring, const Ring& window) {
    for (std::size_t i = 0; i < window.size() && !ring.empty(); ++i) {
        const auto side = [&](Vec2 p) {
            return cross(window[(i + 1) % window.size()] - window[i], p - window[i]);
        };
        Ring kept;
        for (std::size_t j = 0; j < ring.size(); ++j) {
            const Vec2 p = ring[j];
            const Vec2 q = ring[(j + 1) % ring.size()];
            if (side(p) > 0) kept.push_back(p);
            if ((side(p) > 0) != (side(q) > 0)) kept.push_back(p + (q - p) * (side(p) / (side(p) - side(q))));
        }
        ring = kept;
    }
    return ring;
}

}  // namespace

Mask Maker::mask(Size frame, const std::function<bool(int, int)>& solid) {
    std::vector<Rect> pixels;
    Box all;
    for (int y = 0; y < frame.height; ++y) {
        for (int x = 0; x < frame.width; ++x) {
            if (solid(x, y)) all = merged(all, to_box(pixels.emplace_back(Rect{x, y, 1, 1})));
        }
    }
    Mask made{{static_cast<int>(all.min.x), static_cast<int>(all.min.y), static_cast<int>(all.size().x),
               static_cast<int>(all.size().y)}};
    auto& words = words_.emplace_back(made.strip_count() * made.bounds.height);
    for (const Rect pixel : pixels) {
        const int x = pixel.x - made.bounds.x;
        words[x / 64 * made.bounds.height + pixel.y - made.bounds.y] |= std::uint64_t{1} << (x % 64);
    }
    made.words = words.data();
    return made;
}

Transform Maker::transform(float range) {
    const std::array<float, 6> scales{1, 1, -1, 2, -0.7F, 1.5F};
    const std::array<float, 3> angles{0, 90, real(0, 360)};
    const Vec2 position = point(range) - Vec2{4, 4};
    if (whole(0, 2) == 0) return place(position);
    const Vec2 scale{scales[whole(0, 5)], scales[whole(0, 5)]};
    return place(position, {4, 4}, scale, angles[whole(0, 2)]);
}

Shape Maker::shape(std::size_t kind, float range) {
    const Vec2 center = point(range);
    const Vec2 half{real(1, 7), real(1, 7)};
    if (kinds[kind] == "box") return Box{center - half, center + half};
    if (kinds[kind] == "circle") return Circle{center, half.x};
    if (kinds[kind] == "mask") {
        const auto solid = [&](int x, int y) { return x > 0 && y > 1 && (x == y || whole(0, 3) == 0); };
        const Mask speckles = mask({8, 7}, solid);
        return PlacedMask{speckles, transform(range)};
    }
    Polygon polygon{.count = whole(3, 8)};
    for (int i = 0; i < polygon.count; ++i) {
        polygon.corners[i] = Vec2{4, 4} + half * unit_vector((i + real(0, 0.5F)) * 360 / polygon.count);
    }
    return transformed(polygon, transform(range));
}

double area(std::span<const Vec2> outline) {
    double twice = 0;
    for (std::size_t i = 2; i < outline.size(); ++i)
        twice += cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
    return twice / 2;
}

bool encloses(std::span<const Vec2> outline, Vec2 point) {
    bool inside = false;
    Vec2 p = outline.back();
    for (const Vec2 q : outline) {
        if ((p.y > point.y) != (q.y > point.y) &&
            point.x < p.x + (q.x - p.x) * (point.y - p.y) / (q.y - p.y)) {
            inside = !inside;
        }
        p = q;
    }
    return inside;
}

double distance(const Shape& shape, Vec2 point) {
    if (const auto* circle = std::get_if<Circle>(&shape)) {
        return std::max(length(point - circle->center) - circle->radius, 0.0F);
    }
    float least = infinite;
    for (const Ring& ring : rings_of(shape)) {
        if (encloses(ring, point)) return 0;
        Vec2 p = ring.back();
        for (const Vec2 q : ring) {
            const float along = std::clamp(dot(point - p, q - p) / dot(q - p, q - p), 0.0F, 1.0F);
            least = std::min(least, length(p + (q - p) * along - point));
            p = q;
        }
    }
    return least;
}

double shared(const Shape& a, const Shape& b) {
    if (const auto* circle = std::get_if<Circle>(&a)) return circle->radius - distance(b, circle->center);
    if (std::holds_alternative<Circle>(b)) return shared(b, a);
    double total = 0;
    const std::vector<Ring> windows = rings_of(b);
    for (const Ring& ring : rings_of(a)) {
        for (const Ring& window : windows) {
            const bool far_pixels = a.index() == 3 && b.index() == 3 && length(ring[0] - window[0]) > 6;
            if (!far_pixels) total += area(clipped(ring, window));
        }
    }
    return total;
}

}  // namespace assetrt::test
