#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/diagnostic.h"
#include "system/file.h"

namespace assetc {

struct ScannedFile {
    std::string name;  ///< In NFC.
    std::string path;  ///< As the system spells it.
    FileStamp stamp;
};

struct Scan {
    std::int64_t started_ns = 0;
    std::vector<ScannedFile> files;    ///< Sorted by name.
    std::vector<std::string> folders;  ///< The paths of all that were listed.
    Diagnostics diagnostics;           ///< Of names. Each counts only if the build reaches its file.
    Diagnostics data_diagnostics;  ///< Of names that are no source's, and so count only under a data rule.
    std::string settings_path;     ///< Of the settings file, in whatever letter case; empty if there is none.
    std::optional<Diagnostic> refusal;  ///< If there is too much to list. Then there are no files.
};

struct ScanRequest {
    std::string root;
    std::vector<std::string> include;  ///< Folders outside the root, as names: `../shared`.
    std::vector<std::string> outputs;  ///< Paths that the build writes, and so must not read.
    int threads = 0;
};

/// Lists the sources. Leaves out what is hidden, editors' backup and lock files, and links that lead in a
/// circle.
Scan scan_sources(const ScanRequest& request);

/// Whether a file or folder of this name is never a source.
bool is_ignored(std::string_view name);

}  // namespace assetc
