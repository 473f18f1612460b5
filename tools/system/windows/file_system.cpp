#include <algorithm>
#include <atomic>
#include <cstddef>
#include <cstring>

#include "system/windows/win32.h"

namespace assetc {
namespace {

// NOLINTNEXTLINE(performance-no-int-to-ptr): File holds either system's handle as a number.
HANDLE native(std::intptr_t handle) { return reinterpret_cast<HANDLE>(handle); }

std::intptr_t as_number(Handle handle) { return reinterpret_cast<std::intptr_t>(handle.release()); }

OVERLAPPED at_offset(std::uint64_t offset) {
    OVERLAPPED position{};
    position.Offset = static_cast<DWORD>(offset);
    position.OffsetHigh = static_cast<DWORD>(offset >> 32);
    return position;
}

DWORD one_transfer(std::size_t left) { return static_cast<DWORD>(std::min<std::size_t>(left, 1 << 24)); }

// Virus scanners, indexers and editors hold files for a moment, so this tries for about two seconds. Denial
// counts where it may mean that the file is open elsewhere, or is deleted but for that.
template <class Attempt>
bool persist(bool through_denial, Attempt attempt) {
    for (DWORD pause = 1;; pause *= 2) {
        if (attempt()) return true;
        const DWORD error = GetLastError();
        const bool denied = error == ERROR_ACCESS_DENIED || error == ERROR_DELETE_PENDING;
        const bool may_pass = error == ERROR_SHARING_VIOLATION || (through_denial && denied);
        if (!may_pass || pause > 1024) return false;
        Sleep(pause);
    }
}

// Unlike DeleteFile, this works on a file that is mapped: the file goes with its last handle.
void remove_when_closed(const std::wstring& path) {
    const DWORD error = GetLastError();
    SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_NORMAL);
    open_shared(path.c_str(), DELETE, OPEN_EXISTING,
                FILE_FLAG_DELETE_ON_CLOSE | FILE_FLAG_OPEN_REPARSE_POINT);
    SetLastError(error);
}

// In one step, even if the old file is open. It needs Windows 10 and NTFS or ReFS.
bool rename_as_posix_does(const std::wstring& from, const std::wstring& to) {
    constexpr auto rename_info_ex = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);  // Older headers lack these.
    constexpr DWORD replace_with_posix_semantics = 0x1 | 0x2;
    const Handle file = open_shared(from.c_str(), DELETE, OPEN_EXISTING);
    const std::size_t name_bytes = to.size() * sizeof(wchar_t);
    Bytes buffer(sizeof(FILE_RENAME_INFO) + name_bytes);
    std::memcpy(buffer.data(), &replace_with_posix_semantics, sizeof(DWORD));
    reinterpret_cast<FILE_RENAME_INFO*>(buffer.data())->FileNameLength = static_cast<DWORD>(name_bytes);
    std::memcpy(buffer.data() + offsetof(FILE_RENAME_INFO, FileName), to.data(), name_bytes);
    return file && SetFileInformationByHandle(file.get(), rename_info_ex, buffer.data(),
                                              static_cast<DWORD>(buffer.size())) != 0;
}

// Elsewhere a file that is open cannot be replaced, but it can be renamed. For a moment its name is free.
bool move_aside_and_rename(const std::wstring& from, const std::wstring& to) {
    static std::atomic<unsigned> count = 0;
    const std::wstring aside = to.substr(0, to.rfind(L'\\') + 1) + L".assetc-" +
                               std::to_wstring(GetCurrentProcessId()) + L'-' + std::to_wstring(++count) +
                               L".old";
    if (MoveFileExW(to.c_str(), aside.c_str(), MOVEFILE_REPLACE_EXISTING) == 0) return false;
    if (MoveFileExW(from.c_str(), to.c_str(), 0) != 0) {
        remove_when_closed(aside);
        return true;
    }
    const DWORD error = GetLastError();
    if (MoveFileExW(aside.c_str(), to.c_str(), 0) == 0 && GetLastError() == ERROR_ALREADY_EXISTS)
        remove_when_closed(aside);  // Another build has put its pack there.
    SetLastError(error);
    return false;
}

bool is_plain_file(const std::wstring& path) {
    const DWORD error = GetLastError();
    const DWORD attributes = GetFileAttributesW(path.c_str());
    SetLastError(error);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) == 0;
}

}  // namespace

File File::open_to_read(const std::string& path) {
    const std::wstring wide = system_path(path);
    Handle file;
    if (!persist(false,
                 [&] { return (file = open_shared(wide.c_str(), GENERIC_READ, OPEN_EXISTING)) != nullptr; }))
        refuse("read", path);
    return {as_number(std::move(file)), path};
}

File File::open_stream(const std::string& path) {
    Handle file = open_shared(system_path(path).c_str(), GENERIC_WRITE, OPEN_EXISTING);
    if (!file) refuse("write", path);
    return {as_number(std::move(file)), path};
}

File File::create(const std::string& path) {
    const std::wstring wide = system_path(path);
    Handle file;
    const auto open = [&] {
        return (file = open_shared(wide.c_str(), GENERIC_WRITE, CREATE_NEW)) != nullptr;
    };
    if (!persist(true, open)) refuse("write", path);
    return {as_number(std::move(file)), path};
}

std::optional<File> File::open_locked(const std::string& path, bool wait) {
    const std::wstring wide = system_path(path);
    for (;;) {
        Handle handle;
        const auto open = [&] {
            handle = open_shared(wide.c_str(), GENERIC_READ | GENERIC_WRITE, OPEN_ALWAYS,
                                 FILE_FLAG_OPEN_REPARSE_POINT);
            return handle != nullptr;
        };
        if (!persist(wait, open)) refuse("write", path);
        // Locked bytes cannot be read by others, so the lock is on one that no file reaches. Any other
        // failure means a file system with no locks, where going on is the best that can be done.
        OVERLAPPED beyond = at_offset(std::uint64_t{1} << 62);
        const DWORD flags = LOCKFILE_EXCLUSIVE_LOCK | (wait ? 0 : LOCKFILE_FAIL_IMMEDIATELY);
        if (LockFileEx(handle.get(), flags, 0, 1, 0, &beyond) == 0 && GetLastError() == ERROR_LOCK_VIOLATION)
            return std::nullopt;
        // The lock's last holder may have renamed or removed the file.
        const Handle now_there = open_to_ask(wide, FILE_FLAG_OPEN_REPARSE_POINT);
        const auto stamp = now_there ? stamp_of(now_there.get()) : std::nullopt;
        File file(as_number(std::move(handle)), path);
        if (file.stamp().inode == stamp.value_or(FileStamp()).inode) return file;
    }
}

File File::open_scratch(const std::string& folder) {
    for (DWORD number = GetCurrentProcessId() << 8;; ++number) {
        const std::string path = folder + "/.assetc-" + std::to_string(number);
        Handle file = open_shared(system_path(path).c_str(), GENERIC_READ | GENERIC_WRITE, CREATE_NEW,
                                  FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE);
        if (file) return {as_number(std::move(file)), path};
        if (GetLastError() != ERROR_FILE_EXISTS) refuse("write in", folder);
    }
}

File::~File() {
    if (handle_ != -1) CloseHandle(native(handle_));
}

FileStamp File::stamp() const {
    const auto stamp = stamp_of(native(handle_));
    if (!stamp) refuse("read", path_);
    return *stamp;
}

std::size_t File::read_at(std::uint64_t offset, std::span<std::uint8_t> into) const {
    std::size_t done = 0;
    for (DWORD count = 1; done < into.size() && count > 0; done += count) {
        OVERLAPPED position = at_offset(offset + done);
        if (ReadFile(native(handle_), &into[done], one_transfer(into.size() - done), &count, &position) != 0)
            continue;
        if (GetLastError() == ERROR_HANDLE_EOF) break;
        refuse("read", path_);
    }
    return done;
}

void File::write_at(std::uint64_t offset, ByteView bytes) const {
    DWORD count = 0;
    for (std::size_t done = 0; done < bytes.size(); done += count) {
        OVERLAPPED position = at_offset(offset + done);
        if (WriteFile(native(handle_), &bytes[done], one_transfer(bytes.size() - done), &count, &position) ==
            0)
            refuse("write", path_);
    }
}

void File::append(ByteView bytes) const {
    for (DWORD count = 0; !bytes.empty(); bytes = bytes.subspan(count)) {
        if (WriteFile(native(handle_), bytes.data(), one_transfer(bytes.size()), &count, nullptr) == 0)
            refuse("write", path_);
    }
}

void File::truncate() const {
    FILE_END_OF_FILE_INFO end{};
    if (stamp().size > 0 &&
        SetFileInformationByHandle(native(handle_), FileEndOfFileInfo, &end, sizeof end) == 0)
        refuse("write", path_);
}

void replace_file(const std::string& from, const std::string& to) {
    const std::wstring source = system_path(from);
    const std::wstring target = system_path(to);
    const auto replace = [&] {
        return rename_as_posix_does(source, target) ||
               MoveFileExW(source.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING) != 0 ||
               (is_plain_file(target) && move_aside_and_rename(source, target));
    };
    if (!persist(true, replace)) refuse("write", to);
}

void remove_quietly(const std::string& path) {
    const std::wstring wide = system_path(path);
    if (DeleteFileW(wide.c_str()) == 0 && is_plain_file(wide)) remove_when_closed(wide);
}

bool remove_empty_folder(const std::string& path) {
    const auto info = file_info(path);  // RemoveDirectory would also take a link to a full one.
    return info && !info->is_link && RemoveDirectoryW(system_path(path).c_str()) != 0;
}

void create_folder(const std::string& path) {
    if (CreateDirectoryW(system_path(path).c_str(), nullptr) == 0 && GetLastError() != ERROR_ALREADY_EXISTS)
        refuse("create the folder", path);
}

}  // namespace assetc
