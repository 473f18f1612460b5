#include "build/depfile.h"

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

}  // namespace

std::string make_depfile(const std::string& target, const std::vector<std::string>& paths) {
    std::string rule = escape_for_make(target) + ":";
    // With no rule of its own, a source that is deleted stops Make instead of causing a build.
    std::string empty_rules;
    for (const std::string& path : paths) {
        // The syntax cannot hold these. A name that does not exist makes the build run each time, which is
        // safe.
        const bool expressible = path.find_first_of("\n\r\t:;|=\\", root_length(path)) == std::string::npos;
        const std::string escaped = expressible ? escape_for_make(path) : "assetc-always-run";
        rule += " \\\n  " + escaped;
        empty_rules += escaped + ":\n";
    }
    return rule + "\n" + empty_rules;
}

}  // namespace assetc
