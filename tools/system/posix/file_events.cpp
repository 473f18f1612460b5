#include "system/file_events.h"

#include <thread>

#ifdef __linux__
#include <linux/magic.h>
#include <poll.h>
#include <sys/inotify.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <map>
#endif

namespace assetc {

#ifdef __linux__

namespace {

// These accept a watch, but say nothing of what another machine changes.
bool is_shared_with_another_machine(const std::string& folder) {
    constexpr std::uint32_t cifs = 0xff534d42;
    constexpr std::uint32_t smb2 = 0xfe534d42;
    constexpr std::uint32_t fuse = 0x65735546;
    constexpr std::uint32_t virtualbox = 0x786f4256;
    constexpr std::array<std::uint32_t, 6> types{NFS_SUPER_MAGIC, V9FS_MAGIC, cifs, smb2, fuse, virtualbox};
    struct statfs system{};
    return statfs(folder.c_str(), &system) == 0 &&
           std::ranges::count(types, static_cast<std::uint32_t>(system.f_type)) > 0;
}

}  // namespace

struct FileEvents::State {
    int handle = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    std::map<int, std::string> folders;
};

FileEvents::FileEvents() : state_(std::make_unique<State>()) {}

FileEvents::~FileEvents() {
    if (state_->handle >= 0) close(state_->handle);
}

bool FileEvents::watch(const std::string& folder) {
    constexpr auto changes = IN_CREATE | IN_DELETE | IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_MOVE |
                             IN_DELETE_SELF | IN_MOVE_SELF;
    if (is_shared_with_another_machine(folder)) return false;
    const int id = inotify_add_watch(state_->handle, folder.c_str(), changes);
    if (id >= 0) state_->folders[id] = folder;
    return id >= 0;
}

bool FileEvents::wait(std::chrono::milliseconds timeout,
                      const std::function<bool(const std::string&)>& matters) {
    using Clock = std::chrono::steady_clock;
    const Clock::time_point deadline = Clock::now() + timeout;
    for (bool changed = false; !changed;) {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
        pollfd request{state_->handle, POLLIN, 0};
        if (left < 0 || poll(&request, 1, static_cast<int>(left)) <= 0) return false;

        std::array<char, 16384> events{};
        const ssize_t size = read(state_->handle, events.data(), events.size());
        inotify_event event{};
        for (ssize_t at = 0; at < size; at += static_cast<ssize_t>(sizeof event + event.len)) {
            std::memcpy(&event, events.data() + at, sizeof event);
            // An event with no name is about the folder itself, or says that events were lost.
            const char* name = events.data() + at + sizeof event;
            if (matters(event.len > 0 ? state_->folders[event.wd] + "/" + name : "")) changed = true;
            if ((event.mask & IN_IGNORED) != 0) state_->folders.erase(event.wd);
        }
    }
    return true;
}

#else

struct FileEvents::State {};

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
