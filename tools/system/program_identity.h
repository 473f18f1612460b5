#pragma once

#include <string>

namespace assetc {

/// Bytes that differ between builds of this program, and of the loaded libraries that shape its output.
std::string program_identity();

}  // namespace assetc
