#include <algorithm>
#include <new>

#include "format/windows_files.h"
#include "pack/file_system.h"

namespace assetrt {
namespace {

using windows::Handle;

auto refused() { return fail(ErrorCode::system, windows::describe_error(GetLastError())); }

// The file is shared for deletion, without which assetc could not replace it while it is open.
template <class Load>
Result<HeldBytes> with_open_file(const std::string& path, Load load) {
    Handle file = windows::open_shared(windows::system_path(path).c_str(), GENERIC_READ, OPEN_EXISTING,
                                       FILE_FLAG_BACKUP_SEMANTICS);
    if (!file) return refused();
    if (GetFileType(file.get()) != FILE_TYPE_DISK)
        return fail(ErrorCode::system, "it is not an ordinary file");
    BY_HANDLE_FILE_INFORMATION status{};
    if (GetFileInformationByHandle(file.get(), &status) == 0) return refused();
    if ((status.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0)
        return fail(ErrorCode::system, "it is a folder");
    const std::uint64_t size = std::uint64_t{status.nFileSizeHigh} << 32 | status.nFileSizeLow;
    if (size > SIZE_MAX / 2) return fail(ErrorCode::system, "there is not enough memory to hold it");
    if (size == 0) return HeldBytes{};
    return load(std::move(file), static_cast<std::size_t>(size));
}

Handle open_to_stamp(const std::string& path) {
    const auto open = [](const wchar_t* name) {
        return windows::open_shared(name, FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    };
    // A short path needs no `\\?\`, so polling it need not allocate.
    std::array<wchar_t, MAX_PATH> wide{};
    std::array<wchar_t, MAX_PATH> full{};
    if (MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, path.c_str(), -1, wide.data(), MAX_PATH) != 0 &&
        GetFullPathNameW(wide.data(), MAX_PATH, full.data(), nullptr) < MAX_PATH) {
        return open(full.data());
    }
    return open(windows::system_path(path).c_str());
}

}  // namespace

Result<HeldBytes> map_file(const std::string& path) {
    return with_open_file(path, [](Handle file, std::size_t size) -> Result<HeldBytes> {
        const Handle mapping(CreateFileMappingW(file.get(), nullptr, PAGE_READONLY, 0, 0, nullptr));
        void* start = mapping ? MapViewOfFile(mapping.get(), FILE_MAP_READ, 0, 0, size) : nullptr;
        if (start == nullptr) return refused();
        // A view does not keep a deleted file's contents, but a handle does.
        const auto unmap = [kept = file.release()](void* view) {
            UnmapViewOfFile(view);
            CloseHandle(kept);
        };
        return HeldBytes{{static_cast<const std::byte*>(start), size}, std::shared_ptr<void>(start, unmap)};
    });
}

Result<HeldBytes> copy_file(const std::string& path) {
    return with_open_file(path, [](Handle file, std::size_t size) -> Result<HeldBytes> {
        const std::shared_ptr<std::byte[]> copy(new (std::nothrow) std::byte[size]);
        if (!copy) return fail(ErrorCode::system, "there is not enough memory to hold it");
        std::size_t done = 0;
        for (DWORD count = 1; done < size && count > 0; done += count) {
            const auto wanted = static_cast<DWORD>(std::min<std::size_t>(size - done, 1 << 24));
            if (ReadFile(file.get(), copy.get() + done, wanted, &count, nullptr) == 0) return refused();
        }
        return HeldBytes{{copy.get(), done}, copy};
    });
}

std::array<std::uint64_t, 4> stamp_file(const std::string& path) {
    const Handle file = open_to_stamp(path);
    BY_HANDLE_FILE_INFORMATION status{};
    FILE_BASIC_INFO times{};
    if (!file || GetFileInformationByHandle(file.get(), &status) == 0 ||
        GetFileInformationByHandleEx(file.get(), FileBasicInfo, &times, sizeof times) == 0) {
        return {};
    }
    return {std::uint64_t{status.nFileSizeHigh} << 32 | status.nFileSizeLow,
            std::uint64_t{status.nFileIndexHigh} << 32 | status.nFileIndexLow,
            static_cast<std::uint64_t>(times.LastWriteTime.QuadPart),
            static_cast<std::uint64_t>(times.ChangeTime.QuadPart)};
}

}  // namespace assetrt
