#include "assetrt/split.h"

#include <numbers>

#include "collision/convex.h"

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

// Cuts any outline into trapezoids with upright sides, sweeping a line across it from left to right. Between
// corners and crossings the edges under that line keep their order, and every second space between them is
// inside.
class Trapezoids {
public:
    explicit Trapezoids(std::span<const Vec2> outline) {
        for (std::size_t i = 0; i < outline.size(); ++i) {
            const Point a = widened(outline[i]);
            const Point b = widened(outline[(i + 1) % outline.size()]);
            if (a.x != b.x) edges_.push_back(a.x < b.x ? Edge{a, b} : Edge{b, a});
        }
        const auto key = [](const Edge& edge) {
            return std::array{edge.left.x, edge.left.y, edge.right.x, edge.right.y};
        };
        std::sort(edges_.begin(), edges_.end(),
                  [&](const Edge& a, const Edge& b) { return key(a) < key(b); });
    }

    std::vector<Polygon> cut() && {
        auto next = edges_.begin();
        for (double x = edges_.empty() ? endless : next->left.x; x < endless;) {
            for (Edge* edge : under_) {
                if (edge->right.x <= x) close(*edge, x);
            }
            std::erase_if(under_, [&](const Edge* edge) { return edge->right.x <= x; });
            for (; next != edges_.end() && next->left.x <= x; ++next) under_.push_back(&*next);

            double end = next == edges_.end() ? endless : next->left.x;
            for (const Edge* edge : under_) end = std::min(end, edge->right.x);
            end = order_until_crossing(x, end);
            for (std::size_t i = 0; i < under_.size(); ++i) {
                const Edge* floor = i % 2 == 0 && i + 1 < under_.size() ? under_[i + 1] : nullptr;
                if (under_[i]->floor == floor) continue;
                close(*under_[i], x);
                under_[i]->floor = floor;
                under_[i]->since = x;
            }
            x = end;
        }
        return std::move(pieces_);
    }

private:
    struct Edge {
        Point left;
        Point right;
        const Edge* floor = nullptr;  // Of the unfinished trapezoid whose roof this is.
        double since = 0;             // That trapezoid's left side.

        double y(double x) const {
            return x == right.x ? right.y : left.y + (right.y - left.y) * ((x - left.x) / (right.x - left.x));
        }
    };

    // Sorts the edges from top to bottom, and returns how far that order holds.
    double order_until_crossing(double x, double end) {
        for (double tried = endless; end < tried;) {
            tried = end;
            const double middle = (x + tried) / 2;
            const auto above = [&](const Edge* a, const Edge* b) {
                return a->y(middle) != b->y(middle) ? a->y(middle) < b->y(middle) : a < b;
            };
            if (!std::is_sorted(under_.begin(), under_.end(), above))
                std::sort(under_.begin(), under_.end(), above);
            for (std::size_t i = 1; i < under_.size(); ++i) {
                const double before = under_[i]->y(x) - under_[i - 1]->y(x);
                const double after = under_[i]->y(tried) - under_[i - 1]->y(tried);
                if (before * after >= 0) continue;
                // At a float, as the corners will be. That also bounds the number of cuts.
                const double crossing = static_cast<float>(x + (tried - x) * (before / (before - after)));
                if (crossing > x) end = std::min(end, crossing);
            }
        }
        return end;
    }

    void close(const Edge& roof, double x) {
        if (!roof.floor) return;
        const auto top = [&](double at) { return narrowed({at, roof.y(at)}); };
        const auto bottom = [&](double at) {
            return narrowed({at, std::max(roof.y(at), roof.floor->y(at))});
        };
        add_piece(pieces_, {{top(roof.since), top(x), bottom(x), bottom(roof.since)}, 4});
    }

    std::vector<Edge> edges_;
    std::vector<Edge*> under_;  // Those that the line crosses.
    std::vector<Polygon> pieces_;
};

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
    return collision::is_convex(outline) ? collision::fan(outline) : collision::Trapezoids(outline).cut();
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
