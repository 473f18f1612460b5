#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <system_error>

#include "system/file.h"
#include "system/paths.h"

namespace assetc {
namespace {

[[noreturn]] void refuse(const char* action, const std::string& path) {
    const std::string reason = std::generic_category().message(errno);
    throw SystemError(std::string("cannot ") + action + " '" + path + "': " + reason);
}

FileStamp stamp_of(const struct stat& status) {
    // Wraps for dates centuries away, which only need to compare equal to themselves.
    const auto ns = [](const timespec& time) {
        return static_cast<std::int64_t>(static_cast<std::uint64_t>(time.tv_sec) * 1'000'000'000 +
                                         time.tv_nsec);
    };
#ifdef __APPLE__
    const std::int64_t modified = ns(status.st_mtimespec);
    const std::int64_t changed = ns(status.st_ctimespec);
#else
    const std::int64_t modified = ns(status.st_mtim);
    const std::int64_t changed = ns(status.st_ctim);
#endif
    return {static_cast<std::uint64_t>(status.st_size), modified, changed,
            static_cast<std::uint64_t>(status.st_dev), static_cast<std::uint64_t>(status.st_ino)};
}

std::optional<FileInfo> info_at(int folder, const char* name) {
    struct stat status{};
    if (fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0) return std::nullopt;
    const bool is_link = S_ISLNK(status.st_mode);
    if (is_link && fstatat(folder, name, &status, 0) != 0) return FileInfo{name, FileType::broken_link, true};
    const FileType type = S_ISREG(status.st_mode)   ? FileType::file
                          : S_ISDIR(status.st_mode) ? FileType::folder
                                                    : FileType::other;
    return FileInfo{name, type, is_link, stamp_of(status), type == FileType::file && status.st_nlink > 1};
}

sigset_t interrupts() {
    sigset_t set;
    sigemptyset(&set);
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&set, signal);
    return set;
}

}  // namespace

std::optional<FileInfo> file_info(const std::string& path) {
    auto info = info_at(AT_FDCWD, path.c_str());
    if (!info && errno != ENOENT && errno != ENOTDIR) refuse("reach", path);
    return info;
}

std::vector<FileInfo> list_folder(const std::string& path, bool with_hidden) {
    const auto close_folder = [](DIR* folder) { closedir(folder); };
    const std::unique_ptr<DIR, decltype(close_folder)> folder(opendir(path.c_str()));
    std::vector<FileInfo> entries;
    if (!folder && (errno == ENOENT || errno == ENOTDIR)) return entries;  // It went while we were looking.
    if (!folder) refuse("list", path);
    for (;;) {
        errno = 0;
        const dirent* entry = readdir(folder.get());
        if (entry == nullptr && errno != 0) refuse("list", path);
        if (entry == nullptr) return entries;
        const std::string_view name = entry->d_name;
        if (name.starts_with('.') && (!with_hidden || name == "." || name == "..")) continue;
        if (auto info = info_at(dirfd(folder.get()), entry->d_name)) {
            entries.push_back(std::move(*info));
        } else if (errno != ENOENT) {
            refuse("list", path);
        }
    }
}

bool is_stream(const std::string& path) {
    const auto info = file_info(path);
    // A descriptor that is open on an ordinary file has a place in it, and perhaps no name.
    const std::string target = link_target(path);
    return info &&
           (info->type == FileType::other || target.starts_with("/proc/") || target.starts_with("/dev/fd/"));
}

File File::open_stream(const std::string& path) {
    const int handle = open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC | O_NOCTTY);
    if (handle < 0) refuse("write", path);
    return {handle, path};
}

File File::open_to_read(const std::string& path) {
    // Not blocking, in case a pipe has taken the file's place.
    const int handle = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (handle < 0) refuse("read", path);
    return {handle, path};
}

File File::create(const std::string& path) {
    const int handle = open(path.c_str(), O_RDWR | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (handle < 0) refuse("write", path);
    return {handle, path};
}

std::optional<File> File::open_locked(const std::string& path, bool wait) {
    for (;;) {
        const int handle = open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
        if (handle < 0) refuse("write", path);
        File file(handle, path);
        // Any other failure means a file system with no locks, where going on is the best that can be done.
        while (flock(handle, LOCK_EX | (wait ? 0 : LOCK_NB)) != 0) {
            if (errno == EWOULDBLOCK) return std::nullopt;
            if (errno != EINTR) break;
        }
        // The lock's last holder may have renamed or removed the file.
        const auto now_there = file_info(path);
        if (now_there && now_there->stamp.inode == file.stamp().inode) return file;
    }
}

File File::open_scratch(const std::string& folder) {
    const InterruptGuard guard;
    std::string path = folder + "/.assetc-XXXXXX";
    const int handle = mkstemp(path.data());
    if (handle < 0) refuse("write in", folder);
    unlink(path.c_str());
    return {handle, path};
}

File::~File() {
    if (handle_ >= 0) close(static_cast<int>(handle_));
}

FileStamp File::stamp() const {
    struct stat status{};
    if (fstat(static_cast<int>(handle_), &status) != 0) refuse("read", path_);
    return stamp_of(status);
}

std::size_t File::read_at(std::uint64_t offset, std::span<std::uint8_t> into) const {
    std::size_t done = 0;
    while (done < into.size()) {
        const ssize_t count = pread(static_cast<int>(handle_), into.data() + done, into.size() - done,
                                    static_cast<off_t>(offset + done));
        if (count == 0) break;
        if (count < 0 && errno != EINTR) refuse("read", path_);
        if (count > 0) done += static_cast<std::size_t>(count);
    }
    return done;
}

void File::write_at(std::uint64_t offset, ByteView bytes) const {
    // Past a size limit, get an error to report in place of a signal that kills.
    [[maybe_unused]] static const auto previous = std::signal(SIGXFSZ, SIG_IGN);
    for (std::size_t done = 0; done < bytes.size();) {
        const ssize_t count = pwrite(static_cast<int>(handle_), bytes.data() + done, bytes.size() - done,
                                     static_cast<off_t>(offset + done));
        if (count < 0 && errno != EINTR) refuse("write", path_);
        if (count > 0) done += static_cast<std::size_t>(count);
    }
}

void File::append(ByteView bytes) const {
    while (!bytes.empty()) {
        const ssize_t count = write(static_cast<int>(handle_), bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) refuse("write", path_);
        if (count > 0) bytes = bytes.subspan(static_cast<std::size_t>(count));
    }
}

void File::truncate() const {
    if (stamp().size > 0 && ftruncate(static_cast<int>(handle_), 0) != 0) refuse("write", path_);
}

void replace_file(const std::string& from, const std::string& to) {
    if (std::rename(from.c_str(), to.c_str()) != 0) refuse("write", to);
}

void remove_quietly(const std::string& path) { std::remove(path.c_str()); }

bool remove_empty_folder(const std::string& path) { return rmdir(path.c_str()) == 0; }

void create_folder(const std::string& path) {
    if (mkdir(path.c_str(), 0777) != 0 && errno != EEXIST) refuse("create the folder", path);
}

InterruptGuard::InterruptGuard() {
    const sigset_t set = interrupts();
    sigset_t before;
    pthread_sigmask(SIG_BLOCK, &set, &before);
    outermost_ = sigismember(&before, SIGINT) == 0;
}

InterruptGuard::~InterruptGuard() {
    const sigset_t set = interrupts();
    if (outermost_) pthread_sigmask(SIG_UNBLOCK, &set, nullptr);
}

}  // namespace assetc
