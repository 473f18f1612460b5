// Asset names as file names: a pack may hold any name, and no name may lead out of the output folder.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace assetc {

/// What the output folder's file system cannot hold.
struct FileRules {
    bool ignores_case = false;
    bool windows = false;  ///< It refuses `aux.png`, `a:b` and a dot or space at the end.
};

/// A relative path for each name, ending in `extension` (such as `.png`; it may be empty). A name that is
/// already such a path is kept. In others, bytes that cannot be used become `%XX`, and `~2`, `~3`, ... keep
/// them apart, so that no two are one file and none is another's folder.
std::vector<std::string> file_names_for(std::span<const std::string_view> names, std::string_view extension,
                                        FileRules rules);

/// Whether Windows can give a file this name, with an extension added.
bool is_windows_file_stem(std::string_view name);

/// `name`, with `extension` added unless it ends so already in either letter case.
std::string with_extension(std::string_view name, std::string_view extension);

}  // namespace assetc
