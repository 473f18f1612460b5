// Hot reload.
//
//     assetrt::PackWatcher watcher("content.apak");
//     auto pack = *watcher.poll();  // In place of Pack::open.
//     // Every frame:
//     if (auto fresh = watcher.poll()) {
//         if (*fresh) reload_from(**fresh); else report(fresh->error());
//     }
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "assetrt/pack.h"

namespace assetrt {

/// Notices when a pack file changes. The packs that it gives are checked whole and held in memory, so nothing
/// that later happens to the file can harm them.
class PackWatcher {
public:
    /// Watches a pack, and any that are mounted over it, in order. The paths are UTF-8, and the files need
    /// not exist yet.
    explicit PackWatcher(std::string path, const std::vector<std::string>& mounted = {});

    /// The pack, or why it is bad: on the first call, and then once for each change of a file. Otherwise
    /// nothing, at the cost of one system call for each file and no allocation.
    std::optional<Result<Pack>> poll();

private:
    struct File {
        std::string path;
        std::optional<std::array<std::uint64_t, 4>> stamp;
        std::optional<Pack> pack;  ///< None until the file as it now is has been read.
    };

    Result<Pack> read();

    std::vector<File> files_;
    std::optional<std::int64_t> retry_at_ms_;
};

}  // namespace assetrt
