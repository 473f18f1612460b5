#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <variant>
#include <vector>

#include "model/atlas.h"
#include "model/content.h"
#include "stages/build_context.h"
#include "stages/import_job.h"
#include "stages/large_data.h"

namespace assetc {

/// A pack's sections, in order.
struct Sections {
    std::vector<std::variant<Hash, LargeData, const StoredSound*>> bytes;  ///< For most, a key in the spool.
    std::vector<SectionFacts> facts;
    std::vector<std::vector<std::uint32_t>> member_jobs;  ///< By chunk: the import that made each member.
    std::vector<float> squared_errors;                    ///< By bitmap, if any format is lossy.

    Diagnostics faults;  ///< Of payloads that are past a limit. If there are any, the rest is of no use.
    std::vector<std::uint32_t> jobs_run_again;
    std::size_t pixel_chunks = 0;
    std::size_t pixel_chunks_compressed = 0;
    std::size_t cells_encoded = 0;
};

/// Makes each section or takes it from the cache, and meanwhile fills in the layout of each group. Nothing if
/// a source changed under the build.
std::optional<Sections> make_sections(const Content& content, Atlas& atlas, std::span<const ImportJob> jobs,
                                      BuildContext& build);

/// Gives `sink` every section in turn. False if a source changed under the build.
bool write_sections(const Sections& sections, BuildContext& build, const SectionStream::Sink& sink);

}  // namespace assetc
