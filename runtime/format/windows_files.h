// Windows' paths and handles, for the runtime and the tools.
#pragma once

#ifndef NOMINMAX
#define NOMINMAX
#endif
#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <windows.h>

#include <array>
#include <memory>
#include <string>
#include <string_view>

namespace assetrt::windows {

struct HandleCloser {
    void operator()(HANDLE handle) const {
        const DWORD error = GetLastError();  // It may be yet to be reported.
        CloseHandle(handle);
        SetLastError(error);
    }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Opens a file, and lets others write, rename and delete it meanwhile. Null on failure.
inline Handle open_shared(const wchar_t* path, DWORD access, DWORD disposition, DWORD flags = 0) {
    constexpr DWORD share = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
    HANDLE handle = CreateFileW(path, access, share, nullptr, disposition, flags, nullptr);
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

/// UTF-16 for UTF-8. Empty if the text is not UTF-8.
inline std::wstring widen(std::string_view text) {
    std::wstring wide(text.size(), 0);
    const int size = static_cast<int>(text.size());
    wide.resize(MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, text.data(), size, wide.data(), size));
    return wide;
}

/// UTF-8 for UTF-16. Text with half a surrogate pair gives what is not UTF-8 either, and so is not mistaken
/// for another name.
inline std::string narrow(std::wstring_view text) {
    const auto convert = [&](DWORD flags) {
        std::string bytes(3 * text.size(), 0);
        bytes.resize(WideCharToMultiByte(CP_UTF8, flags, text.data(), static_cast<int>(text.size()),
                                         bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr));
        return bytes;
    };
    const std::string exact = convert(WC_ERR_INVALID_CHARS);
    return exact.empty() && !text.empty() ? std::string("\xff").append(convert(0)) : exact;
}

/// Calls one of the functions that fill a buffer with a path, or return the size that it needs.
template <class Fill>
std::wstring filled_by(Fill fill) {
    std::wstring text(MAX_PATH, 0);
    for (;;) {
        const DWORD size = fill(text.data(), static_cast<DWORD>(text.size()));
        const bool fits = size < text.size();
        text.resize(fits ? size : 2 * static_cast<std::size_t>(size));
        if (fits) return text;
    }
}

/// The path from the root, in the `\\?\` form, which may be longer than 260 characters.
inline std::wstring extended_path(const std::wstring& path) {
    std::wstring full = filled_by(
        [&](wchar_t* buffer, DWORD size) { return GetFullPathNameW(path.c_str(), size, buffer, nullptr); });
    if (full.empty() || full.starts_with(LR"(\\?\)") || full.starts_with(LR"(\\.\)")) return full;
    return full.starts_with(LR"(\\)") ? full.replace(0, 1, LR"(\\?\UNC)") : full.insert(0, LR"(\\?\)");
}

/// What to give the system for a UTF-8 path. Empty, which names no file, if it is not UTF-8.
inline std::wstring system_path(std::string_view path) {
    const std::wstring wide = widen(path);
    std::wstring usual = extended_path(wide);
    // Windows takes `aux.png` for a device and `a.` for `a`, but Git and WSL can make files of those names.
    const std::size_t start = wide.find_last_of(L"/\\") + 1;
    const std::wstring name = wide.substr(start);
    if (name == L"." || name == L".." || (usual.ends_with(name) && !usual.starts_with(LR"(\\.\)")))
        return usual;
    std::wstring literal = extended_path(start == 0 ? L".\\" : wide.substr(0, start));
    literal.append(literal.ends_with(L'\\') ? L"" : L"\\").append(name);
    return GetFileAttributesW(literal.c_str()) != INVALID_FILE_ATTRIBUTES ? literal : usual;
}

/// The system's words for an error, in the user's language.
inline std::string describe_error(DWORD error) {
    std::array<wchar_t, 512> words{};
    const DWORD size = FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, nullptr,
                                      error, 0, words.data(), static_cast<DWORD>(words.size()), nullptr);
    std::string text = narrow({words.data(), size});
    text.erase(text.find_last_not_of(". \r\n") + 1);
    return text.empty() ? std::string("Windows error ").append(std::to_string(error)) : text;
}

}  // namespace assetrt::windows
