#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "build/import_job.h"
#include "build/workshop.h"
#include "model/atlas.h"
#include "model/content.h"

namespace assetc {

/// A pack's sections, in order. Their bytes are in the spool.
struct Sections {
    std::vector<Hash> keys;
    std::vector<SectionFacts> facts;
    std::vector<float> squared_errors;  ///< By bitmap, if any format is lossy.

    Diagnostics faults;  ///< Of scenes that are past a limit. If there are any, the rest is of no use.
    std::vector<std::uint32_t> jobs_run_again;
    std::size_t pixel_chunks = 0;
    std::size_t pixel_chunks_compressed = 0;
    std::size_t cells_encoded = 0;
};

/// Makes each section or takes it from the cache, and meanwhile fills in the layout of each group. Nothing if
/// a source changed under the build.
std::optional<Sections> make_sections(const Content& content, Atlas& atlas, std::span<const ImportJob> jobs,
                                      Workshop& shop);

}  // namespace assetc
