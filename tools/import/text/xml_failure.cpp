// Names the cause when pugixml fails, which gives only a status and the offset at which it gave up.
#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "import/text/sniff.h"
#include "import/text/xml_tree.h"

namespace assetc {
namespace {

std::string_view name_at(std::string_view text, std::size_t offset) {
    text.remove_prefix(std::min(offset, text.size()));
    return text.substr(0, text.find_first_of(" \t\n/<>="));
}

// The offsets of the names of the elements that are open at `end`, outermost first.
std::vector<std::size_t> open_elements(std::string_view text, std::size_t end) {
    std::vector<std::size_t> open;
    for (std::size_t at = text.find('<'); at < end; at = text.find('<', at)) {
        if (const std::size_t past = skip_xml_aside(text, at); past != at) {
            at = past;
            continue;
        }
        const std::size_t name = at + 1;
        at = text.find_first_of("\"'>", at);
        while (at < end && text[at] != '>') {
            at = text.find_first_of("\"'>", std::min(text.find(text[at], at + 1), end) + 1);
        }
        if (at >= end) break;
        if (text[name] != '/' && text[at - 1] != '/') open.push_back(name);
        if (text[name] == '/' && !open.empty()) open.pop_back();
    }
    return open;
}

void explain_mismatch(const XmlTree& tree, std::size_t offset) {
    const std::string_view text = tree.source.text();
    const bool at_end_tag = offset >= 2 && text.substr(offset - 2, 2) == "</";
    const std::vector<std::size_t> open = open_elements(text, at_end_tag ? offset - 2 : text.size());
    const std::string_view closing = name_at(text, offset);
    if (open.empty())
        return report_malformed(tree, at_end_tag ? offset - 2 : offset, "this end tag closes no element");

    const std::string_view inner = name_at(text, open.back());
    const auto is_closed = [&](std::size_t name) { return name_at(text, name) == closing; };
    if (at_end_tag && std::ranges::none_of(open, is_closed)) {
        return report_malformed(tree, offset - 2,
                                fmt::format("the end tag </{}> does not match <{}> on line {}", closing,
                                            inner, tree.source.place(open.back()).line));
    }
    report_malformed(tree, open.back() - 1, fmt::format("<{}> is never closed", inner),
                     fmt::format("add </{}>, or end the tag with '/>'", inner));
}

void explain_attribute(const XmlTree& tree, std::size_t offset) {
    const std::string_view text = tree.source.text();
    const std::size_t near = offset - std::min<std::size_t>(offset, 3);
    const std::string_view around = text.substr(near, 8);
    if (around.find("\xE2\x80\x9C") != std::string_view::npos ||
        around.find("\xE2\x80\x9D") != std::string_view::npos) {
        return report_malformed(tree, offset, "an attribute's value is in typographic quotes",
                                "use plain quotes: \"");
    }
    report_malformed(tree, offset,
                     "malformed attribute: a quote, '=' or a space is missing here or just before",
                     "write name=\"value\", with spaces between attributes");
}

}  // namespace

void report_malformed(const XmlTree& tree, std::size_t offset, std::string message, std::string hint) {
    tree.diagnostics.error(tree.source.place(offset), "bad-xml", std::move(message), std::move(hint));
}

void explain_failure(const XmlTree& tree, const pugi::xml_parse_result& result) {
    const std::string_view text = tree.source.text();
    const auto offset = std::min(static_cast<std::size_t>(result.offset), text.size());
    const auto never_closed = [&](std::string_view start, std::string_view what) {
        report_malformed(tree, std::min(text.rfind(start, offset), offset),
                         fmt::format("this {} is never closed", what));
    };
    switch (result.status) {
    case pugi::status_end_element_mismatch: return explain_mismatch(tree, offset);
    case pugi::status_bad_comment: return never_closed("<!-", "comment");
    case pugi::status_bad_cdata: return never_closed("<![", "CDATA section");
    case pugi::status_bad_pi: return never_closed("<?", "declaration");
    case pugi::status_bad_doctype:
        return report_malformed(tree, offset, "malformed document type declaration");
    case pugi::status_out_of_memory:
        return report_malformed(tree, 0, "there is not enough memory to read the file");
    default: break;
    }
    if (text.find('>', offset) == std::string_view::npos) {
        return report_malformed(tree, offset, "the file ends in the middle of a tag",
                                "it may have been cut short");
    }
    if (result.status == pugi::status_bad_attribute) return explain_attribute(tree, offset);
    if (result.status == pugi::status_unrecognized_tag) {
        return report_malformed(tree, offset, "'<' is not followed by an element's name",
                                "in text, write &lt;");
    }
    report_malformed(tree, offset, "malformed tag: a '>' or a quote is missing here or just before");
}

}  // namespace assetc
