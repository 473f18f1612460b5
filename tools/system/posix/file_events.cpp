#include "system/file_events.h"

#include <thread>

#ifdef __linux__
#include <poll.h>
#include <sys/inotify.h>
#include <unistd.h>

#include <array>
#include <cstring>
#endif

namespace assetc {

#ifdef __linux__

FileEvents::FileEvents() : handle_(inotify_init1(IN_NONBLOCK | IN_CLOEXEC)) {}

FileEvents::~FileEvents() {
    if (handle_ >= 0) close(handle_);
}

bool FileEvents::watch(const std::string& folder) {
    constexpr auto changes = IN_CREATE | IN_DELETE | IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_MOVE |
                             IN_DELETE_SELF | IN_MOVE_SELF;
    const int id = inotify_add_watch(handle_, folder.c_str(), changes);
    if (id >= 0) folders_[id] = folder;
    return id >= 0;
}

bool FileEvents::wait(std::chrono::milliseconds timeout,
                      const std::function<bool(const std::string&)>& matters) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point deadline = Clock::now() + timeout;
    for (bool changed = false; !changed;) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
        pollfd request{handle_, POLLIN, 0};
        if (left < 0 || poll(&request, 1, static_cast<int>(left)) <= 0) return false;

        std::array<char, 16384> events{};
        const ssize_t size = read(handle_, events.data(), events.size());
        inotify_event event{};
        for (ssize_t at = 0; at < size; at += static_cast<ssize_t>(sizeof event + event.len)) {
            std::memcpy(&event, events.data() + at, sizeof event);
            // An event with no name is about the folder itself, or says that events were lost.
            changed = changed || event.len == 0 ||
                      matters(folders_[event.wd] + "/" + (events.data() + at + sizeof event));
            if ((event.mask & IN_IGNORED) != 0) folders_.erase(event.wd);
        }
    }
    return true;
}

#else

FileEvents::FileEvents() = default;
FileEvents::~FileEvents() = default;

bool FileEvents::watch(const std::string& /*folder*/) { return false; }

bool FileEvents::wait(std::chrono::milliseconds timeout,
                      const std::function<bool(const std::string&)>& /*matters*/) {
    std::this_thread::sleep_for(timeout);
    return false;
}

#endif

}  // namespace assetc
