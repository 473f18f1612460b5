// Files and folders. Paths are UTF-8. What the system refuses is thrown as a SystemError that names the path.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "system/exit_status.h"

namespace assetc {

using Bytes = std::vector<std::uint8_t>;
using ByteView = std::span<const std::uint8_t>;

inline ByteView bytes_of(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

inline std::string_view text_of(ByteView bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

/// What the file system says of a file. If it is as it was, and was not fresh then, so are the contents.
struct FileStamp {
    std::uint64_t size = 0;
    std::int64_t modified_ns = 0;
    std::int64_t changed_ns = 0;  ///< Unlike the modification time, programs cannot set it.
    std::uint64_t device = 0;
    std::uint64_t inode = 0;

    /// What tells the file from all others, by whatever path it is reached.
    std::pair<std::uint64_t, std::uint64_t> identity() const { return {device, inode}; }

    bool operator==(const FileStamp&) const = default;
};

enum class FileType : std::uint8_t { file, folder, broken_link, other };

struct FileInfo {
    std::string name;
    FileType type = FileType::other;  ///< Of a link's target.
    bool is_link = false;
    FileStamp stamp;
    bool has_hard_links = false;  ///< It can be changed by way of another name.
};

/// Nothing if there is no such file.
std::optional<FileInfo> file_info(const std::string& path);

/// A folder's entries, in no order. Those whose names start with a dot are left out, unless `with_hidden`.
std::vector<FileInfo> list_folder(const std::string& path, bool with_hidden = false);

/// Whether a path leads to a pipe, a device or an open descriptor, such as /dev/stdout.
bool is_stream(const std::string& path);

/// The time on the clock that stamps files.
std::int64_t file_clock_ns();

/// Whether a stamp taken no earlier than `when_ns` is too old for a later write to have left it the same.
bool is_settled(const FileStamp& stamp, std::int64_t when_ns);

/// An open file. Threads may read and write different parts of it at once.
class File {
public:
    static File open_to_read(const std::string& path);

    /// Opens what is_stream() accepts, for append(). A pipe makes it wait for a reader.
    static File open_stream(const std::string& path);

    /// Makes a file where there is none, to write it.
    static File create(const std::string& path);

    /// Opens or creates a file, and holds a lock on it for as long as it is open. Nothing if `wait` is false
    /// and another holds the lock.
    static std::optional<File> open_locked(const std::string& path, bool wait);

    /// A file in `folder` that goes when it is closed, however the process ends.
    static File open_scratch(const std::string& folder);

    File(File&& other) noexcept : handle_(std::exchange(other.handle_, -1)), path_(std::move(other.path_)) {}
    File& operator=(File&& other) noexcept {
        std::swap(handle_, other.handle_);
        std::swap(path_, other.path_);
        return *this;
    }
    ~File();

    FileStamp stamp() const;

    /// Fills `into` as far as the file goes, and returns how far that was.
    std::size_t read_at(std::uint64_t offset, std::span<std::uint8_t> into) const;
    void write_at(std::uint64_t offset, ByteView bytes) const;
    void append(ByteView bytes) const;
    void truncate() const;

private:
    File(std::intptr_t handle, std::string path) : handle_(handle), path_(std::move(path)) {}

    std::intptr_t handle_;
    std::string path_;
};

/// The whole of a file.
Bytes read_whole_file(const std::string& path);

/// Gives a file another's name in one step. Programs that have the old one open keep it.
void replace_file(const std::string& from, const std::string& to);

/// Removes a file if it can.
void remove_quietly(const std::string& path);

/// Removes a folder if it is empty, and says whether it did.
bool remove_empty_folder(const std::string& path);

/// Makes one folder, unless something has its name.
void create_folder(const std::string& path);

/// Makes a folder and those above it, as far as they are missing.
void create_folders(const std::string& path);

/// While one lives, Ctrl-C and requests to terminate wait.
class InterruptGuard {
public:
    InterruptGuard();
    ~InterruptGuard();
    InterruptGuard(const InterruptGuard&) = delete;
    InterruptGuard& operator=(const InterruptGuard&) = delete;

private:
    bool outermost_ = false;
};

}  // namespace assetc
