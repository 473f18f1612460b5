// XML with a place for everything. Faults go to the Diagnostics given to parse, which must outlive the
// document.
//
//     const auto document = XmlDocument::parse(file, diagnostics);
//     if (!document) return;
//     for (const XmlElement layer : document->root().children("layer")) {
//         const float opacity = layer.get("opacity", 1.0F);
//         const std::optional<int> width = layer.require<int>("width");
//     }
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "import/context/import_context.h"
#include "import/text/fields.h"

namespace pugi {
struct xml_node_struct;
}

namespace assetc {

struct XmlTree;
class XmlChildren;

struct XmlAttribute {
    std::string_view name;
    std::string_view value;
};

/// A cheap handle that, like the views it gives, lives as long as its document. Its attributes are read
/// through Fields. The handle of a child that is absent is false, and acts as an element with nothing in it.
class XmlElement : public Fields<XmlElement> {
public:
    XmlElement() = default;
    XmlElement(const XmlTree* tree, pugi::xml_node_struct* node) : tree_(tree), node_(node) {}

    explicit operator bool() const { return node_ != nullptr; }
    bool operator==(const XmlElement& other) const { return node_ == other.node_; }

    std::string_view name() const;

    /// The text directly inside it.
    std::string_view text() const;

    /// Its first child of that name.
    XmlElement child(std::string_view name) const;

    /// As child, but a second one of that name is reported.
    XmlElement only_child(std::string_view name) const;

    /// Its children of that name, or all of them. The name must outlive the loop.
    XmlChildren children(std::string_view name = {}) const;

    /// The next element beside it of that name, or of any.
    XmlElement next(std::string_view name = {}) const;

    /// An attribute's value.
    std::optional<std::string_view> field_text(std::string_view attribute) const;
    bool has(std::string_view attribute) const { return field_text(attribute).has_value(); }
    /// As has, but reports an attribute that is absent.
    bool expect(std::string_view attribute) const;
    std::vector<XmlAttribute> attributes() const;

    /// Where its `<` is.
    Place place() const;
    /// Where an attribute's name is, or the element if it has no such attribute.
    Place place(std::string_view attribute) const;
    /// Where a byte of text() is: exact unless an entity or a comment comes before it.
    Place text_place(std::size_t offset) const;

    /// Warns, with a suggestion, of each attribute and child that is not listed. Namespace declarations and
    /// `xsi:` attributes, by which editors find a schema, are always known.
    void warn_of_unknown(std::span<const std::string_view> attributes,
                         std::span<const std::string_view> children) const;

    Diagnostics& diagnostics() const;

private:
    const XmlTree* tree_ = nullptr;
    pugi::xml_node_struct* node_ = nullptr;
};

/// Elements to loop over; it is its own iterator.
class XmlChildren {
public:
    XmlChildren(XmlElement first, std::string_view name) : current_(first), name_(name) {}

    XmlChildren begin() const { return *this; }
    XmlChildren end() const { return {{}, name_}; }
    XmlElement operator*() const { return current_; }
    void operator++() { current_ = current_.next(name_); }
    bool operator==(const XmlChildren& other) const { return current_ == other.current_; }

    /// Counts them.
    std::size_t size() const;

private:
    XmlElement current_;
    std::string_view name_;
};

/// Owns a file's elements. Moving or copying it keeps their handles valid.
class XmlDocument {
public:
    /// Decodes and parses a file, or reports why not. A repeated attribute is reported, and the document
    /// still given.
    static std::optional<XmlDocument> parse(SourceFile file, Diagnostics& diagnostics);

    XmlElement root() const;

private:
    explicit XmlDocument(std::shared_ptr<const XmlTree> tree) : tree_(std::move(tree)) {}

    std::shared_ptr<const XmlTree> tree_;
};

}  // namespace assetc
