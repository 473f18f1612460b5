#pragma once

namespace assetc {

/// Runs the command that the arguments name, and returns the exit status. Throws what the command throws.
int run_command_line(int argc, char** argv);

}  // namespace assetc
