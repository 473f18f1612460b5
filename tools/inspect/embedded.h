// Files that the build compiles into the program; see embed.cmake.
#pragma once

#include <span>
#include <string_view>

namespace assetc {

struct EmbeddedFile {
    std::string_view name;  ///< Its path below the folder that it came from.
    std::string_view bytes;
};

/// Those of report/page/, in the order in which CMakeLists.txt lists them.
std::span<const EmbeddedFile> report_page_files();

/// Those of init/starter/.
std::span<const EmbeddedFile> starter_files();

}  // namespace assetc
