#pragma once

#include <charconv>
#include <string_view>

namespace assetc {

/// std::from_chars for the number that starts the text. libc++ has it for floats only from version 20.
std::from_chars_result read_real(std::string_view text, double& value);

}  // namespace assetc
