// Paths as the system reads them. They are UTF-8, and results have `/` between their parts.
//
// std::filesystem does not serve for this: on Windows it reads narrow text in the legacy code page (MSVC), or
// knows neither long paths nor network shares (MinGW).
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace assetc {

#ifdef __EMSCRIPTEN__
extern const bool on_windows;  ///< The same module runs on every system.
#elif defined(_WIN32)
inline constexpr bool on_windows = true;
#else
inline constexpr bool on_windows = false;
#endif

/// The path with `/` for each of the system's separators.
std::string with_slashes(std::string_view path);

/// The length of the `/`, `C:`, `C:/` or `//server/share/` that starts a path; 0 if it is relative.
std::size_t root_length(std::string_view path);

/// The path up to and with its last separator, so that a name can be appended: `a/` for `a/b`, none for `b`.
std::string folder_prefix(std::string_view path);

/// What follows folder_prefix().
std::string last_part(std::string_view path);

/// Without separators at its end, but for a root's.
std::string without_last_slash(std::string_view path);

/// From the root, without `.` and `..`.
std::string absolute_path(const std::string& path);

/// As absolute_path(), and with links followed as far as the path exists.
std::string real_path(const std::string& path);

/// The path itself or, if it is a symbolic link, that of the file that it leads to, which need not exist.
std::string link_target(const std::string& path);

/// The system's folder for temporary files.
std::string temporary_folder();

}  // namespace assetc
