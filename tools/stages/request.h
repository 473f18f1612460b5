#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace assetc {

/// The file name that diagnostics give to a fault in `only`.
inline constexpr std::string_view only_option_name = "--only";

struct BuildRequest {
    std::string content;             ///< The folder of sources.
    std::string pack;                ///< If empty, everything is checked and nothing is written.
    std::string cache;               ///< A folder; if empty, there is no cache.
    std::string depfile;             ///< If empty, there is none.
    std::vector<std::string> bases;  ///< Packs that the result will be mounted over, in order.
    std::vector<std::string> only;
    std::vector<std::string> overrides;  ///< `KEY=VALUE`.
    int threads = 0;                     ///< 0 is one a core.
    bool release = false;
    bool warnings_are_errors = false;
    bool force = false;  ///< Replace files that are not an earlier pack or depfile.

    /// Called from any thread, one at a time, as the steps of a stage finish.
    std::function<void(std::string_view stage, std::size_t done, std::size_t total)> progress;

    /// If given, it is called before any work but an update of the last pack. It waits until saving has
    /// paused, and says whether anything was saved after the build began, which then begins again.
    std::function<bool()> wait_for_saves;
};

}  // namespace assetc
