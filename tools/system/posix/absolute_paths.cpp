#include <filesystem>

#include "system/paths.h"

namespace assetc {

std::string absolute_path(const std::string& path) {
    std::error_code ignored;
    return without_last_slash(std::filesystem::absolute(path, ignored).lexically_normal().string());
}

std::string real_path(const std::string& path) {
    std::error_code error;
    const auto real = std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error ? absolute_path(path) : without_last_slash(real.string());
}

std::string link_target(const std::string& path) {
    constexpr int most_links = 40;  // As many as Linux follows.
    std::string at = path;
    for (int i = 0; i < most_links; ++i) {
        std::error_code error;
        const auto next = std::filesystem::read_symlink(at, error);
        if (error) break;
        const std::string folder = real_path(folder_prefix(at) + ".");
        // The links there stand for descriptors, and their text is no path.
        if (folder.starts_with("/proc/")) return folder + "/" + last_part(at);
        at = (folder / next).string();
    }
    return at;
}

std::string temporary_folder() {
    std::error_code error;
    const auto folder = std::filesystem::temp_directory_path(error);
    return error ? "/tmp" : folder.string();
}

}  // namespace assetc
