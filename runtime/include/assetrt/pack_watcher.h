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

#include "assetrt/pack.h"

namespace assetrt {

/// Notices when a pack file changes. The packs that it gives are checked whole and held in memory, so nothing
/// that later happens to the file can harm them.
class PackWatcher {
public:
    /// The path is UTF-8. The file need not exist yet.
    explicit PackWatcher(std::string path) : path_(std::move(path)) {}

    /// The pack, or why it is bad: on the first call, and then once for each change of the file. Otherwise
    /// nothing, at the cost of one system call and no allocation.
    std::optional<Result<Pack>> poll();

private:
    std::string path_;
    std::optional<std::array<std::uint64_t, 4>> stamp_;
    std::optional<std::int64_t> retry_at_ms_;
};

}  // namespace assetrt
