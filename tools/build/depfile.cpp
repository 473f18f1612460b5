#include "build/depfile.h"

#include <string_view>

#include "system/paths.h"

namespace assetc {
namespace {

std::string escape_for_make(const std::string& path) {
    std::string escaped;
    for (const char c : path) {
        if (c == ' ' || c == '#') escaped += '\\';
        if (c == '$') escaped += '$';
        escaped += c;
    }
    return escaped;
}

// Make reads some characters as rules, patterns, wildcards or an archive's member, and Ninja ends a name at
// others. Either would then watch another file.
bool is_expressible(std::string_view path) {
    constexpr std::string_view special = ":;|=\\%*?[\"'`&<>^";
    for (const char c : path.substr(root_length(path))) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte < 0x20 || byte == 0x7f || special.find(c) != std::string_view::npos) return false;
    }
    return !path.ends_with(')') && !path.ends_with(' ') && !path.starts_with('~');
}

}  // namespace

bool is_depfile(std::string_view text) {
    constexpr std::string_view more = " \\\n  ";
    const std::size_t target_end = text.find(":" + std::string(more));
    if (target_end == std::string_view::npos || text.find('\n') < target_end) return false;
    text.remove_prefix(target_end + 1);
    std::string empty_rules = "\n";
    while (text.starts_with(more)) {
        text.remove_prefix(more.size());
        std::string_view path = text.substr(0, text.find('\n'));
        if (path.ends_with(" \\")) path.remove_suffix(2);
        empty_rules.append(path).append(":\n");
        text.remove_prefix(path.size());
    }
    return text == empty_rules;
}

std::string make_depfile(const std::string& target, const std::vector<std::string>& paths) {
    std::string rule = escape_for_make(target) + ":";
    // With no rule of its own, a source that is deleted stops Make instead of causing a build.
    std::string empty_rules;
    for (const std::string& path : paths) {
        // A name that does not exist makes the build run each time, which is safe.
        const std::string escaped = is_expressible(path) ? escape_for_make(path) : "assetc-always-run";
        rule += " \\\n  " + escaped;
        empty_rules += escaped + ":\n";
    }
    return rule + "\n" + empty_rules;
}

}  // namespace assetc
