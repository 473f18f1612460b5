#pragma once

#include <vector>

#include "build/settings.h"

namespace assetc {

/// Warns of each rule that says how to make sprites, though no file that it matches makes any. `spriteless`
/// says, by file, which are known to make none.
void report_idle_rules(const Settings& settings, const OptionTable& options,
                       const std::vector<bool>& spriteless, Diagnostics& diagnostics);

}  // namespace assetc
