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

std::string temporary_folder() {
    std::error_code error;
    const auto folder = std::filesystem::temp_directory_path(error);
    return error ? "/tmp" : folder.string();
}

}  // namespace assetc
