#include "import/text/xml_document.h"

#include <fmt/format.h>

#include <algorithm>

#include "import/text/xml_tree.h"

namespace assetc {
namespace {

// Most names differ in their first letter, so this spares measuring them.
bool is_named(const char* name, std::string_view wanted) {
    return !wanted.empty() && name[0] == wanted[0] && wanted == name;
}

pugi::xml_node_struct* element_from(pugi::xml_node node, std::string_view name) {
    for (; node; node = node.next_sibling()) {
        // Only elements have names.
        const char* const own = node.name();
        if (name.empty() ? own[0] != '\0' : is_named(own, name)) break;
    }
    return node.internal_object();
}

pugi::xml_attribute find_attribute(pugi::xml_node_struct* node, std::string_view name) {
    pugi::xml_attribute attribute = pugi::xml_node(node).first_attribute();
    while (attribute && !is_named(attribute.name(), name)) attribute = attribute.next_attribute();
    return attribute;
}

}  // namespace

std::string_view XmlElement::name() const { return pugi::xml_node(node_).name(); }

std::string_view XmlElement::text() const { return pugi::xml_node(node_).child_value(); }

XmlElement XmlElement::child(std::string_view name) const {
    return {tree_, element_from(pugi::xml_node(node_).first_child(), name)};
}

XmlElement XmlElement::only_child(std::string_view name) const {
    const XmlElement first = child(name);
    if (const XmlElement second = first.next(name)) {
        diagnostics().error(second.place(), "repeated-element",
                            fmt::format("<{}> is given twice in this <{}>", name, this->name()),
                            fmt::format("the first is on line {}", first.place().line));
    }
    return first;
}

XmlChildren XmlElement::children(std::string_view name) const { return {child(name), name}; }

XmlElement XmlElement::next(std::string_view name) const {
    return {tree_, element_from(pugi::xml_node(node_).next_sibling(), name)};
}

std::optional<std::string_view> XmlElement::field_text(std::string_view attribute) const {
    const pugi::xml_attribute found = find_attribute(node_, attribute);
    if (!found) return std::nullopt;
    return found.value();
}

bool XmlElement::expect(std::string_view attribute) const {
    if (has(attribute)) return true;
    if (node_ != nullptr) {
        diagnostics().error(place(), "missing-value",
                            fmt::format("<{}> needs the attribute '{}'", name(), attribute));
    }
    return false;
}

std::vector<XmlAttribute> XmlElement::attributes() const {
    std::vector<XmlAttribute> all;
    for (const pugi::xml_attribute each : pugi::xml_node(node_).attributes())
        all.push_back({each.name(), each.value()});
    return all;
}

Place XmlElement::place() const {
    if (node_ != nullptr) return tree_->place(pugi::xml_node(node_));
    return tree_ != nullptr ? tree_->source.place(0) : Place{};
}

Place XmlElement::place(std::string_view attribute) const {
    const pugi::xml_attribute found = find_attribute(node_, attribute);
    return found ? tree_->place(found) : place();
}

Place XmlElement::text_place(std::size_t offset) const {
    const std::ptrdiff_t start = pugi::xml_node(node_).text().data().offset_debug();
    return start < 0 ? place() : tree_->source.place(start + offset);
}

void XmlElement::warn_of_unknown(std::span<const std::string_view> attributes,
                                 std::span<const std::string_view> children) const {
    const auto lacks = [](std::span<const std::string_view> known, std::string_view name) {
        return std::ranges::find(known, name) == known.end();
    };
    for (const pugi::xml_attribute attribute : pugi::xml_node(node_).attributes()) {
        const std::string_view typed = attribute.name();
        if (!lacks(attributes, typed) || typed.starts_with("xmlns") || typed.starts_with("xsi:")) continue;
        diagnostics().warning(tree_->place(attribute), "unknown-attribute",
                              fmt::format("<{}> has no attribute {}; it is ignored", name(), quote(typed)),
                              lacks(children, typed) ? list_choices(typed, attributes)
                                                     : fmt::format("did you mean the element <{}>?", typed));
    }
    for (const XmlElement each : this->children()) {
        const std::string_view typed = each.name();
        if (!lacks(children, typed)) continue;
        diagnostics().warning(each.place(), "unknown-element",
                              fmt::format("<{}> has no element {}; it is ignored", name(), quote(typed)),
                              lacks(attributes, typed)
                                  ? list_choices(typed, children)
                                  : fmt::format("did you mean the attribute '{}'?", typed));
    }
}

Diagnostics& XmlElement::diagnostics() const { return tree_->diagnostics; }

std::size_t XmlChildren::size() const {
    std::size_t count = 0;
    for (XmlElement each = current_; each; each = each.next(name_)) ++count;
    return count;
}

XmlElement XmlDocument::root() const {
    return {tree_.get(), tree_->document.document_element().internal_object()};
}

}  // namespace assetc
