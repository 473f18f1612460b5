#include "export/godot/shapes.h"

#include <algorithm>

namespace assetc {
namespace {

// A box whose corners are quarters of an ellipse of these radii.
std::vector<Vec2> rounded_outline(Box box, Vec2 radii) {
    if (radii == Vec2{}) return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    constexpr int steps = 6;
    const Vec2 straight = box.size() / 2 - radii;
    std::vector<Vec2> points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 center =
            box.center() + straight * Vec2{quarter % 3 == 0 ? 1.0F : -1.0F, quarter < 2 ? 1.0F : -1.0F};
        for (int step = 0; step <= steps; ++step)
            points.push_back(center + radii * assetrt::unit_vector(
                                                  static_cast<float>(quarter * steps + step) * 90 / steps));
    }
    points.erase(std::ranges::unique(points).begin(), points.end());
    if (points.back() == points.front()) points.pop_back();
    return points;
}

}  // namespace

std::vector<Vec2> outline_of(const assetrt::Shape& shape, const assetrt::Transform& moved) {
    const Box box = assetrt::bounds(shape);
    const auto* polygon = std::get_if<assetrt::Polygon>(&shape);
    std::vector<Vec2> points =
        polygon != nullptr
            ? std::vector(polygon->points().begin(), polygon->points().end())
            : rounded_outline(box, std::holds_alternative<assetrt::Circle>(shape) ? box.size() / 2 : Vec2{});
    for (Vec2& point : points) point = moved * point;
    return points;
}

std::vector<Vec2> outline_of(const assetrt::Figure& figure) {
    using enum assetrt::FigureKind;
    if (figure.kind == polygon || figure.kind == polyline)
        return {figure.points.begin(), figure.points.end()};
    if (figure.kind == point || figure.box.empty()) return {};
    const Vec2 half = figure.box.size() / 2;
    const float least = std::min(half.x, half.y);
    return rounded_outline(figure.box, figure.kind == ellipse   ? half
                                       : figure.kind == capsule ? Vec2{least, least}
                                                                : Vec2{});
}

}  // namespace assetc
