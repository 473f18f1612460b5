// The small text file that Git leaves in place of a large one, until `git lfs pull` fetches it.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "import/context/import_context.h"

namespace assetc {

inline bool is_lfs_pointer(std::span<const std::uint8_t> bytes) {
    return std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size())
        .starts_with("version https://git-lfs");
}

/// Returns whether the file is such a pointer, and so was reported.
inline bool report_lfs_pointer(SourceFile file, Diagnostics& diagnostics) {
    if (!is_lfs_pointer(file.bytes)) return false;
    diagnostics.error(file.place(), "lfs-pointer", "this is a Git LFS pointer, not the file itself",
                      "run 'git lfs pull'");
    return true;
}

}  // namespace assetc
