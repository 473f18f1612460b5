// The compiler, as a function.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/diagnostic.h"
#include "model/export_options.h"
#include "model/kinds.h"
#include "scan/scan.h"
#include "settings/ignored_names.h"
#include "stages/request.h"

namespace assetc {

/// What is in a pack.
struct Summary {
    ByKind<std::uint64_t> counts;
    std::uint64_t imports = 0;  ///< Assets of the base packs that it refers to.
    std::uint64_t pages = 0;
    std::uint64_t pack_bytes = 0;
    std::vector<std::string> skipped;  ///< Files of no kind that assetc reads.
    std::uint64_t own_outputs = 0;     ///< Files of exports and extracts among the sources.
    std::string worst_sprite;          ///< That which a lossy format changed most, if any.
    float worst_squared_error = 0;
};

/// Something that was done again, and why.
struct Rebuilt {
    std::string what;
    std::string why;
};

/// How much a build had to do.
struct Work {
    std::vector<Rebuilt> imports;
    std::string pack_reason;  ///< Why the pack was not up to date.
    std::size_t files_read = 0;
    std::size_t imports_reused = 0;
    std::size_t pixel_chunks = 0;
    std::size_t pixel_chunks_compressed = 0;
    std::size_t cells_encoded = 0;
    bool layout_kept =
        false;  ///< Nothing was linked or placed: some sections of the last pack were replaced.
    std::vector<std::pair<std::string, double>> stage_seconds;
};

/// `refused` is the system's doing, and `misused` an output that may not be written.
enum class Outcome : std::uint8_t { written, up_to_date, checked, faulty, refused, misused };

struct BuildResult {
    Outcome outcome = Outcome::faulty;
    Diagnostics diagnostics;  ///< In order of place, with their source lines.
    Summary summary;
    Work work;
    std::vector<std::string> folders;         ///< Where a change could alter the result.
    std::vector<std::string> links;           ///< What may change with no sign of it in those folders.
    HiddenNames hidden;                       ///< The hidden names that count there.
    std::vector<std::string> hidden_folders;  ///< Those that were not entered.
    std::vector<ExportOptions> exports;       ///< Those that the settings ask for.
};

/// Builds a pack. On any failure, the earlier pack is as it was.
BuildResult build(const BuildRequest& request);

/// The same, for one of a series. If `scan` holds one, that stands for the sources. It is left holding the
/// one that the build went by, if any.
BuildResult build(const BuildRequest& request, std::optional<Scan>& scan);

}  // namespace assetc
