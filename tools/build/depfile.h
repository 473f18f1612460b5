#pragma once

#include <string>
#include <vector>

namespace assetc {

/// A Make rule by which `target` depends on `paths`, as Make, Ninja and CMake read it.
std::string make_depfile(const std::string& target, const std::vector<std::string>& paths);

/// The text that every such rule for `target` starts with.
std::string depfile_opening(const std::string& target);

}  // namespace assetc
