// Parses with pugixml, and refuses the malformed XML that it lets through.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <new>

#include "import/text/decode_text.h"
#include "import/text/encoding.h"
#include "import/text/sniff.h"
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
// count first. It is far from the limit, as quotes are not looked at.
bool check_rough_depth(const XmlTree& tree) {
    constexpr std::ptrdiff_t deepest = 100'000;
    const std::string_view text = tree.source.text();
    std::ptrdiff_t depth = 0;
    for (std::size_t at = text.find('<'), next = 0; std::ssize(text) > 10 * deepest && at < text.size();
         at = next) {
        const std::size_t past = skip_xml_aside(text, at);
        next = text.find('<', std::max(past, at + 1));
        const std::string_view tag = text.substr(at, next - at);
        if (tag.starts_with("</")) {
            depth = std::max<std::ptrdiff_t>(depth - 1, 0);
        } else if (past == at && tag.find("/>") == std::string_view::npos && ++depth > deepest) {
            report_nesting(tree, at);
            return false;
        }
    }
    return true;
}

// The character that `&name;` stands for, or 0.
char32_t character_of(std::string_view name) {
    if (!name.starts_with('#')) {
        constexpr std::array<std::string_view, 5> predefined{"amp", "lt", "gt", "quot", "apos"};
        return U"&<>\"'"[std::ranges::find(predefined, name) - predefined.begin()];
    }
    const bool hexadecimal = name.starts_with("#x");
    name.remove_prefix(hexadecimal ? 2 : 1);
    std::uint32_t c = 0;
    const auto read = std::from_chars(name.data(), name.data() + name.size(), c, hexadecimal ? 16 : 10);
    return read.ptr == name.data() + name.size() && c <= 0x10FFFF && (c < 0xD800 || c > 0xDFFF) ? c : 0;
}

// The name in the `&name;` that `text` starts with; empty if it starts with none.
std::string_view entity_name(std::string_view text) {
    const auto is_in_name = [](char c) {
        return (c & 0x80) != 0 || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c >= '0' && c <= '9') ||
               std::string_view("#_-.:").find(c) != std::string_view::npos;
    };
    text.remove_prefix(1);
    const auto end = std::ranges::find_if_not(text, is_in_name);
    return end != text.end() && *end == ';' ? text.substr(0, end - text.begin()) : "";
}

// pugixml does not act on a document type, so what would change the values is refused.
bool check_doctype(const XmlTree& tree, std::string_view doctype, std::size_t subset) {
    for (std::size_t at = doctype.find('<', subset), end = 0; at < doctype.size();
         at = doctype.find('<', end)) {
        end = std::max(skip_xml_aside(doctype, at), at + 1);
        const std::string_view part = doctype.substr(at, end - at);
        if (part.starts_with("<!ENTITY")) {
            tree.diagnostics.error(tree.source.place(tree.offset_of(doctype)), "bad-entity",
                                   "entity declarations are not supported");
            return false;
        }
        if (part.starts_with("<!ATTLIST") && part.find_first_of("\"'") != std::string_view::npos) {
            report_malformed(tree, tree.offset_of(part), "default values of attributes are not supported",
                             "give the value in each element");
            return false;
        }
    }
    return true;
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
            // Its literals may hold anything, so the search starts after them.
            const std::size_t start = tree.offset_of(value);
            const std::string& text = tree.source.text();
            const std::size_t subset =
                value.empty() ? 0 : skip_xml_aside(text, text.rfind('<', start - 1)) - start;
            if (value.empty() || check_doctype(tree, value, subset)) continue;
        } else {
            if (value.empty() || value == "\x1A") continue;  // DOS ended files with that character.
            report_malformed(tree, tree.offset_of(value), "there is text outside the root element");
        }
        return false;
    }
    if (!has_root) report_malformed(tree, 0, "the file has no XML element");
    return has_root;
}

// pugixml drops a piece of text that is all spaces. This finds those between two pieces that it kept.
std::string spaces_between(const XmlTree& tree, pugi::xml_node before, pugi::xml_node after) {
    constexpr std::string_view cdata_start = "<![CDATA[";
    constexpr std::string_view cdata_end = "]]>";
    const std::string_view text = tree.source.text();
    const std::string_view value = before.value();
    std::size_t at =
        tree.offset_of(value) + value.size() + (before.type() == pugi::node_cdata ? cdata_end.size() : 0);
    const std::size_t end =
        tree.offset_of(after.value()) - (after.type() == pugi::node_cdata ? cdata_start.size() : 0);
    std::string spaces;
    while (at < end) {
        if (text[at] != '<') spaces += text[at];
        at = std::max(skip_xml_aside(text, at), at + 1);
    }
    return spaces;
}

class ElementChecker {
public:
    explicit ElementChecker(const XmlTree& tree)
        : tree_(tree), has_escapes_(has_escapes(tree.source.text())) {}

    bool check(pugi::xml_node root) { return check(root, 1) && entities_known_; }

private:
    // decode_text composes no accent after a backslash, which may have started an escape.
    static bool has_escapes(std::string_view text) {
        return text.find('&') != std::string_view::npos || text.find('\\') != std::string_view::npos;
    }

    template <class Holder>
    static void set_value(Holder holder, std::string value) {
        compose_accents(value);
        if (!holder.set_value(value.c_str())) throw std::bad_alloc();
    }

    bool check(pugi::xml_node element, int depth) {
        if (depth > limits::nesting) {
            report_nesting(tree_, tree_.offset_of(element.name()) - 1);
            return false;
        }
        report_repeats(element);
        for (auto each = element.first_attribute(); has_escapes_ && each; each = each.next_attribute()) {
            if (has_escapes(each.value())) set_value(each, expanded(each.value()));
        }
        join_text(element);
        for (pugi::xml_node child = element.first_child(); child; child = child.next_sibling()) {
            if (child.type() == pugi::node_element && !check(child, depth + 1)) return false;
        }
        return true;
    }

    // pugixml would leave an entity that it does not know as it is, and turn any number into bytes. An `&`
    // that starts no entity, as in "Salt & Pepper", can only mean itself.
    std::string expanded(std::string_view typed) {
        std::string value;
        for (std::size_t at = typed.find('&'); at != std::string_view::npos; at = typed.find('&')) {
            value += typed.substr(0, at);
            typed.remove_prefix(at);
            const std::string_view name = entity_name(typed);
            const std::string_view entity = typed.substr(0, name.empty() ? 1 : name.size() + 2);
            if (const char32_t c = name.empty() ? U'&' : character_of(name); c != 0) {
                append_utf8(value, c);
            } else {
                tree_.diagnostics.error(
                    tree_.source.place(tree_.offset_of(entity)), "bad-entity",
                    fmt::format("{} stands for no character", quote(entity)),
                    "type the character itself; XML has only &amp; &lt; &gt; &quot; &apos; and "
                    "numbers, such as &#233;");
                entities_known_ = false;
            }
            typed.remove_prefix(entity.size());
        }
        return value += typed;
    }

    // Comments and CDATA cut an element's text into pieces; this gathers them in the first.
    void join_text(pugi::xml_node element) {
        const auto is_text = [](pugi::xml_node node) { return node && node.type() != pugi::node_element; };
        const pugi::xml_node first = element.text().data();
        bool changes = first && has_escapes_ && has_escapes(first.value());
        for (pugi::xml_node node = first.next_sibling(); node && !changes; node = node.next_sibling())
            changes = is_text(node);
        if (!changes) return;
        std::string text;
        for (pugi::xml_node node = first; node; node = node.next_sibling()) {
            if (!is_text(node)) continue;
            text += node.type() == pugi::node_cdata ? std::string(node.value()) : expanded(node.value());
            if (is_text(node.next_sibling())) text += spaces_between(tree_, node, node.next_sibling());
        }
        set_value(first, std::move(text));
    }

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
    bool has_escapes_;
    bool entities_known_ = true;
    std::vector<std::string_view> names_;
};

}  // namespace

std::optional<XmlDocument> XmlDocument::parse(SourceFile file, Diagnostics& diagnostics) {
    auto text = decode_text(file, diagnostics);
    if (!text) return std::nullopt;
    const std::shared_ptr<XmlTree> tree(new XmlTree{{std::string(file.name), std::move(*text)}, diagnostics});
    if (!check_rough_depth(*tree)) return std::nullopt;

    // As a fragment, so that text outside the root is kept and can be refused. pugixml overwrites the
    // buffer's last byte, which is why the terminator goes with it. Entities are left to ElementChecker.
    constexpr unsigned flags = (pugi::parse_default & ~pugi::parse_escapes) | pugi::parse_fragment |
                               pugi::parse_doctype | pugi::parse_ws_pcdata_single;
    const pugi::xml_parse_result result = tree->document.load_buffer_inplace(
        tree->buffer.data(), tree->buffer.size() + 1, flags, pugi::encoding_utf8);
    if (!result) {
        explain_failure(*tree, result);
        return std::nullopt;
    }
    if (!check_top_level(*tree) || !ElementChecker(*tree).check(tree->document.document_element()))
        return std::nullopt;
    return XmlDocument(tree);
}

}  // namespace assetc
