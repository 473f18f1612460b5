#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace assetc {

/// A Make rule by which `target` depends on `paths`, as Make, Ninja and CMake read it.
std::string make_depfile(const std::string& target, const std::vector<std::string>& paths);

/// Whether a text is exactly in that form, which a person's or a C compiler's is not. It can hold no seal,
/// because Ninja allows no comment there.
bool is_depfile(std::string_view text);

}  // namespace assetc
