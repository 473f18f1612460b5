#include "system/paths.h"

#include <algorithm>

namespace assetc {

std::string with_slashes(std::string_view path) {
    std::string slashed(path);
    if (on_windows) std::ranges::replace(slashed, '\\', '/');
    return slashed;
}

std::size_t root_length(std::string_view path) {
    const std::string slashed = with_slashes(path);
    if (on_windows && slashed.starts_with("//")) {
        // `//?/C:/` has two parts, as a share has.
        std::size_t end = 1;
        for (int parts = slashed.starts_with("//?/UNC/") ? 4 : 2; parts > 0 && end < path.size(); --parts)
            end = slashed.find('/', end + 1);
        return end < path.size() ? end + 1 : path.size();
    }
    const std::size_t drive = on_windows && path.size() > 1 && path[1] == ':' ? 2 : 0;
    return drive + (slashed[drive] == '/' ? 1 : 0);
}

std::string folder_prefix(std::string_view path) {
    const std::string slashed = with_slashes(path);
    return slashed.substr(0, std::max(slashed.rfind('/') + 1, root_length(path)));
}

std::string last_part(std::string_view path) { return std::string(path.substr(folder_prefix(path).size())); }

std::string without_last_slash(std::string_view path) {
    const std::string slashed = with_slashes(path);
    return slashed.substr(0, std::max(slashed.find_last_not_of('/') + 1, root_length(path)));
}

}  // namespace assetc
