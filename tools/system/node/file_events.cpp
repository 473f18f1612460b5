#include "system/file_events.h"

#include <emscripten/threading.h>

#include <atomic>

#include "format/node_host.h"

namespace assetc {

struct FileEvents::State {
    std::atomic<std::uint32_t> changes = 0;
};

FileEvents::FileEvents() : state_(std::make_unique<State>()) {}

FileEvents::~FileEvents() { assetrt::node::node_stop_watching(); }

bool FileEvents::watch(const std::string& folder) {
    return assetrt::node::node_watch(folder.c_str(), &state_->changes);
}

bool FileEvents::wait(std::chrono::milliseconds timeout,
                      const std::function<bool(const std::string&)>& matters) {
    using Clock = std::chrono::steady_clock;
    for (const Clock::time_point deadline = Clock::now() + timeout;;) {
        const std::uint32_t seen = state_->changes;
        std::string paths;
        assetrt::node::node_take_changes(&paths);
        bool changed = false;
        for (std::size_t at = 0; at < paths.size(); at = paths.find('\0', at) + 1) {
            if (matters(&paths[at])) changed = true;
        }
        if (changed) return true;
        const std::chrono::duration<double, std::milli> left = deadline - Clock::now();
        if (left.count() <= 0) return false;
        emscripten_futex_wait(&state_->changes, seen, left.count());
    }
}

}  // namespace assetc
