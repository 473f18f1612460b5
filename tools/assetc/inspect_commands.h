#pragma once

namespace CLI {
class App;
}

namespace assetc {

/// Adds the subcommands that read packs, and `init`, `manual` and `completions`. Each runs while the command
/// line is parsed, prints its own faults, and sets `exit_status`; a SystemError passes through.
void add_inspect_commands(CLI::App& app, int& exit_status);

}  // namespace assetc
