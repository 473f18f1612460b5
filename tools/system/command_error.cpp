#include "system/command_error.h"

#include "system/file.h"

namespace assetc {

void require_pack_file(const std::string& path) {
    const auto info = file_info(path);
    if (!info) throw CommandError(exit_usage, "there is no file '" + path + "'");
    if (info->type == FileType::folder) {
        throw CommandError(exit_usage,
                           "'" + path + "' is a folder, not a pack; `assetc build` makes a pack of it");
    }
}

}  // namespace assetc
