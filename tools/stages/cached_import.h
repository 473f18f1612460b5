#pragma once

#include <string>

#include "stages/import_job.h"

namespace assetc {

/// Why a job's result was not taken from the cache.
enum class Miss : std::uint8_t { none, absent, dependency };

struct ImportOutcome {
    SourceAssets assets;
    Miss miss = Miss::none;
    std::string detail;                              ///< Which dependency changed.
    std::vector<std::pair<std::string, Hash>> read;  ///< The other files that it read.
};

/// A job's result: from the store if all that it depended on is as it was, else by running it.
ImportOutcome import_through_cache(const ImportJob& job, BuildContext& build);

struct EarlierImport {
    Hash key;  ///< In the store.
    ImportOutcome outcome;
};

/// What a job gave when its file had other contents, if the store has that and all else is as it was.
std::optional<EarlierImport> find_earlier_import(const ImportJob& job, Hash contents, BuildContext& build);

}  // namespace assetc
