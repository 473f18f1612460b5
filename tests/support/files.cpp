#include "support/files.h"

#include <cstdlib>
#include <fstream>
#include <random>
#include <sstream>
#include <stdexcept>

#include "support/process.h"

namespace assetc::test {
namespace {

// Tests spell names in UTF-8, but MinGW's GCC 12.2 makes a character of each byte.
fs::path from_utf8(const fs::path& path) {
    if (sizeof(fs::path::value_type) == 1 || fs::path("\xc3\xa9").native().size() == 1) return path;
    std::u8string bytes;
    for (const auto unit : path.native()) bytes += static_cast<char8_t>(unit);
    return bytes;
}

std::vector<std::string> split_tabs(const std::string& line) {
    std::vector<std::string> cells;
    std::istringstream stream(line);
    for (std::string cell; std::getline(stream, cell, '\t');) cells.push_back(cell);
    return cells;
}

}  // namespace

fs::path source_dir() { return fs::absolute(ASSETC_SOURCE_DIR); }

fs::path binary_dir() { return fs::absolute(ASSETC_BINARY_DIR); }

fs::path samples_dir() {
    const char* given = std::getenv("ASSETC_SAMPLES");
    return given != nullptr ? fs::absolute(given) : source_dir().parent_path() / "shared" / "samples";
}

namespace {

bool have_input(const fs::path& path) {
    const bool present = fs::exists(path);
    if (!present && std::getenv("ASSETC_REQUIRE_SAMPLES") != nullptr) ADD_FAILURE() << "no " << path;
    return present;
}

}  // namespace

bool have_samples() { return have_input(samples_dir()); }

bool have_font(const char* path) { return have_input(path); }

bool can_encode([[maybe_unused]] std::string_view format) {
#ifndef ASSETC_HAVE_MSDFGEN
    if (format == "msdf") return false;
#endif
#ifndef ASSETC_HAVE_WEBP
    if (format == "webp") return false;
#endif
#if defined(__linux__) || defined(ASSETC_HAVE_ASTCENC)
    return true;
#else
    return !format.starts_with("astc");
#endif
}

std::string read_file(const fs::path& path) {
    const std::ifstream file(from_utf8(path), std::ios::binary);
    if (!file) throw std::runtime_error("cannot read " + path.string());
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return std::move(bytes).str();
}

void write_file(const fs::path& path, std::string_view bytes) {
    fs::create_directories(from_utf8(path).parent_path());
    std::ofstream file(from_utf8(path), std::ios::binary);
    if (!file.write(bytes.data(), static_cast<std::streamsize>(bytes.size())).flush()) {
        throw std::runtime_error("cannot write " + path.string());
    }
}

std::vector<std::map<std::string, std::string>> read_tsv(const fs::path& path) {
    std::istringstream text(read_file(path));
    std::string line;
    std::getline(text, line);
    const std::vector<std::string> columns = split_tabs(line);
    std::vector<std::map<std::string, std::string>> rows;
    while (std::getline(text, line)) {
        std::vector<std::string> cells = split_tabs(line);
        cells.resize(columns.size());
        auto& row = rows.emplace_back();
        for (std::size_t i = 0; i < columns.size(); ++i) row[columns[i]] = cells[i];
    }
    return rows;
}

TempDir::TempDir() {
    std::random_device random;
    do {
        path_ = fs::temp_directory_path() / ("assetc-test-" + std::to_string(random()));
    } while (!fs::create_directory(path_));
}

TempDir::~TempDir() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

Ran run(const std::vector<std::string>& command, const fs::path& folder) {
    const TempDir output;
    const int status = run_to_files(command, folder, output.path());
    return {status, read_file(output / "out"), read_file(output / "err")};
}

}  // namespace assetc::test
