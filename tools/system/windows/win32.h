// What the Windows files share.
#pragma once

#include <optional>
#include <string>

#include "format/windows_files.h"
#include "system/file.h"

namespace assetc {

using assetrt::windows::Handle;
using assetrt::windows::narrow;
using assetrt::windows::open_shared;
using assetrt::windows::system_path;

/// Throws a SystemError for the thread's last error.
[[noreturn]] void refuse(const char* action, const std::string& path);

/// Opens a file or folder only to ask about it, which no other program's use of it can prevent.
inline Handle open_to_ask(const std::wstring& path, DWORD flags = 0) {
    return open_shared(path.c_str(), FILE_READ_ATTRIBUTES, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS | flags);
}

/// Whether an error says that there is no such file.
bool is_absence(DWORD error);

/// Nothing if the system refuses.
std::optional<FileStamp> stamp_of(HANDLE file);

/// An open file's path from the root, with links followed. Empty on the few drives that cannot say.
std::wstring final_path(HANDLE file);

}  // namespace assetc
