#pragma once

#include <string_view>

namespace assetplay {

/// Writes a line to stderr, under the program's name.
void tell(std::string_view message);

}  // namespace assetplay
