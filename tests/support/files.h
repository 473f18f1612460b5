// Files and programs, for tests.
#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace assetc::test {

namespace fs = std::filesystem;

/// The project's root.
fs::path source_dir();

/// The build's root; programs are in its bin/.
fs::path binary_dir();

/// The public sample files: ASSETC_SAMPLES, else ../shared/samples. They may be absent.
fs::path samples_dir();

/// Whether the samples are there. In CI their absence also fails the test.
bool have_samples();

#define REQUIRE_SAMPLES() \
    if (!::assetc::test::have_samples()) GTEST_SKIP() << "no sample files; set ASSETC_SAMPLES"

/// Fonts as Debian installs them. Inter's kerning is only in GPOS.
inline constexpr const char* dejavu_font = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf";
inline constexpr const char* inter_font = "/usr/share/fonts/truetype/inter-vf/Inter-roman.var.ttf";
inline constexpr const char* cjk_font = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc";

/// Whether a font is there. In CI its absence also fails the test.
bool have_font(const char* path);

#define REQUIRE_FONT(path) \
    if (!::assetc::test::have_font(path)) GTEST_SKIP() << "no " << (path)

/// Whether this build should encode a format, or a kind of font. Only on Linux is astcenc sure to be at hand.
bool can_encode(std::string_view format);

#define REQUIRE_ENCODER(format) \
    if (!::assetc::test::can_encode(format)) GTEST_SKIP() << "this build has no encoder for " << (format)

/// Skips a test on Windows, for a reason that must be given.
#ifdef _WIN32
#define SKIP_ON_WINDOWS(reason) \
    if (::testing::internal::AlwaysTrue()) GTEST_SKIP() << (reason)
#else
#define SKIP_ON_WINDOWS(reason) static_cast<void>(reason)
#endif

std::string read_file(const fs::path& path);

/// Makes the folders that it needs.
void write_file(const fs::path& path, std::string_view bytes);

/// The rows of a tab-separated file, by the names in its first line.
std::vector<std::map<std::string, std::string>> read_tsv(const fs::path& path);

/// A new folder that is removed with this value.
class TempDir {
public:
    TempDir();
    ~TempDir();
    TempDir(const TempDir&) = delete;
    TempDir& operator=(const TempDir&) = delete;

    const fs::path& path() const { return path_; }
    fs::path operator/(const fs::path& name) const { return path_ / name; }

private:
    fs::path path_;
};

struct Ran {
    int status = 0;  ///< 128 plus the signal if one ended it.
    std::string out;
    std::string err;
};

/// Runs a command in a folder and waits for it. A program of this build, such as `assetc`, is found by name.
/// The command may start with `env NAME=VALUE...` on every system.
Ran run(const std::vector<std::string>& command, const fs::path& folder = ".");

}  // namespace assetc::test
