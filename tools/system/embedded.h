// Files that the build compiles into the program; see cmake/embed_files.cmake.
#pragma once

#include <span>
#include <string_view>

namespace assetc {

struct EmbeddedFile {
    std::string_view name;  ///< Its path below the folder that it came from.
    std::string_view bytes;
};

/// Those of inspect/report/page/, in the order in which CMakeLists.txt lists them.
std::span<const EmbeddedFile> report_page_files();

/// Those of assetc/init/starter/.
std::span<const EmbeddedFile> starter_files();

}  // namespace assetc
