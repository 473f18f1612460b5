#include "format/node_host.h"
#include "system/paths.h"

namespace assetc {

using namespace assetrt::node;

const bool on_windows = node_is_windows();

std::string absolute_path(const std::string& path) {
    std::string absolute = path;
    node_absolute_path(path.c_str(), &absolute);
    return without_last_slash(absolute);
}

std::string real_path(const std::string& path) {
    if (std::string real; node_real_path(path.c_str(), &real) == 0) return without_last_slash(real);
    const std::string whole = without_last_slash(path);
    if (last_part(whole).empty() || whole == ".") return absolute_path(whole);
    const std::string folder = real_path(folder_prefix(whole).empty() ? "." : folder_prefix(whole));
    return absolute_path(folder + (folder.ends_with('/') ? "" : "/") + last_part(whole));
}

std::string link_target(const std::string& path) {
    constexpr int most_links = 40;  // As many as Linux follows.
    std::string at = path;
    std::string next;
    for (int i = 0; i < most_links && node_read_link(at.c_str(), &next) == 0; ++i) {
        const std::string folder = real_path(folder_prefix(at) + ".");
        // The links there stand for descriptors, and their text is no path.
        if (folder.starts_with("/proc/")) return folder + "/" + last_part(at);
        at = with_slashes(next);
        if (root_length(at) == 0) at.insert(0, folder.ends_with('/') ? folder : folder + '/');
    }
    return at;
}

std::string temporary_folder() {
    std::string folder;
    node_temporary_folder(&folder);
    return with_slashes(folder);
}

}  // namespace assetc
