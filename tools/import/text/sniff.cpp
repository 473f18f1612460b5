#include "import/text/sniff.h"

#include <algorithm>
#include <utility>

#include "import/text/encoding.h"

namespace assetc {
namespace {

// Markup is ASCII in every one-byte encoding, so only wide text is converted, into `storage`.
std::string_view narrow_view(std::span<const std::uint8_t> bytes, std::string& storage) {
    const TextLayout layout = detect_layout(bytes);
    const std::string_view text(reinterpret_cast<const char*>(bytes.data()) + layout.mark,
                                bytes.size() - layout.mark);
    if (layout.unit == 1) return text;
    storage = from_wide(text, layout).text;
    return storage;
}

bool starts_xml_name(char c) {
    return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' || (c & 0x80) != 0;
}

// Just past the quote that closes a string, or at the end of the line if it lacks one.
std::size_t end_of_string(std::string_view text, std::size_t open) {
    std::size_t at = open + 1;
    while (at < text.size() && text[at] != text[open] && text[at] != '\n') at += text[at] == '\\' ? 2 : 1;
    return std::min(at + 1, text.size());
}

}  // namespace

std::string xml_root_name(std::span<const std::uint8_t> bytes) {
    const std::vector<std::string> names = xml_first_names(bytes, 1);
    return names.empty() ? "" : names.front();
}

std::vector<std::string> xml_first_names(std::span<const std::uint8_t> bytes, std::size_t most) {
    std::string storage;
    std::string_view text = narrow_view(bytes, storage);
    bool comments_close = true;
    std::vector<std::string> names;
    for (auto at = text.find('<'); at != std::string_view::npos && names.size() < most; at = text.find('<')) {
        text.remove_prefix(at + 1);
        // A comment that is never closed hides nothing.
        if (text.starts_with("!--") && comments_close) {
            const std::size_t end = text.find("-->");
            comments_close = end != std::string_view::npos;
            if (comments_close) text.remove_prefix(end);
        } else if (!text.empty() && starts_xml_name(text.front())) {
            names.emplace_back(text.substr(0, text.find_first_of(" \t\r\n/<>")));
        }
    }
    return names;
}

bool mentions_any(std::span<const std::uint8_t> bytes, std::initializer_list<std::string_view> words) {
    std::string storage;
    const std::string_view text = narrow_view(bytes, storage);
    return std::ranges::any_of(
        words, [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

std::vector<std::string> json_top_level_keys(std::span<const std::uint8_t> bytes) {
    std::string storage;
    const std::string_view text = narrow_view(bytes, storage);
    std::vector<std::string> keys;
    std::string_view last_string;
    std::ptrdiff_t depth = 0;
    const auto past = [&](std::string_view end, std::size_t from) {
        return std::min(text.find(end, from), text.size()) + end.size();
    };
    for (std::size_t at = 0; at < text.size();) {
        const char c = text[at];
        if (c == '"' || c == '\'') {
            const std::size_t open = std::exchange(at, end_of_string(text, at));
            last_string = text.substr(open + 1, std::max(at - open, std::size_t{2}) - 2);
        } else if (c == '/' && text.substr(at, 2) == "//") {
            at = past("\n", at);
        } else if (c == '/' && text.substr(at, 2) == "/*") {
            at = past("*/", at + 2);
        } else {
            if (c == '[' && depth == 0 && keys.empty()) break;
            if (c == '{' || c == '[') ++depth;
            if (c == '}' || c == ']') --depth;
            if (c == ':' && depth <= 1 && !last_string.empty()) keys.emplace_back(last_string);
            if (c > ' ') last_string = {};
            ++at;
        }
    }
    return keys;
}

}  // namespace assetc
