#include "assetrt/split.h"

#include <numbers>

#include "collision/convex.h"
#include "collision/trapezoids.h"

namespace assetrt {
namespace collision {
namespace {

bool all_finite(std::span<const Vec2> points) { return std::all_of(points.begin(), points.end(), is_finite); }

// Adds a convex polygon, clockwise and with no corner twice, if it has an area.
void add_piece(std::vector<Polygon>& pieces, const Polygon& polygon) {
    const Convex convex = to_convex(polygon);
    if (convex.count == 0) return;
    Polygon& piece = pieces.emplace_back();
    for (const Point corner : convex.points()) piece.corners[piece.count++] = narrowed(corner);
}

// Whether an outline always turns the same way, and goes round once.
bool is_convex(std::span<const Vec2> outline) {
    const std::size_t count = outline.size();
    const auto edge = [&](std::size_t i) {
        return widened(outline[(i + 1) % count]) - widened(outline[i % count]);
    };
    bool left = false;
    bool right = false;
    int rounds = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const double turn = cross(edge(i), edge(i + 1));
        if (turn == 0 && dot(edge(i), edge(i + 1)) <= 0) return false;
        left |= turn < 0;
        right |= turn > 0;
        rounds += is_top_or_left(edge(i)) && !is_top_or_left(edge(i + 1)) ? 1 : 0;
    }
    return left != right && rounds == 1;
}

// Cuts a convex outline into pieces that share its first corner.
std::vector<Polygon> fan(std::span<const Vec2> outline) {
    std::vector<Polygon> pieces;
    for (std::size_t first = 1; first + 1 < outline.size(); first += Polygon::max_corners - 2) {
        Polygon piece{{outline[0]}, 1};
        for (std::size_t i = first; i < outline.size() && piece.count < Polygon::max_corners; ++i) {
            piece.corners[piece.count++] = outline[i];
        }
        add_piece(pieces, piece);
    }
    return pieces;
}

// What a square pen covers between two points.
Polygon stroke(Vec2 from, Vec2 to, float half) {
    if (to.x < from.x) std::swap(from, to);
    const Vec2 ahead{half, to.y < from.y ? -half : half};
    const Vec2 aside{half, -ahead.y};
    if (from.x == to.x) return {{from - ahead, from + aside, to + ahead, to - aside}, 4};
    if (from.y == to.y) return {{from - ahead, to + aside, to + ahead, from - aside}, 4};
    return {{from - ahead, from + aside, to + aside, to + ahead, to - aside, from - aside}, 6};
}

}  // namespace
}  // namespace collision

std::vector<Polygon> split_polygon(std::span<const Vec2> outline) {
    if (outline.size() < 3 || !collision::all_finite(outline)) return {};
    if (collision::is_convex(outline)) return collision::fan(outline);
    std::vector<Polygon> pieces;
    for (const Polygon& trapezoid : collision::cut_trapezoids(outline))
        collision::add_piece(pieces, trapezoid);
    return pieces;
}

std::vector<Polygon> split_ellipse(Box box) {
    if (box.empty() || !is_finite(box.size())) return {};
    const Vec2 radii = box.size() / 2;
    // A chord of a 1/n turn lies r * pi^2 / (2 * n^2) inside the curve. A multiple of 4 keeps the box's
    // sides.
    const float needed = std::numbers::pi_v<float> * std::sqrt(2 * std::max(radii.x, radii.y));
    const int count = 4 * static_cast<int>(std::clamp(std::ceil(needed / 4), 2.0F, 50.0F));
    std::vector<Vec2> outline;
    outline.reserve(count);
    for (int i = 0; i < count; ++i) {
        outline.push_back(box.min + radii + radii * unit_vector(static_cast<float>(360 * i) / count));
    }
    return collision::fan(outline);
}

std::vector<Polygon> split_polyline(std::span<const Vec2> line, float thickness) {
    std::vector<Polygon> pieces;
    if (!collision::all_finite(line) || !(thickness > 0)) return pieces;
    for (std::size_t i = 1; i < line.size(); ++i) {
        if (line[i - 1] != line[i])
            collision::add_piece(pieces, collision::stroke(line[i - 1], line[i], thickness / 2));
    }
    return pieces;
}

}  // namespace assetrt
