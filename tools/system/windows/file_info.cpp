#include <algorithm>
#include <cstring>
#include <functional>

#include "system/paths.h"
#include "system/windows/win32.h"

namespace assetc {
namespace {

// Wraps for dates centuries away, which only need to compare equal to themselves.
std::int64_t ns_since_1970(LARGE_INTEGER time) {
    constexpr std::uint64_t ticks_from_1601 = 116'444'736'000'000'000;
    return static_cast<std::int64_t>((static_cast<std::uint64_t>(time.QuadPart) - ticks_from_1601) * 100);
}

// ReFS, which a Dev Drive has, needs 128 bits to tell files apart. Some network drives number none.
std::uint64_t file_number(HANDLE file, const BY_HANDLE_FILE_INFORMATION& status) {
    std::uint64_t number = std::uint64_t{status.nFileIndexHigh} << 32 | status.nFileIndexLow;
    FILE_ID_INFO id{};
    if (GetFileInformationByHandleEx(file, FileIdInfo, &id, sizeof id) != 0) {
        std::array<std::uint64_t, 2> halves{};
        std::memcpy(halves.data(), &id.FileId, sizeof halves);
        number = halves[0] + halves[1] * 0x9e3779b97f4a7c15;
    }
    return number != 0 && number != UINT64_MAX ? number : std::hash<std::wstring>()(final_path(file));
}

// Other reparse points, such as the files that OneDrive has yet to fetch, are ordinary files.
bool is_link(HANDLE file) {
    FILE_ATTRIBUTE_TAG_INFO tag{};
    return GetFileInformationByHandleEx(file, FileAttributeTagInfo, &tag, sizeof tag) != 0 &&
           IsReparseTagNameSurrogate(tag.ReparseTag) != 0;
}

// A folder's listing holds sizes and times too, but they may be out of date, so each file is opened.
std::optional<FileInfo> info_at(const std::wstring& path, std::string name) {
    Handle file = open_to_ask(path, FILE_FLAG_OPEN_REPARSE_POINT);
    if (!file) return std::nullopt;
    FileInfo info{std::move(name)};
    FILE_BASIC_INFO basic{};
    const auto has = [&](DWORD attribute) {
        return GetFileInformationByHandleEx(file.get(), FileBasicInfo, &basic, sizeof basic) != 0 &&
               (basic.FileAttributes & attribute) != 0;
    };
    if (has(FILE_ATTRIBUTE_REPARSE_POINT) && is_link(file.get())) {
        info.is_link = true;
        info.type = FileType::broken_link;
        file = open_to_ask(path);
        if (!file) return info;
    }
    info.type = FileType::other;
    if (GetFileType(file.get()) != FILE_TYPE_DISK) return info;
    const auto stamp = stamp_of(file.get());
    if (!stamp) return std::nullopt;
    info.type = has(FILE_ATTRIBUTE_DIRECTORY) ? FileType::folder : FileType::file;
    info.stamp = *stamp;
    FILE_STANDARD_INFO standard{};
    info.has_hard_links =
        GetFileInformationByHandleEx(file.get(), FileStandardInfo, &standard, sizeof standard) != 0 &&
        standard.NumberOfLinks > 1;
    return info;
}

std::string plain_path(std::wstring_view extended) {
    std::string path = with_slashes(narrow(extended));
    if (path.starts_with("//?/UNC/")) return without_last_slash(path.erase(2, 6));
    const bool has_drive = path.starts_with("//?/") && path.size() > 5 && path[5] == ':';
    return without_last_slash(path.substr(has_drive ? 4 : 0));
}

}  // namespace

void refuse(const char* action, const std::string& path) {
    const std::string reason = assetrt::windows::describe_error(GetLastError());
    throw SystemError(std::string("cannot ") + action + " '" + path + "': " + reason);
}

bool is_absence(DWORD error) {
    constexpr std::array<DWORD, 7> absences{ERROR_FILE_NOT_FOUND, ERROR_PATH_NOT_FOUND, ERROR_INVALID_NAME,
                                            ERROR_INVALID_DRIVE,  ERROR_BAD_PATHNAME,   ERROR_DIRECTORY,
                                            ERROR_DELETE_PENDING};
    return std::ranges::count(absences, error) > 0;
}

std::optional<FileStamp> stamp_of(HANDLE file) {
    BY_HANDLE_FILE_INFORMATION status{};
    FILE_BASIC_INFO times{};
    if (GetFileInformationByHandle(file, &status) == 0 ||
        GetFileInformationByHandleEx(file, FileBasicInfo, &times, sizeof times) == 0) {
        return std::nullopt;
    }
    // FAT keeps no time of change.
    const LARGE_INTEGER changed = times.ChangeTime.QuadPart != 0 ? times.ChangeTime : times.LastWriteTime;
    return FileStamp{std::uint64_t{status.nFileSizeHigh} << 32 | status.nFileSizeLow,
                     ns_since_1970(times.LastWriteTime), ns_since_1970(changed), status.dwVolumeSerialNumber,
                     file_number(file, status)};
}

std::wstring final_path(HANDLE file) {
    return assetrt::windows::filled_by(
        [&](wchar_t* buffer, DWORD size) { return GetFinalPathNameByHandleW(file, buffer, size, 0); });
}

std::optional<FileInfo> file_info(const std::string& path) {
    const std::wstring wide = system_path(path);
    if (wide.starts_with(LR"(\\.\)") && wide.find(L':') == std::wstring::npos)
        return FileInfo{path};  // A device.
    auto info = info_at(wide, path);
    if (!info && !is_absence(GetLastError())) refuse("reach", path);
    return info;
}

std::vector<FileInfo> list_folder(const std::string& path, bool with_hidden) {
    const std::wstring folder = system_path(path.ends_with('/') ? path : path + "/");
    WIN32_FIND_DATAW entry{};
    HANDLE first = FindFirstFileExW((folder + L'*').c_str(), FindExInfoBasic, &entry, FindExSearchNameMatch,
                                    nullptr, FIND_FIRST_EX_LARGE_FETCH);
    std::vector<FileInfo> entries;
    if (first == INVALID_HANDLE_VALUE && is_absence(GetLastError())) return entries;
    if (first == INVALID_HANDLE_VALUE) refuse("list", path);
    const std::unique_ptr<void, decltype(&FindClose)> search(first, FindClose);
    do {
        const std::string name = narrow(entry.cFileName);
        if (name.starts_with('.') && (!with_hidden || name == "." || name == "..")) continue;
        if (auto info = info_at(folder + entry.cFileName, name)) {
            entries.push_back(std::move(*info));
        } else if (!is_absence(GetLastError())) {
            // It is forbidden, or deleted but still open somewhere. Reading it will say so, if it is wanted.
            const bool is_folder = (entry.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
            entries.push_back({name, is_folder ? FileType::folder : FileType::file});
        }
    } while (FindNextFileW(first, &entry) != 0);
    if (GetLastError() != ERROR_NO_MORE_FILES) refuse("list", path);
    return entries;
}

std::string absolute_path(const std::string& path) { return plain_path(system_path(path)); }

std::string real_path(const std::string& path) {
    const std::string absolute = absolute_path(path);
    const Handle file = open_to_ask(system_path(absolute));
    const std::wstring real = file ? final_path(file.get()) : std::wstring();
    if (!real.empty()) return plain_path(real);
    if (last_part(absolute).empty()) return without_last_slash(absolute);
    const std::string folder = real_path(folder_prefix(absolute));
    return folder + (folder.ends_with('/') ? "" : "/") + last_part(absolute);
}

std::string link_target(const std::string& path) {
    const auto info = file_info(path);
    return info && info->is_link ? real_path(path) : path;
}

bool is_stream(const std::string& path) {
    const auto info = file_info(path);
    return info && info->type == FileType::other;
}

std::string temporary_folder() {
    return plain_path(
        assetrt::windows::filled_by([](wchar_t* buffer, DWORD size) { return GetTempPathW(size, buffer); }));
}

}  // namespace assetc
