#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>

namespace assetc {

/// The system's notice of changes in some folders.
class FileEvents {
public:
    FileEvents();
    ~FileEvents();
    FileEvents(const FileEvents&) = delete;
    FileEvents& operator=(const FileEvents&) = delete;

    /// Adds a folder, but not those in it. False if the system cannot watch it, so the caller must poll.
    bool watch(const std::string& folder);

    /// Waits for a change to a path that `matters`. False if the time ran out first. `matters` is shown each
    /// path that changed, and an empty one if some cannot be told.
    bool wait(std::chrono::milliseconds timeout, const std::function<bool(const std::string&)>& matters);

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace assetc
