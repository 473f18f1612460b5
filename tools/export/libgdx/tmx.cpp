#include "export/libgdx/tmx.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <utility>

#include "export/asset_names.h"

namespace assetc {
namespace {

std::span<const tree::Value> items_of(const tree::Value& value) {
    const auto* list = value.as<tree::List>();
    return list != nullptr ? std::span(*list) : std::span<const tree::Value>();
}

const tree::Record& record_of(const tree::Value& value) { return *value.as<tree::Record>(); }

// Nothing for a list or a record.
std::optional<std::string> tmx_word(const tree::Value& value) {
    if (const auto* text = value.as<std::string>()) return *text;
    if (const auto* truth = value.as<bool>()) return *truth ? "1" : "0";
    if (const auto* number = value.as<std::int64_t>()) return std::to_string(*number);
    if (const auto* number = value.as<float>()) return fmt::format("{}", *number);
    if (const auto* number = value.as<double>()) return fmt::format("{}", *number);
    return std::nullopt;
}

// libGDX reads only those references to characters that are in hexadecimal.
std::string tmx_escaped(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        const auto code = static_cast<unsigned char>(c);
        escaped += code < ' ' ? fmt::format("&#x{:x};", code) : xml_attribute({&c, 1});
    }
    return escaped;
}

// libGDX drops the spaces round an element's text.
std::string tmx_content(std::string_view text) {
    std::string escaped = tmx_escaped(text);
    if (escaped.ends_with(' ')) escaped.replace(escaped.size() - 1, 1, "&#x20;");
    if (escaped.starts_with(' ')) escaped.replace(0, 1, "&#x20;");
    return escaped;
}

class TmxWriter {
public:
    std::string write(const tree::Record& map) {
        open("map", map, {"type"});
        for (const tree::Value& tileset : items_of(map["tilesets"])) add_tileset(record_of(tileset));
        for (const tree::Value& layer : items_of(map["layers"])) add_layer(record_of(layer));
        return text_ + "</map>\n";
    }

private:
    void add_attribute(std::string_view key, std::string_view value) {
        text_ += fmt::format(" {}=\"{}\"", key, tmx_escaped(value));
    }

    // A tag whose attributes are the record's plain fields, and then its properties.
    void open(std::string_view tag, const tree::Record& record,
              std::initializer_list<std::string_view> except = {}, std::string_view end = ">\n") {
        text_ += fmt::format("<{}", tag);
        for (const auto& [key, value] : record.fields) {
            const auto word = tmx_word(value);
            // As in Tiled's own files, so that a game gets null for a class that is not there.
            const bool is_unset = word == "" && tag != "property";
            if (word && !is_unset && std::ranges::find(except, key) == except.end())
                add_attribute(key, *word);
        }
        text_ += end;
        if (items_of(record["properties"]).empty()) return;
        text_ += "<properties>\n";
        for (const tree::Value& each : items_of(record["properties"])) {
            const tree::Record& property = record_of(each);
            add_property(*property["name"].as<std::string>(), property["value"], property["type"] == "color");
        }
        text_ += "</properties>\n";
    }

    void add_empty(std::string_view tag, const tree::Record& record) { open(tag, record, {}, "/>\n"); }

    // The loader throws on a type that it does not know, so members and items become `a.b` and `a.0`.
    void add_property(const std::string& name, const tree::Value& value, bool is_color = false) {
        for (std::size_t i = 0; const tree::Value& item : items_of(value))
            add_property(fmt::format("{}.{}", name, i++), record_of(item)["value"]);
        if (const auto* members = value.as<tree::Record>()) {
            for (const auto& [key, member] : members->fields)
                add_property(fmt::format("{}.{}", name, key), member);
        }
        const auto word = tmx_word(value);
        if (!word) return;
        const auto* truth = value.as<bool>();
        const auto* whole = value.as<std::int64_t>();
        const char* type = is_color                                                        ? "color"
                           : truth != nullptr                                              ? "bool"
                           : whole != nullptr && std::in_range<int>(*whole)                ? "int"
                           : value.as<double>() != nullptr || value.as<float>() != nullptr ? "float"
                                                                                           : "";
        tree::Record property{{"name", name}};
        property.add_if_any("type", type);
        // Older versions of libGDX leave the references in an attribute as they are.
        if (tmx_escaped(*word) != *word && word->find_first_not_of(" \t\r\n") != std::string::npos) {
            open("property", property, {}, fmt::format(">{}</property>\n", tmx_content(*word)));
            return;
        }
        property.add("value", truth != nullptr ? fmt::format("{}", *truth) : *word);
        add_empty("property", property);
    }

    void add_image(const tree::Record& owner) {
        add_empty(
            "image",
            {{"source", owner["image"]}, {"width", owner["imagewidth"]}, {"height", owner["imageheight"]}});
    }

    void add_tileset(const tree::Record& tileset) {
        open("tileset", tileset, {"image", "imagewidth", "imageheight"});
        if (const auto* offset = tileset["tileoffset"].as<tree::Record>()) add_empty("tileoffset", *offset);
        add_image(tileset);
        for (const tree::Value& each : items_of(tileset["tiles"])) {
            const tree::Record& tile = record_of(each);
            open("tile", tile);
            if (const auto* shapes = tile["objectgroup"].as<tree::Record>()) add_layer(*shapes);
            const std::span<const tree::Value> frames = items_of(tile["animation"]);
            text_ += frames.empty() ? "" : "<animation>\n";
            for (const tree::Value& frame : frames) {
                const long ms = std::lround(*record_of(frame)["duration"].as<float>());
                add_empty("frame", {{"tileid", record_of(frame)["tileid"]}, {"duration", std::max(ms, 1L)}});
            }
            text_ += frames.empty() ? "</tile>\n" : "</animation>\n</tile>\n";
        }
        text_ += "</tileset>\n";
    }

    void add_object(const tree::Record& object) {
        open("object", object, {"point", "ellipse", "capsule"});
        for (const char* figure : {"point", "ellipse", "capsule"}) {
            if (!object[figure].is_null()) add_empty(figure, {});
        }
        for (const char* figure : {"polygon", "polyline"}) {
            std::vector<std::string> points;
            for (const tree::Value& point : items_of(object[figure]))
                points.push_back(*tmx_word(record_of(point)["x"]) + ',' + *tmx_word(record_of(point)["y"]));
            if (!points.empty()) add_empty(figure, {{"points", fmt::format("{}", fmt::join(points, " "))}});
        }
        if (const auto* text = object["text"].as<tree::Record>())
            text_ += fmt::format("<text>{}</text>\n", tmx_content(*tmx_word((*text)["text"])));
        text_ += "</object>\n";
    }

    void add_layer(const tree::Record& layer) {
        const auto* cells = layer["data"].as<tree::Numbers>();
        const std::string tag = cells != nullptr ? "layer" : *layer["type"].as<std::string>();
        open(tag, layer, {"type", "x", "y", "image", "imagewidth", "imageheight"});
        if (tag == "imagelayer") add_image(layer);
        if (cells != nullptr)
            text_ += fmt::format("<data encoding=\"csv\">{}</data>\n", fmt::join(*cells, ","));
        for (const tree::Value& object : items_of(layer["objects"])) add_object(record_of(object));
        text_ += fmt::format("</{}>\n", tag);
    }

    std::string text_ = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
};

}  // namespace

std::string tmx_text(const tree::Record& map) { return TmxWriter().write(map); }

}  // namespace assetc
