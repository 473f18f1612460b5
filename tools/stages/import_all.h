#pragma once

#include <map>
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
    std::vector<bool> spriteless;      ///< By file: whether it is known to make no sprite.
    std::vector<bool> self_contained;  ///< By file: whether nothing but its own import goes by its contents.
    std::vector<MissedJob> missed;
    std::size_t reused = 0;
};

/// By file, the imports of self-contained sources that this build has run already.
using EarlyImports = std::map<std::size_t, ImportOutcome>;

/// Imports the sources that the request selects, and all that they refer to.
Imports import_all(BuildContext& build, EarlyImports early, Diagnostics& diagnostics);

}  // namespace assetc
