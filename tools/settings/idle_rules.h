#pragma once

#include <vector>

#include "settings/option_table.h"

namespace assetc {

/// Warns of each key of a rule that bears on none of the files that the rule matches. `spriteless` says, by
/// file, which are known to make no sprite.
void report_idle_rules(const Settings& settings, const OptionTable& options,
                       const std::vector<std::string>& names, const std::vector<bool>& spriteless,
                       Diagnostics& diagnostics);

}  // namespace assetc
