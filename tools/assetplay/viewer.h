#pragma once

#include "assetplay/options.h"

namespace assetplay {

/// Shows the pack in a window until the user closes it. Throws a CommandError.
void run_viewer(const Options& options);

}  // namespace assetplay
