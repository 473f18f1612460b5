#pragma once

#include <optional>
#include <string>

#include "build/build.h"
#include "scan/source_tree.h"
#include "settings/option_table.h"

namespace assetc {

/// A content folder as a build first finds it: its settings, and the names and stamps of its files.
class Project {
public:
    /// Scans the sources, unless it is given a scan that is up to date.
    Project(const BuildRequest& request, std::optional<Scan> scan);

    Diagnostics diagnostics;
    Settings settings;
    bool settings_failed = false;  ///< If so, what the sources mean is not known.
    SourceTree tree;
    Hash digest;  ///< Of all but the files that decides the result.

    std::size_t own_outputs = 0;  ///< Files of exports and extracts that apply_settings has left out.

    /// The options of each file.
    OptionTable apply_settings(Diagnostics& report);

    bool has_settings_file() const { return settings_bytes_.has_value(); }
    const std::string& settings_path() const { return settings_path_; }

    /// The bytes of a source or of the settings, to quote from.
    std::optional<Bytes> read(const std::string& name);

private:
    struct Found;
    static Found find(const BuildRequest& request, const std::string& settings_path,
                      std::optional<Scan> scan);
    Project(const BuildRequest& request, Found found);

    std::vector<bool> find_own_outputs();

    std::vector<std::pair<std::string, std::string>>
        listed_outputs_;  ///< Names and hashes, from the ledgers.
    std::string settings_path_;
    std::optional<Bytes> settings_bytes_;
};

}  // namespace assetc
