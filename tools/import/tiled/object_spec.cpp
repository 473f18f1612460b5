#include "import/tiled/object_spec.h"
#include "import/text/letters.h"

#include <algorithm>
#include <cmath>

namespace assetc::tiled {
namespace {

/// XML has `x,y` pairs between spaces.
std::vector<Vec2> read_point_list(XmlElement element) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::string_view text = element.string("points");
    std::vector<Vec2> points;
    for (std::size_t start = text.find_first_not_of(spaces); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(spaces, start);
        const std::string_view pair = text.substr(start, end - start);
        const std::size_t comma = pair.find(',');
        const auto x = parse_value<float>(pair.substr(0, comma));
        const auto y = parse_value<float>(comma == std::string_view::npos ? "" : pair.substr(comma + 1));
        if (!x || !y || std::max(std::abs(*x), std::abs(*y)) > 1e9F) {
            report_value(
                element.diagnostics(), element.place("points"), "points", pair,
                {"bad-value", "is not a point", "write each as x,y, with spaces only between points"});
            return {};
        }
        points.push_back({*x, *y});
        start = text.find_first_not_of(spaces, end);
    }
    return points;
}

std::optional<Figure> read_path(const Node& object, std::string_view name, FigureKind kind) {
    if (const XmlElement* xml = object.xml()) {
        const XmlElement path = xml->child(name);
        return path ? std::optional(Figure{kind, {}, read_point_list(path)}) : std::nullopt;
    }
    if (!object.has(name)) return std::nullopt;
    Figure figure{kind};
    for (const Node& point : object.children("", name))
        figure.points.push_back({point.pixels("x"), point.pixels("y")});
    return figure;
}

std::optional<Figure> read_figure(const Node& object) {
    if (auto polygon = read_path(object, "polygon", FigureKind::polygon)) return polygon;
    if (auto polyline = read_path(object, "polyline", FigureKind::polyline)) return polyline;
    for (const auto& [name, kind] :
         {std::pair("ellipse", FigureKind::ellipse), std::pair("point", FigureKind::point),
          std::pair("capsule", FigureKind::capsule)}) {
        if (object.xml() != nullptr ? static_cast<bool>(object.child(name)) : object.get(name, false))
            return Figure{kind};
    }
    const Node text = object.child("text");
    if (!text) return std::nullopt;
    return Figure{FigureKind::text,
                  {},
                  {},
                  std::string(text.xml() != nullptr ? text.xml()->text() : text.string("text"))};
}

PropertyRecord read_text_style(const Node& text) {
    Properties style{{"fontfamily", text.get<std::string>("fontfamily", "sans-serif")},
                     {"pixelsize", text.get<std::int64_t>("pixelsize", 16)},
                     {"color", text.tiled_color("color").value_or(Color{0, 0, 0, 255})},
                     {"halign", text.get<std::string>("halign", "left")},
                     {"valign", text.get<std::string>("valign", "top")},
                     {"kerning", text.get("kerning", true)}};
    for (const char* flag : {"wrap", "bold", "italic", "underline", "strikeout"}) {
        style.push_back({flag, text.get(flag, false)});
    }
    return {std::move(style)};
}

// From what read_text_style has read, so that no fault is reported twice.
Text make_text(const Node& node, const std::string& words, const PropertyRecord& style) {
    const auto member = [&]<class T>(std::string_view name, const T&) -> const T& {
        return std::get<T>(std::ranges::find(style.members, name, &Property::name)->value);
    };
    const std::string& across = member("halign", std::string());
    const std::string& down = member("valign", std::string());
    const TextAlign align = across == "center"    ? TextAlign::center
                            : across == "right"   ? TextAlign::right
                            : across == "justify" ? TextAlign::justify
                                                  : TextAlign::left;
    return {
        .typeface =
            Typeface{member("fontfamily", std::string()), member("bold", false), member("italic", false)},
        .is_lined = member("underline", false) || member("strikeout", false),
        .text = words,
        .letters = node.xml() != nullptr ? letters_of(*node.xml()) : letters_at(words, node.place("text")),
        .origin = {align == TextAlign::center  ? 0.5F
                   : align == TextAlign::right ? 1.0F
                                               : 0.0F,
                   down == "center"   ? 0.5F
                   : down == "bottom" ? 1.0F
                                      : 0.0F},
        .size = static_cast<float>(member("pixelsize", std::int64_t{})),
        .width = member("wrap", false) ? 1.0F : 0.0F,
        .align = align,
        .kerning = member("kerning", false),
        .color = member("color", Color{}),
        .place = node.place()};
}

}  // namespace

ObjectSpec read_object_spec(Project& project, const Node& node, std::vector<ObjectMention>* mentions) {
    ObjectSpec spec{.name = std::string(node.string("name")),
                    .type = node.class_name(),
                    .position = {node.pixels("x"), node.pixels("y")},
                    .size = {node.pixels("width"), node.pixels("height")},
                    .rotation = node.get<float>("rotation"),
                    .opacity = node.get<float>("opacity"),
                    .visible = node.get<bool>("visible"),
                    .figure = read_figure(node),
                    .properties = read_properties(project, node, mentions)};
    if (spec.figure && spec.figure->kind == FigureKind::text) {
        PropertyRecord style = read_text_style(node.child("text"));
        spec.text = make_text(node.child("text"), spec.figure->text, style);
        spec.properties.push_back({"tiled.text", std::move(style)});
    }
    return spec;
}

void inherit(ObjectSpec& instance, const ObjectSpec& base) {
    if (instance.name.empty()) instance.name = base.name;
    if (instance.type.empty()) instance.type = base.type;
    if (instance.size.x <= 0 || instance.size.y <= 0) instance.size = base.size;
    if (!instance.rotation) instance.rotation = base.rotation;
    if (!instance.opacity) instance.opacity = base.opacity;
    if (!instance.visible) instance.visible = base.visible;
    if (!instance.tile) instance.tile = base.tile;
    if (!instance.figure) instance.text = base.text;
    if (!instance.figure) instance.figure = base.figure;
    instance.properties = merge_properties(base.properties, instance.properties);
}

Figure figure_of(const ObjectSpec& spec) {
    Figure figure = spec.figure.value_or(Figure{});
    const FigureKind kind = figure.kind;
    if (kind != FigureKind::point && kind != FigureKind::polygon && kind != FigureKind::polyline) {
        figure.box = Transform{} * Box{{}, spec.size};  // A size may be negative.
    }
    return figure;
}

Text text_of(const ObjectSpec& spec) {
    Text text = *spec.text;
    const Box box = Transform{} * Box{{}, spec.size};
    text.position = box.min + box.size() * text.origin;
    text.width *= box.size().x;
    return text;
}

std::vector<Vec2> outline_of(const Figure& figure) {
    const auto [min, max] = figure.box;
    if (figure.kind != FigureKind::ellipse && figure.kind != FigureKind::capsule) {
        return {min, {max.x, min.y}, max, {min.x, max.y}};
    }
    Vec2 radius = figure.box.size() / 2;
    if (figure.kind == FigureKind::capsule) radius.x = radius.y = std::min(radius.x, radius.y);
    const Vec2 straight = figure.box.size() / 2 - radius;

    // Enough steps to stay within about a quarter of a pixel.
    const int steps = std::clamp(static_cast<int>(std::sqrt(std::max(radius.x, radius.y)) * 1.2F) + 1, 3, 64);
    std::vector<Vec2> points;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const Vec2 side{quarter == 0 || quarter == 3 ? 1.0F : -1.0F, quarter < 2 ? 1.0F : -1.0F};
        for (int step = 0; step <= steps; ++step) {
            const float degrees =
                90.0F * static_cast<float>(quarter * steps + step) / static_cast<float>(steps);
            const Vec2 point = figure.box.center() + straight * side + radius * assetrt::unit_vector(degrees);
            if (points.empty() || (point != points.back() && point != points.front()))
                points.push_back(point);
        }
    }
    return points;
}

Figure mapped(Figure figure, const Transform& transform) {
    const auto [x_axis, y_axis, origin] = transform;
    const bool upright = (x_axis.y == 0 && y_axis.x == 0) || (x_axis.x == 0 && y_axis.y == 0);
    const bool even = dot(x_axis, x_axis) == dot(y_axis, y_axis);
    if (figure.kind != FigureKind::polygon && figure.kind != FigureKind::polyline) {
        if (figure.kind == FigureKind::point || (upright && (even || figure.kind != FigureKind::capsule))) {
            figure.box = transform * figure.box;
            return figure;
        }
        figure = {FigureKind::polygon, {}, outline_of(figure)};
    }
    for (Vec2& point : figure.points) point = transform * point;
    return figure;
}

Transform isometric_projection(Size cell, int rows) {
    const float across = static_cast<float>(cell.width) / static_cast<float>(cell.height) / 2;
    const std::int64_t top = std::int64_t{rows} * cell.width / 2;
    return {{across, 0.5F}, {-across, 0.5F}, {static_cast<float>(top), 0}};
}

}  // namespace assetc::tiled
