// The settings as they bear on each file.
#pragma once

#include <deque>
#include <string>
#include <vector>

#include "settings/settings.h"

namespace assetc {

/// The options of each file. Files that match the same rules share one FileOptions.
struct OptionTable {
    std::deque<FileOptions> distinct;
    std::vector<const FileOptions*> by_file;
    std::vector<AtlasOptions> atlases;
};

/// Applies the rules to the names, of which those marked in `left_out` are excluded whatever the rules say.
/// Reports rules that match nothing, and options that cannot work together.
OptionTable apply_rules(const Settings& settings, const std::vector<std::string>& names,
                        const std::vector<bool>& left_out, Diagnostics& diagnostics);

}  // namespace assetc
