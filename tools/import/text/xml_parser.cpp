// Parses with pugixml, and refuses the malformed XML that it lets through.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "import/text/decode_text.h"
#include "import/text/xml_document.h"
#include "import/text/xml_tree.h"
#include "model/limits.h"

namespace assetc {
namespace {

void report_nesting(const XmlTree& tree, std::size_t offset) {
    tree.diagnostics.error(tree.source.place(offset), "limit",
                           fmt::format("elements are nested more than {} deep", limits::nesting));
}

// pugixml takes memory for every element before their depth can be measured, so a large file gets a rough
// count first. It is far from the limit, as quotes and comments are not looked at.
bool check_rough_depth(const XmlTree& tree) {
    constexpr std::ptrdiff_t deepest = 100'000;
    const std::string_view text = tree.source.text();
    std::ptrdiff_t depth = 0;
    for (std::size_t at = text.find('<'), next = 0; std::ssize(text) > 10 * deepest && at < text.size();
         at = next) {
        next = text.find('<', at + 1);
        const std::string_view tag = text.substr(at, next - at);
        if (tag.starts_with("</")) {
            depth = std::max<std::ptrdiff_t>(depth - 1, 0);
        } else if (!tag.starts_with("<!") && !tag.starts_with("<?") &&
                   tag.find("/>") == std::string_view::npos && ++depth > deepest) {
            report_nesting(tree, at);
            return false;
        }
    }
    return true;
}

// Whether `&name;` stands for a character that XML allows.
bool is_defined_entity(std::string_view name) {
    if (!name.starts_with('#')) {
        constexpr std::array<std::string_view, 5> predefined{"amp", "lt", "gt", "quot", "apos"};
        return std::ranges::find(predefined, name) != predefined.end();
    }
    const bool hexadecimal = name.starts_with("#x");
    name.remove_prefix(hexadecimal ? 2 : 1);
    std::uint32_t c = 0;
    const auto read = std::from_chars(name.data(), name.data() + name.size(), c, hexadecimal ? 16 : 10);
    return read.ptr == name.data() + name.size() && c > 0 && c <= 0x10FFFF && (c < 0xD800 || c > 0xDFFF);
}

// The end of the comment, CDATA section or instruction that starts at `at`; else just past `at`.
std::size_t skip_unparsed(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("<!--")) return text.find("-->", at);
    if (rest.starts_with("<![CDATA[")) return text.find("]]>", at);
    return rest.starts_with("<?") ? text.find("?>", at) : at + 1;
}

// pugixml leaves an entity that it does not know as it is, and turns any number into bytes. An `&` that
// starts no entity, as in "Salt & Pepper", can only mean itself.
bool check_entities(const XmlTree& tree) {
    constexpr std::string_view name_characters =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789#_-.";
    const std::string_view text = tree.source.text();
    bool sound = true;
    std::size_t tag = text.find('<');
    for (std::size_t at = text.find('&'); at < text.size();) {
        if (tag < at) {
            const std::size_t end = skip_unparsed(text, tag);
            tag = text.find('<', end);
            if (end > at) at = text.find('&', end);
            continue;
        }
        const std::size_t end = std::min(text.find_first_not_of(name_characters, at + 1), text.size() - 1);
        if (text[end] == ';' && end > at + 1 && !is_defined_entity(text.substr(at + 1, end - at - 1))) {
            tree.diagnostics.error(
                tree.source.place(at), "bad-entity",
                fmt::format("{} stands for no character", quote(text.substr(at, end + 1 - at))),
                "type the character itself; XML has only &amp; &lt; &gt; &quot; &apos; and "
                "numbers, such as &#233;");
            sound = false;
        }
        at = text.find('&', at + 1);
    }
    return sound;
}

bool check_top_level(const XmlTree& tree) {
    bool has_root = false;
    for (const pugi::xml_node node : tree.document.children()) {
        const std::string_view value = trim(node.value());
        if (node.type() == pugi::node_element) {
            if (!std::exchange(has_root, true)) continue;
            report_malformed(tree, tree.offset_of(node.name()) - 1,
                             fmt::format("<{}> is a second root element", node.name()),
                             "a file has one; an end tag above may have come too early");
        } else if (node.type() == pugi::node_doctype) {
            if (value.find("<!ENTITY") == std::string_view::npos) continue;
            tree.diagnostics.error(tree.source.place(tree.offset_of(value)), "bad-entity",
                                   "entity declarations are not supported");
        } else {
            if (value.empty() || value == "\x1A") continue;  // DOS ended files with that character.
            report_malformed(tree, tree.offset_of(value), "there is text outside the root element");
        }
        return false;
    }
    if (!has_root) report_malformed(tree, 0, "the file has no XML element");
    return has_root;
}

// Comments and CDATA cut an element's text into pieces; this gathers them in the first.
void join_text(pugi::xml_node element) {
    const pugi::xml_node first = element.text().data();
    std::string rest;
    for (pugi::xml_node node = first.next_sibling(); node; node = node.next_sibling()) rest += node.value();
    if (!rest.empty()) element.text().set((first.value() + rest).c_str());
}

class ElementChecker {
public:
    explicit ElementChecker(const XmlTree& tree) : tree_(tree) {}

    bool check(pugi::xml_node element, int depth) {
        if (depth > limits::nesting) {
            report_nesting(tree_, tree_.offset_of(element.name()) - 1);
            return false;
        }
        report_repeats(element);
        join_text(element);
        for (pugi::xml_node child = element.first_child(); child; child = child.next_sibling()) {
            if (child.type() == pugi::node_element && !check(child, depth + 1)) return false;
        }
        return true;
    }

private:
    void report_repeats(pugi::xml_node element) {
        names_.clear();
        for (auto each = element.first_attribute(); each; each = each.next_attribute())
            names_.emplace_back(each.name());
        std::ranges::sort(names_, [](std::string_view a, std::string_view b) {
            if (a.size() != b.size()) return a.size() < b.size();
            return a != b ? a < b : a.data() < b.data();
        });
        for (std::size_t i = 1; i < names_.size(); ++i) {
            if (names_[i] != names_[i - 1]) continue;
            tree_.diagnostics.error(tree_.source.place(tree_.offset_of(names_[i])), "repeated-attribute",
                                    fmt::format("the attribute {} is given twice", quote(names_[i])),
                                    "keep one");
        }
    }

    const XmlTree& tree_;
    std::vector<std::string_view> names_;
};

}  // namespace

std::optional<XmlDocument> XmlDocument::parse(SourceFile file, Diagnostics& diagnostics) {
    auto text = decode_text(file, diagnostics);
    if (!text) return std::nullopt;
    const std::shared_ptr<XmlTree> tree(new XmlTree{{std::string(file.name), std::move(*text)}, diagnostics});
    if (!check_rough_depth(*tree)) return std::nullopt;

    // As a fragment, so that text outside the root is kept and can be refused. pugixml overwrites the
    // buffer's last byte, which is why the terminator goes with it.
    constexpr unsigned flags =
        pugi::parse_default | pugi::parse_fragment | pugi::parse_doctype | pugi::parse_ws_pcdata_single;
    const pugi::xml_parse_result result = tree->document.load_buffer_inplace(
        tree->buffer.data(), tree->buffer.size() + 1, flags, pugi::encoding_utf8);
    if (!result) {
        explain_failure(*tree, result);
        return std::nullopt;
    }
    if (!check_top_level(*tree) || !check_entities(*tree) ||
        !ElementChecker(*tree).check(tree->document.document_element(), 1))
        return std::nullopt;
    return XmlDocument(tree);
}

}  // namespace assetc
