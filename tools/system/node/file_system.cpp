#include <random>
#include <thread>

#include "format/node_host.h"
#include "system/file.h"
#include "system/paths.h"

namespace assetc {
namespace {

using namespace assetrt::node;

// Node.js has no lock that goes with a descriptor, so a File's handle also says whether it holds one.
constexpr std::intptr_t holds_lock = 1 << 30;

int descriptor(std::intptr_t handle) { return static_cast<int>(handle & ~holds_lock); }

[[noreturn]] void refuse(const char* action, const std::string& path) {
    throw SystemError(std::string("cannot ") + action + " '" + path + "': " + failure());
}

int open_or_refuse(const std::string& path, Access access) {
    const int handle = node_open(path.c_str(), access);
    if (handle < 0) refuse(access == Access::read ? "read" : "write", path);
    return handle;
}

FileStamp stamp_of(const Status& status) {
    return {status.size, status.modified_ns, status.changed_ns, status.device, status.inode};
}

// Fills in all but the name, and gives what node_status() does.
int find_info(const std::string& path, FileInfo& info) {
    Status status;
    if (const int result = node_status(path.c_str(), false, &status); result < 0) return result;
    info.is_link = status.kind == Kind::link;
    if (info.is_link && node_status(path.c_str(), true, &status) < 0) {
        info.type = FileType::broken_link;
        return 0;
    }
    info.type = status.kind == Kind::file     ? FileType::file
                : status.kind == Kind::folder ? FileType::folder
                                              : FileType::other;
    info.stamp = stamp_of(status);
    return 0;
}

}  // namespace

std::optional<FileInfo> file_info(const std::string& path) {
    FileInfo info{path};
    const int result = find_info(path, info);
    if (result == absent) return std::nullopt;
    if (result < 0) refuse("reach", path);
    return info;
}

std::vector<FileInfo> list_folder(const std::string& path, bool with_hidden) {
    std::string names;
    if (const int result = node_list(path.c_str(), &names); result < 0 && result != absent)
        refuse("list", path);
    const std::string prefix = path.ends_with('/') ? path : path + '/';
    std::vector<FileInfo> entries;
    for (std::size_t at = 0; at < names.size(); at = names.find('\0', at) + 1) {
        if (names[at] == '.' && !with_hidden) continue;
        FileInfo info{&names[at], FileType::file};
        const int result = find_info(prefix + info.name, info);
        // Windows says nothing of a file that is deleted but still open. Reading it will, if it is wanted.
        if (result == failed && !on_windows) refuse("list", path);
        if (result != absent) entries.push_back(std::move(info));
    }
    return entries;
}

bool is_stream(const std::string& path) {
    const auto info = file_info(path);
    // A descriptor that is open on an ordinary file has a place in it, and perhaps no name.
    const std::string target = link_target(path);
    return info &&
           (info->type == FileType::other || target.starts_with("/proc/") || target.starts_with("/dev/fd/"));
}

File File::open_stream(const std::string& path) { return {open_or_refuse(path, Access::append), path}; }

File File::open_to_read(const std::string& path) { return {open_or_refuse(path, Access::read), path}; }

File File::create(const std::string& path) { return {open_or_refuse(path, Access::create), path}; }

std::optional<File> File::open_locked(const std::string& path, bool wait) {
    while (!node_try_lock(path.c_str())) {
        if (!wait) return std::nullopt;
        // Two that try at one moment both give way, so they must not keep in step.
        std::this_thread::sleep_for(std::chrono::milliseconds(5 + std::random_device()() % 20));
    }
    const int handle = node_open(path.c_str(), Access::update);
    if (handle >= 0) return File(handle | holds_lock, path);
    node_unlock(path.c_str());
    refuse("write", path);
}

File File::open_scratch(const std::string& folder) {
    const InterruptGuard guard;
    const std::string path = folder + "/.assetc-" + std::to_string(std::random_device()());
    const int handle = node_open(path.c_str(), Access::create);
    if (handle < 0) refuse("write in", folder);
    node_remove(path.c_str());  // Node.js opens files so that Windows allows this too.
    return {handle, path};
}

File::~File() {
    if (handle_ < 0) return;
    node_close(descriptor(handle_));
    if ((handle_ & holds_lock) != 0) node_unlock(path_.c_str());
}

FileStamp File::stamp() const {
    Status status;
    if (node_file_status(descriptor(handle_), &status) < 0) refuse("read", path_);
    return stamp_of(status);
}

std::size_t File::read_at(std::uint64_t offset, std::span<std::uint8_t> into) const {
    const double count =
        node_read(descriptor(handle_), into.data(), into.size(), static_cast<double>(offset));
    if (count < 0) refuse("read", path_);
    return static_cast<std::size_t>(count);
}

void File::write_at(std::uint64_t offset, ByteView bytes) const {
    if (node_write(descriptor(handle_), bytes.data(), bytes.size(), static_cast<double>(offset)) < 0)
        refuse("write", path_);
}

void File::append(ByteView bytes) const {
    if (node_write(descriptor(handle_), bytes.data(), bytes.size(), -1) < 0) refuse("write", path_);
}

void File::truncate() const {
    if (stamp().size > 0 && node_truncate(descriptor(handle_)) < 0) refuse("write", path_);
}

void replace_file(const std::string& from, const std::string& to) {
    if (node_rename(from.c_str(), to.c_str()) < 0) refuse("write", to);
}

void remove_quietly(const std::string& path) { node_remove(path.c_str()); }

bool remove_empty_folder(const std::string& path) {
    const auto info =
        on_windows ? file_info(path) : std::nullopt;  // It would also take a link to a full one.
    return !(info && info->is_link) && node_remove_folder(path.c_str()) == 0;
}

void create_folder(const std::string& path) {
    if (const int result = node_create_folder(path.c_str()); result < 0 && result != present)
        refuse("create the folder", path);
}

InterruptGuard::InterruptGuard() : outermost_(true) { node_hold_interrupts(); }

InterruptGuard::~InterruptGuard() {
    if (outermost_) node_release_interrupts();
}

}  // namespace assetc
