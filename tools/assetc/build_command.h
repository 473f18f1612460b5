#pragma once

#include "assetc/show_diagnostics.h"
#include "build/build.h"

namespace assetc {

/// The command line of `build` or `check`.
struct BuildCommand {
    BuildRequest request;  ///< The pack and the cache may be empty, for their defaults.
    bool check_only = false;
    bool no_cache = false;
    bool explain = false;
    bool json = false;
    bool timings = false;
    bool verbose = false;
    bool watch = false;
    bool poll = false;
    DiagnosticStyle style = DiagnosticStyle::text;
};

/// Runs it, prints what came of it, and returns the exit status. A fault in the paths is a CommandError.
int run_build_command(BuildCommand command);

}  // namespace assetc
