// Tiled's XML and JSON say the same things under nearly the same names, so one reader serves both.
#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "import/text/json_document.h"
#include "import/text/xml_document.h"

namespace assetc::tiled {

/// An XML element or a JSON object. One that is absent is false, and has nothing in it.
class Node : public Fields<Node> {
public:
    Node(XmlElement element) : value_(element) {}
    Node(JsonValue value) : value_(value) {}

    /// Null if it is the other kind.
    const XmlElement* xml() const { return std::get_if<XmlElement>(&value_); }
    const JsonValue* json() const { return std::get_if<JsonValue>(&value_); }

    explicit operator bool() const;

    /// Its child element, or its member object, of that name.
    Node child(std::string_view name) const;

    /// Its child elements of one name (or all, if that is empty), or the objects in its array of another.
    std::vector<Node> children(std::string_view element, std::string_view array) const;

    /// A length or coordinate in pixels.
    float pixels(std::string_view name) const;

    /// The class, which Tiled has also saved as `type`.
    std::string class_name() const;

    /// A colour. One that Tiled would pass over, as it does those without `#`, gives a warning and nothing.
    std::optional<Color> tiled_color(std::string_view name) const;

    // What Fields needs. As in Tiled, an empty value counts as absent.
    std::optional<std::string_view> field_text(std::string_view name) const;
    bool has(std::string_view name) const;
    bool expect(std::string_view name) const;
    Place place() const;
    Place place(std::string_view name) const;
    Diagnostics& diagnostics() const;

private:
    std::variant<XmlElement, JsonValue> value_;
};

/// A file in either form, told apart by content.
class Document {
public:
    /// Nothing, once reported, if the file does not parse or holds no `kind`: map, tileset or template.
    static std::optional<Document> parse(SourceFile file, std::string_view kind, Diagnostics& diagnostics);

    Node root() const;

private:
    explicit Document(std::variant<XmlDocument, JsonDocument> parsed) : parsed_(std::move(parsed)) {}

    std::variant<XmlDocument, JsonDocument> parsed_;
};

}  // namespace assetc::tiled
