#include "export/tiled/values.h"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "assetrt/tooling.h"

namespace assetc {
namespace {

using TypedValue = std::pair<const char*, tree::Value>;

struct TiledValue {
    const Export& all;

    TypedValue operator()(bool value) const { return {"bool", value}; }
    TypedValue operator()(std::int64_t value) const { return {"int", value}; }
    TypedValue operator()(double value) const { return {"float", value}; }
    TypedValue operator()(std::string_view text) const { return {"string", text}; }
    TypedValue operator()(Color color) const { return {"color", tiled_color(color)}; }
    TypedValue operator()(assetrt::ObjectRef object) const { return {"object", object.id}; }
    template <AssetKind kind>
    TypedValue operator()(assetrt::AssetId<assetrt::KindTag<kind>> id) const {
        return {"file", all.key_of(kind, assetrt::tooling::name(all.pack, {kind, id.index}))};
    }
    TypedValue operator()(const assetrt::PropertyRecord& record) const {
        tree::Record members;
        for (const assetrt::Property& member : record.members)
            members.add(member.name, std::visit(*this, member.value).second);
        return {"class", std::move(members)};
    }
    TypedValue operator()(const assetrt::PropertyList& list) const {
        return {"list", tree::list_of(list.items, [&](const assetrt::Property& item) {
                    auto [type, value] = std::visit(*this, item.value);
                    return tree::Record{{"type", type}, {"value", std::move(value)}};
                })};
    }
};

void add_tiled_points(tree::Record& object, const char* key, std::span<const Vec2> points,
                      const assetrt::Transform& to_layer) {
    add_tiled_box(object, {}, assetrt::place(to_layer.origin), false);
    object.add(key, tree::list_of(points, [&](Vec2 point) {
                   const Vec2 moved = to_layer * point - to_layer.origin;
                   return tree::Record{{"x", moved.x}, {"y", moved.y}};
               }));
}

}  // namespace

tree::Record tiled_property(std::string_view name, const char* type, tree::Value value) {
    return {{"name", name}, {"type", type}, {"value", std::move(value)}};
}

tree::List tiled_properties(const Export& all, assetrt::Properties properties) {
    return tree::list_of(properties, [&](const assetrt::Property& property) {
        auto [type, value] = std::visit(TiledValue{all}, property.value);
        return tiled_property(property.name, type, std::move(value));
    });
}

std::string tiled_color(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}{:02x}", color.a, color.r, color.g, color.b);
}

tree::Record tiled_shapes(const Export& all, const assetrt::Tile& tile) {
    tree::List objects;
    for (const assetrt::TileShape& shape : tile.shapes) {
        for (const assetrt::Shape& piece : shape.pieces) {
            tree::Record object{
                {"id", objects.size() + 1}, {"name", shape.name}, {"type", shape.type}, {"visible", true}};
            if (const auto* polygon = std::get_if<assetrt::Polygon>(&piece)) {
                add_tiled_points(object, "polygon", polygon->points(), {});
            } else {
                add_tiled_box(object, assetrt::bounds(piece), {}, false);
                object.add_if_any("ellipse", std::holds_alternative<assetrt::Circle>(piece));
            }
            object.add_if_any("properties", tiled_properties(all, shape.properties));
            objects.emplace_back(std::move(object));
        }
    }
    return {{"type", "objectgroup"}, {"name", ""}, {"x", 0}, {"y", 0}, {"objects", std::move(objects)}};
}

bool add_tiled_box(tree::Record& object, Box box, const assetrt::Transform& to_layer, bool stands) {
    const bool is_mirrored = to_layer.x_axis.x * to_layer.y_axis.y < to_layer.x_axis.y * to_layer.y_axis.x;
    const Vec2 across = to_layer.x_axis * (is_mirrored ? -1.0F : 1.0F);
    const Vec2 corner = to_layer * Vec2{is_mirrored ? box.max.x : box.min.x, stands ? box.max.y : box.min.y};
    object.add("x", corner.x);
    object.add("y", corner.y);
    object.add("width", length(across) * box.size().x);
    object.add("height", length(to_layer.y_axis) * box.size().y);
    // Rounded, so that it does not depend on the C library.
    object.add(
        "rotation",
        std::round(std::atan2(double{across.y}, double{across.x}) * 180'000 / std::numbers::pi) / 1000 + 0.0);
    return is_mirrored;
}

void add_tiled_figure(tree::Record& object, const assetrt::Figure& figure,
                      const assetrt::Transform& to_layer) {
    using enum assetrt::FigureKind;
    if (figure.kind == polygon || figure.kind == polyline)
        return add_tiled_points(object, figure.kind == polygon ? "polygon" : "polyline", figure.points,
                                to_layer);
    add_tiled_box(object, figure.kind == point ? Box{figure.box.min, figure.box.min} : figure.box, to_layer,
                  false);
    object.add_if_any("point", figure.kind == point);
    object.add_if_any("ellipse", figure.kind == ellipse);
    object.add_if_any("capsule", figure.kind == capsule);
    if (figure.kind == text) object.add("text", tree::Record{{"text", figure.text}});
}

}  // namespace assetc
