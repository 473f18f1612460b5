#pragma once

#include <string>
#include <vector>

#include "stages/cached_import.h"

namespace assetc {

/// A job that was not in the cache.
struct MissedJob {
    std::size_t file = 0;
    bool cuts = false;
    Miss miss = Miss::absent;
    std::string detail;
};

struct Imports {
    Unlinked assets;
    std::vector<ImportJob> jobs;  ///< One for each of its sources.
    std::vector<std::string> skipped;
    std::vector<bool> spriteless;  ///< By file: whether it is known to make no sprite.
    std::vector<MissedJob> missed;
    std::size_t reused = 0;
};

/// Imports the sources that the request selects, and all that they refer to.
Imports import_all(BuildContext& build, Diagnostics& diagnostics);

}  // namespace assetc
