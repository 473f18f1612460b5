#include "settings/settings_text.h"

#include <algorithm>
#include <vector>

#include "import/text/numbers.h"
#include "model/limits.h"

namespace assetc {
namespace {

// The length of the comment, string, word or other character that `text` starts with.
std::size_t toml_token_length(std::string_view text) {
    const char first = text[0];
    if (first == '#') return std::min(text.find('\n'), text.size());
    if (first != '"' && first != '\'') {
        const auto is_letter = [](char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; };
        return std::max<std::size_t>(std::ranges::find_if_not(text, is_letter) - text.begin(), 1);
    }
    const std::string_view fence = text.substr(0, text.starts_with(std::string(3, first)) ? 3 : 1);
    std::size_t at = fence.size();
    while (at < text.size() && !text.substr(at).starts_with(fence) && (fence.size() == 3 || text[at] != '\n'))
        at += first == '"' && text[at] == '\\' ? 2 : 1;
    // A string of several lines may end with quotes of its own, just before its fence.
    return std::min(fence.size() == 3 ? text.find_first_not_of(first, at) : at + 1, text.size());
}

}  // namespace

tl::expected<std::string, std::size_t> mend_toml(std::string_view text) {
    constexpr std::string_view no_break = "\xC2\xA0";
    std::string mended;
    std::vector<int> depths{0};  // Inside each open bracket.
    int dots = 0;                // In the key or value that is being read.
    int key_dots = 0;
    bool value_is_next = false;
    for (std::size_t at = 0; at < text.size();) {
        if (text.substr(at).starts_with(no_break)) {
            mended += ' ';
            at += no_break.size();
            continue;
        }
        const std::string_view token = text.substr(at, toml_token_length(text.substr(at)));
        const char c = token[0];
        const Parsed<bool> truth =
            value_is_next && token.size() > 1 ? parse_value<bool>(token) : tl::unexpected(ValueFault{});
        mended += !truth ? token : *truth ? "true" : "false";

        if (c == '[' || c == '{') depths.push_back(depths.back() + (value_is_next ? key_dots : 0) + 1);
        if ((c == ']' || c == '}') && depths.size() > 1) depths.pop_back();
        if (c == '=') key_dots = dots;
        dots = c == '\n' || c == ',' || c == '=' ? 0 : dots + (c == '.' ? 1 : 0);
        if (depths.back() + dots > limits::nesting) return tl::unexpected(at);
        if (c != ' ' && c != '\t') value_is_next = c == '=';
        at += token.size();
    }
    return mended;
}

std::string toml_hint(std::string_view line) {
    if (line.starts_with("```")) return "remove the Markdown fence round the text";
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos)
        return line.find(':') != std::string_view::npos ? "write key = value" : "";
    const std::string_view value = trim(line.substr(equals + 1));
    if (value.empty()) return "the value is missing";
    if (value.starts_with('"') && value.find('\\') != std::string_view::npos) {
        return "in double quotes a backslash starts an escape: write paths with '/'";
    }
    if (value.starts_with("\xe2\x80")) return "these are typographic quotes: use \"";
    if (value[0] >= '0' && value[0] <= '9') {
        return value.find(',') != std::string_view::npos
                   ? "write a decimal point, not a comma; a list needs [ ]"
                   : "write the number alone, with no unit or leading zero";
    }
    return value.starts_with('"') || value.starts_with('[') ? "" : "text needs quotes";
}

}  // namespace assetc
