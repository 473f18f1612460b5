#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "import/context/file_index.h"
#include "model/diagnostic.h"
#include "settings/ignored_names.h"
#include "system/file.h"

namespace assetc {

struct ScannedFile {
    std::string name;  ///< In NFC.
    std::string path;  ///< As the system spells it.
    FileStamp stamp;
};

/// A list of what exports and extracts wrote below a folder.
struct ScannedLedger {
    std::string folder;  ///< Its name; empty for the content folder.
    std::string path;
};

struct Scan {
    std::int64_t started_ns = 0;
    std::vector<ScannedFile> files;    ///< Sorted by name.
    std::vector<std::string> folders;  ///< The paths of all that were listed.
    std::vector<std::string> links;    ///< The paths of links, and of files that have hard links.
    Diagnostics diagnostics;           ///< Of names. Each counts only if the build reaches its file.
    Diagnostics data_diagnostics;  ///< Of names that are no source's, and so count only under a data rule.
    std::string settings_path;     ///< Of the settings file, in whatever letter case; empty if there is none.
    std::vector<std::string> hidden_folders;  ///< The names of those that were not entered.
    std::vector<std::string> outside_links;   ///< The names of those not followed; a folder's ends in `/`.
    std::vector<ScannedLedger> ledgers;
    Surroundings surroundings;
    std::optional<Diagnostic> refusal;  ///< If there is too much to list. Then there are no files.
};

struct ScanRequest {
    std::string root;
    std::vector<std::string> include;        ///< Folders and files outside the root, as names: `../shared`.
    std::vector<std::string> typed_include;  ///< As the settings list them. Links may lead into these.
    HiddenNames hidden;
    std::vector<std::string> outputs;  ///< Paths that the build writes, and so must not read.
    int threads = 0;
};

/// Lists the sources. Leaves out what is hidden and not asked for, editors' backup and lock files, and links
/// that lead in a circle or out of all that is included.
Scan scan_sources(const ScanRequest& request);

/// Brings a scan up to date, given all the paths that have changed since. False if that is more than the
/// contents of some of its files, and the sources must be scanned again.
bool restamp(Scan& scan, std::set<std::string> changed);

}  // namespace assetc
