// Parses with pugixml, and refuses what it would let through with a wrong value.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <new>

#include "import/text/decode_text.h"
#include "import/text/xml_document.h"
#include "import/text/xml_tree.h"
#include "model/limits.h"
#include "model/names.h"

namespace assetc {
namespace {

bool refuse(const XmlTree& tree, std::size_t offset, std::string message, std::string hint = {},
            std::string code = "bad-xml") {
    tree.diagnostics.error(tree.source.place(offset), std::move(code), std::move(message), std::move(hint));
    return false;
}

const char* likely_cause(const XmlTree& tree, const pugi::xml_parse_result& result) {
    if (static_cast<std::size_t>(result.offset) + 1 >= tree.buffer.size())
        return "something above is never closed, or the file was cut short";
    switch (result.status) {
    case pugi::status_end_element_mismatch:
        return "this end tag is misspelt, or an element above is never closed";
    case pugi::status_unrecognized_tag: return "in text, write '<' as &lt;";
    default:
        return "write name=\"value\" in plain quotes, with spaces between attributes, and end a tag with '>'";
    }
}

bool check_top_level(const XmlTree& tree) {
    const pugi::xml_node root = tree.document.document_element();
    for (const pugi::xml_node node : tree.document.children()) {
        const std::string_view value = trim(node.value());
        if (node.type() == pugi::node_doctype) {
            if (value.find_first_of("\"'", value.find("<!ATTLIST")) != std::string_view::npos)
                return refuse(tree, tree.offset_of(value), "default values of attributes are not supported");
        } else if (node.type() == pugi::node_element && node != root) {
            return refuse(tree, tree.offset_of(node.name()) - 1,
                          fmt::format("<{}> is a second root element", node.name()),
                          "a file has one; an end tag above may have come too early");
        } else if (!value.empty() && value != "\x1A") {  // DOS ended files with that character.
            return refuse(tree, tree.offset_of(value), "there is text outside the root element");
        }
    }
    return root || refuse(tree, 0, "the file has no XML element");
}

// Whether `&name;` stands for a character.
bool is_entity(std::string_view name) {
    constexpr std::array<std::string_view, 5> predefined{"amp", "lt", "gt", "quot", "apos"};
    if (!name.starts_with('#')) return std::ranges::count(predefined, name) > 0;
    const bool is_hex = name.starts_with("#x");
    const char* const end = name.data() + name.size();
    std::uint32_t c = 0;
    return std::from_chars(name.data() + (is_hex ? 2 : 1), end, c, is_hex ? 16 : 10).ptr == end && c > 0 &&
           c <= 0x10FFFF && (c < 0xD800 || c > 0xDFFF);
}

class ElementChecker {
public:
    explicit ElementChecker(const XmlTree& tree)
        : tree_(tree),
          is_plain_(is_ascii(tree.source.text()) && tree.source.text().find('&') == std::string::npos) {}

    bool check(pugi::xml_node element, int depth) {
        if (depth > limits::nesting) {
            return refuse(tree_, tree_.offset_of(element.name()) - 1,
                          fmt::format("elements are nested more than {} deep", limits::nesting), {}, "limit");
        }
        report_repeats(element);
        for (auto each = element.first_attribute(); each && !is_plain_; each = each.next_attribute()) {
            const std::size_t start = tree_.offset_of(each.value());
            if (!check_entities(start, tree_.source.text()[start - 1])) return false;
            set_text(each, each.value());
        }
        for (const pugi::xml_node child : element.children()) {
            if (child.type() == pugi::node_element && !check(child, depth + 1)) return false;
            if (child.type() == pugi::node_pcdata && !is_plain_ &&
                !check_entities(tree_.offset_of(child.value()), '<'))
                return false;
        }
        join_text(element);
        return true;
    }

private:
    template <class Holder>
    static void set_text(Holder holder, std::string_view text) {
        const std::string composed = compose_accents(text);
        if (composed != holder.value() && !holder.set_value(composed.c_str())) throw std::bad_alloc();
    }

    // pugixml leaves an entity that it does not know as it is, and turns any number into bytes. An `&` that
    // starts no entity, as in "Salt & Pepper", can only mean itself.
    bool check_entities(std::size_t start, char stop) const {
        const std::string_view source = tree_.source.text();
        const std::string_view typed = source.substr(0, source.find(stop, start));
        for (std::size_t at = typed.find('&', start); at < typed.size(); at = typed.find('&', at + 1)) {
            const std::size_t end = typed.find_first_of(" \t\n!\"$%&'()*+,/;<=>?@[\\]^`{|}~", at + 1);
            if (end >= typed.size() || typed[end] != ';' || end == at + 1) continue;
            if (is_entity(typed.substr(at + 1, end - at - 1))) continue;
            return refuse(tree_, at,
                          fmt::format("{} stands for no character", quote(typed.substr(at, end + 1 - at))),
                          "type the character itself: entity declarations are not supported, only &amp; &lt; "
                          "&gt; &quot; &apos; and numbers, such as &#233;",
                          "bad-entity");
        }
        return true;
    }

    // Comments and CDATA cut an element's text into pieces. This gathers them in one, without the indentation
    // round them.
    void join_text(pugi::xml_node element) {
        const auto is_indentation = [](pugi::xml_node node) {
            return node.type() == pugi::node_pcdata && trim(node.value()).empty();
        };
        pieces_.clear();
        for (pugi::xml_node node = element.first_child(), next; node; node = next) {
            next = node.next_sibling();
            if (node.type() == pugi::node_element) continue;
            const bool is_alone = !next && !node.previous_sibling();
            if (pieces_.empty() && !is_alone && is_indentation(node)) {
                element.remove_child(node);
            } else {
                pieces_.push_back(node);
            }
        }
        while (pieces_.size() > 1 && is_indentation(pieces_.back())) pieces_.pop_back();
        if (pieces_.empty() || (pieces_.size() == 1 && is_plain_)) return;
        std::string text;
        for (const pugi::xml_node piece : pieces_) text += piece.value();
        set_text(pieces_.front(), text);
    }

    void report_repeats(pugi::xml_node element) {
        names_.clear();
        for (const pugi::xml_attribute each : element.attributes()) names_.emplace_back(each.name());
        std::ranges::sort(names_, [](std::string_view a, std::string_view b) {
            if (a.size() != b.size()) return a.size() < b.size();
            return a != b ? a < b : a.data() < b.data();
        });
        for (std::size_t i = 1; i < names_.size(); ++i) {
            if (names_[i] != names_[i - 1]) continue;
            refuse(tree_, tree_.offset_of(names_[i]),
                   fmt::format("the attribute {} is given twice", quote(names_[i])), "keep one",
                   "repeated-attribute");
        }
    }

    const XmlTree& tree_;
    bool is_plain_;  // The file has no entities and no accents.
    std::vector<std::string_view> names_;
    std::vector<pugi::xml_node> pieces_;
};

}  // namespace

std::optional<XmlDocument> XmlDocument::parse(SourceFile file, Diagnostics& diagnostics) {
    auto text = decode_text(file, diagnostics);
    if (!text) return std::nullopt;
    // Spaces between tags cost a node each, and matter only between comments, CDATA or instructions.
    const bool has_asides = text->find("<!") != std::string::npos || text->find("<?", 1) != std::string::npos;
    const std::shared_ptr<XmlTree> tree(new XmlTree{{std::string(file.name), std::move(*text)}, diagnostics});
    // As a fragment, so that text outside the root is kept and can be refused. pugixml overwrites the
    // buffer's last byte, which is why the terminator goes with it.
    const unsigned flags = pugi::parse_default | pugi::parse_fragment | pugi::parse_doctype |
                           (has_asides ? pugi::parse_ws_pcdata : pugi::parse_ws_pcdata_single);
    const pugi::xml_parse_result result = tree->document.load_buffer_inplace(
        tree->buffer.data(), tree->buffer.size() + 1, flags, pugi::encoding_utf8);
    if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
    const bool is_sound =
        result ? check_top_level(*tree) && ElementChecker(*tree).check(tree->document.document_element(), 1)
               : refuse(*tree, result.offset, fmt::format("this is not valid XML: {}", result.description()),
                        likely_cause(*tree, result));
    return is_sound ? std::optional(XmlDocument(tree)) : std::nullopt;
}

}  // namespace assetc
