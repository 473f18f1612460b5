// What tests ask of the system.
#pragma once

#include "support/files.h"

namespace assetc::test {

/// Runs a command with this build's programs on its path and no input, and gives its exit status. Its output
/// goes to the files `out` and `err` in `output`.
int run_to_files(const std::vector<std::string>& command, const fs::path& folder, const fs::path& output);

/// In hexadecimal, and not by this project's code.
std::vector<std::string> sha256_of_each(const std::vector<std::string_view>& contents);

}  // namespace assetc::test
