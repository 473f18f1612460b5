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

// Calls `visit` with the name of each element, for as long as it returns true.
template <class Visit>
void visit_xml_names(std::span<const std::uint8_t> bytes, Visit visit) {
    std::string storage;
    const std::string_view text = narrow_view(bytes, storage);
    // What is never closed hides nothing. Each such costs a pass over the text, so only a few are tried.
    int misses_left = 8;
    for (std::size_t at = text.find('<'); at < text.size(); at = text.find('<', at)) {
        const std::size_t end = misses_left > 0 ? skip_xml_aside(text, at) : at;
        if (end == std::string_view::npos) --misses_left;
        if (end != at && end != std::string_view::npos) {
            at = end;
            continue;
        }
        ++at;
        if (at == text.size() || !starts_xml_name(text[at])) continue;
        if (!visit(text.substr(at, text.find_first_of(" \t\r\n/<>", at) - at))) return;
    }
}

}  // namespace

std::size_t skip_xml_aside(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    if (!rest.starts_with("<!") && !rest.starts_with("<?")) return at;
    const auto past = [&](std::string_view end, std::size_t from) {
        const std::size_t found = text.find(end, from);
        return found == std::string_view::npos ? found : found + end.size();
    };
    if (rest.starts_with("<?")) return past("?>", at + 2);
    if (rest.starts_with("<!--")) return past("-->", at + 4);
    if (rest.starts_with("<![CDATA[")) return past("]]>", at);
    if (rest.size() < 3 || rest[2] < 'A' || rest[2] > 'Z') return at;

    constexpr std::string_view stops = "\"'<>[";
    std::size_t end = text.find_first_of(stops, at + 1);
    while (end < text.size() && (text[end] == '"' || text[end] == '\''))
        end = text.find_first_of(stops, past(text.substr(end, 1), end + 1));
    return end < text.size() && text[end] != '<' ? end + 1 : end;
}

std::string xml_root_name(std::span<const std::uint8_t> bytes) {
    const std::vector<std::string> names = xml_first_names(bytes, 1);
    return names.empty() ? "" : names.front();
}

std::vector<std::string> xml_first_names(std::span<const std::uint8_t> bytes, std::size_t most) {
    std::vector<std::string> names;
    visit_xml_names(bytes, [&](std::string_view name) {
        names.emplace_back(name);
        return names.size() < most;
    });
    return names;
}

bool has_more_elements(std::span<const std::uint8_t> bytes, std::string_view name, std::size_t most) {
    if (bytes.size() / (name.size() + 2) <= most) return false;
    std::size_t count = 0;
    visit_xml_names(bytes, [&](std::string_view each) { return each != name || ++count <= most; });
    return count > most;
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
