#include "export/tiled/isometric.h"

#include <algorithm>
#include <cmath>

namespace assetc {

// Rounded, as projecting leaves small errors.
Vec2 IsometricAxes::along(Vec2 way) const {
    const auto rounded = [](double value) { return static_cast<float>(std::round(value * 1000) / 1000) + 0; };
    const double across = double{way.x} * cell.height / cell.width;
    return {rounded(way.y + across), rounded(way.y - across)};
}

void IsometricAxes::unproject(tree::Record& placed) const {
    tree::Value& x = std::ranges::find(placed.fields, "x", &tree::Field::key)->value;
    tree::Value& y = std::ranges::find(placed.fields, "y", &tree::Field::key)->value;
    const Vec2 at = along(Vec2{*x.as<float>(), *y.as<float>()} - top);
    x = at.x;
    y = at.y;
}

void IsometricAxes::add_place(tree::Record& object, const assetrt::Object& state,
                              const assetrt::ObjectDef& def) const {
    using enum assetrt::FigureKind;
    // Only a tile object is sized, and its figures are its tile's.
    const assetrt::Figure figure =
        def.sizing || def.figures.empty() ? assetrt::Figure{} : def.figures.front();
    const std::string_view shape = def.properties.get<std::string_view>(tiled_shape_property).value_or("");
    Box box = figure.box;
    tree::List points;
    for (const Vec2 corner : figure.points) {
        const Vec2 at = along(corner);
        if (shape.empty()) {
            points.emplace_back(tree::Record{{"x", at.x}, {"y", at.y}});
        } else {
            box = {{std::min(box.min.x, at.x), std::min(box.min.y, at.y)},
                   {std::max(box.max.x, at.x), std::max(box.max.y, at.y)}};
        }
    }
    // One corner of the box is at 0, 0, and a size may be negative.
    const Vec2 size = def.sizing ? def.sizing->size * state.scale : box.min + box.max;
    const Vec2 at = along(state.position - top);
    object.add("x", at.x);
    object.add("y", at.y);
    object.add("width", size.x);
    object.add("height", size.y);
    object.add("rotation", state.rotation);
    object.add_if_any(figure.kind == polyline ? "polyline" : "polygon", std::move(points));
    object.add_if_any("point", figure.kind == point);
    object.add_if_any("ellipse", shape == "ellipse");
    object.add_if_any("capsule", shape == "capsule");
    if (figure.kind == text) object.add("text", tree::Record{{"text", figure.text}});
}

}  // namespace assetc
