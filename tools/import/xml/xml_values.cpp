#include "import/xml/xml_values.h"

#include <fmt/format.h>

#include <set>

namespace assetc {
namespace {

enum class PropertyType : std::uint8_t { text, truth, whole, real, color, file, object, record, list };

// The value is an attribute, or the element's text where it runs over several lines.
template <class T>
T read_property_scalar(XmlElement property) {
    if (property.has("value")) return property.get<T>("value", {});
    Parsed<T> parsed = parse_value<T>(property.text());
    if (parsed) return std::move(*parsed);
    report_value(property.diagnostics(), property.place(), "value", property.text(),
                 std::move(parsed.error()));
    return {};
}

PropertyValue read_property_value(ImportContext& context, XmlElement property,
                                  std::vector<ObjectMention>* mentions) {
    using enum PropertyType;
    const auto stated = property.choose<PropertyType>("type", {{"string", text},
                                                               {"bool", truth},
                                                               {"int", whole},
                                                               {"float", real},
                                                               {"color", color},
                                                               {"file", file},
                                                               {"object", object},
                                                               {"record", record},
                                                               {"list", list}});
    const PropertyType type = stated.value_or(property.child("property") ? record : text);
    const bool has_text = !trim(property.text()).empty();
    const int ways =
        int{property.has("value")} + int{has_text} + int{type >= record || property.child("property")};
    if (ways > 1) {
        context.diagnostics().error(
            property.place(), "bad-value", "this property has more than one value",
            "give a value attribute, text, or, for a record or list, properties inside it");
    }
    switch (type) {
    case text: return read_property_scalar<std::string>(property);
    case truth: return read_property_scalar<bool>(property);
    case whole: return read_property_scalar<std::int64_t>(property);
    case real: return read_property_scalar<double>(property);
    case color: return read_property_scalar<Color>(property);
    case file: {
        const std::string_view path = trim(read_property_scalar<std::string_view>(property));
        return Link{context.refer(path, property.place("value"), Wants::any), std::string(path)};
    }
    case object: {
        const auto id = property.require<std::uint32_t>("value");
        if (mentions == nullptr) property.reject("type", {"bad-value", "has a meaning only in a scene", {}});
        if (mentions != nullptr && id) mentions->push_back({property, "value", *id});
        return ObjectRef{id.value_or(0)};
    }
    case record: return PropertyRecord{read_properties(context, property, mentions)};
    case list: break;
    }
    PropertyList values;
    for (const XmlElement item : property.children("property")) {
        values.items.push_back({{}, read_property_value(context, item, mentions)});
    }
    return values;
}

}  // namespace

std::vector<std::string_view> split_words(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> words;
    for (auto start = text.find_first_not_of(separators); start != std::string_view::npos;) {
        const std::size_t end = text.find_first_of(separators, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return words;
}

Vec2 read_point(XmlElement element, Vec2 fallback) {
    return {element.get("x", fallback.x), element.get("y", fallback.y)};
}

std::optional<Box> read_box(XmlElement element) {
    if (!element) return std::nullopt;
    const auto min_x = element.require<float>("minx");
    const auto min_y = element.require<float>("miny");
    const auto max_x = element.require<float>("maxx");
    const auto max_y = element.require<float>("maxy");
    if (!min_x || !min_y || !max_x || !max_y) return std::nullopt;
    if (*max_x >= *min_x && *max_y >= *min_y) return Box{{*min_x, *min_y}, {*max_x, *max_y}};
    const char axis = *max_x < *min_x ? 'x' : 'y';
    element.reject(fmt::format("max{}", axis), {"bad-box", fmt::format("is less than min{}", axis),
                                                "a box is given by two corners, not by a corner and a size"});
    return std::nullopt;
}

std::optional<Circle> read_circle(XmlElement element) {
    if (!element.expect("radius")) return std::nullopt;
    return Circle{read_point(element), read_positive(element, "radius").value_or(1)};
}

std::vector<Vec2> read_points(XmlElement element, std::size_t fewest) {
    if (!element.expect("points")) return {};
    const std::vector<std::string_view> words = split_words(element.string("points"), " \t\n,");
    std::vector<Vec2> points(words.size() / 2);
    if (words.size() % 2 != 0 || points.size() < fewest) {
        element.reject("points", {"bad-value", fmt::format("is not a list of at least {} points", fewest),
                                  "write pairs, as in \"0,0 8,0 4,6\""});
        return {};
    }
    for (std::size_t i = 0; i < words.size(); ++i) {
        const Parsed<float> number = parse_value<float>(words[i]);
        if (!number) {
            report_value(element.diagnostics(), element.place("points"), "points", words[i], number.error());
            return {};
        }
        (i % 2 == 0 ? points[i / 2].x : points[i / 2].y) = *number;
    }
    // Only "1,5,2,5", which is 1.5, 2.5 with decimal commas, runs four numbers together without a space.
    for (const std::string_view pair : split_words(element.string("points"))) {
        if (split_words(pair, ",").size() <= 2) continue;
        element.reject("points", {"bad-number", "has a decimal comma, or lacks a space between two points",
                                  "write pairs, as in \"0,0 8.5,0 4,6\""});
        return {};
    }
    return points;
}

std::optional<Vec2> read_spot(XmlElement element, std::string_view attribute) {
    return element.choose<Vec2>(attribute, {{"top-left", {0, 0}},
                                            {"top", {0.5F, 0}},
                                            {"top-right", {1, 0}},
                                            {"left", {0, 0.5F}},
                                            {"center", {0.5F, 0.5F}},
                                            {"right", {1, 0.5F}},
                                            {"bottom-left", {0, 1}},
                                            {"bottom", {0.5F, 1}},
                                            {"bottom-right", {1, 1}}});
}

std::optional<float> read_positive(XmlElement element, std::string_view attribute) {
    const auto number = element.get<float>(attribute);
    if (!number || *number > 0) return number;
    element.reject(attribute, {"bad-number", "is not above 0", {}});
    return std::nullopt;
}

std::optional<float> read_not_negative(XmlElement element, std::string_view attribute) {
    const auto number = element.get<float>(attribute);
    if (!number || *number >= 0) return number;
    element.reject(attribute, {"bad-number", "is below 0", {}});
    return std::nullopt;
}

void read_pivot(XmlElement parent, std::optional<Vec2>& pixels, std::optional<Vec2>& fraction) {
    const XmlElement pivot = parent.only_child("pivot");
    if (!pivot) return;
    pixels.reset();
    fraction = read_spot(pivot, "at");
    if (!pivot.has("at")) {
        pixels = Vec2{pivot.require<float>("x").value_or(0), pivot.require<float>("y").value_or(0)};
    } else if (pivot.has("x") || pivot.has("y")) {
        pivot.reject("at",
                     {"bad-value", "is given together with x or y", "keep one way of placing the pivot"});
    }
}

void check_count(XmlElement element, std::string_view attribute, std::size_t count, std::string_view things) {
    const auto stated = element.get<std::int64_t>(attribute);
    if (!stated || *stated == static_cast<std::int64_t>(count)) return;
    element.diagnostics().warning(
        element.place(attribute), "wrong-count",
        fmt::format("{} is {}, but the number of {} is {}", attribute, *stated, things, count),
        "correct it or leave it out");
}

Ref read_asset(ImportContext& context, XmlElement element, Wants wants) {
    return element.expect("file") ? context.refer(trim(element.string("file")), element.place("file"), wants)
                                  : Ref{};
}

std::optional<std::string> read_file_name(ImportContext& context, XmlElement element) {
    if (!element.expect("file")) return std::nullopt;
    return context.resolve(trim(element.string("file")), element.place("file"));
}

Properties read_properties(ImportContext& context, XmlElement parent, std::vector<ObjectMention>* mentions) {
    Properties properties;
    std::set<std::string_view> names;
    for (const XmlElement property : parent.children("property")) {
        const std::string_view name = trim(property.string("name"));
        if (property.expect("name") && !names.insert(name).second) {
            property.reject("name", {"duplicate-name", "is the name of an earlier property", {}});
        }
        properties.push_back({std::string(name), read_property_value(context, property, mentions)});
    }
    return properties;
}

}  // namespace assetc
