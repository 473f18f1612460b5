#include "inspect/extract/file_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <unordered_map>
#include <unordered_set>

#include "model/names.h"

namespace assetc {
namespace {

// File systems allow 255 bytes and 4096; the rest is for suffixes, temporary names and the output folder.
constexpr std::size_t longest_file_name = 220;
constexpr std::size_t longest_path = 1000;

constexpr std::string_view windows_punctuation = "<>:\"\\|?*";

bool is_windows_device(std::string_view part) {
    std::string stem = fold_case(part.substr(0, part.find('.')));
    stem.erase(stem.find_last_not_of(' ') + 1);
    constexpr std::array<std::string_view, 6> devices{"con", "prn", "aux", "nul", "conin$", "conout$"};
    if (std::ranges::find(devices, stem) != devices.end()) return true;
    if (!stem.starts_with("com") && !stem.starts_with("lpt")) return false;
    const std::string_view number = std::string_view(stem).substr(3);
    if (number.size() == 1) return number[0] >= '0' && number[0] <= '9';
    return number == "\xc2\xb9" || number == "\xc2\xb2" || number == "\xc2\xb3";  // Superscripts count too.
}

// Cuts between characters, and keeps the end, which holds the extension.
std::string last_bytes(const std::string& text, std::size_t count) {
    std::size_t start = text.size() - std::min(count, text.size());
    while (start < text.size() && (static_cast<unsigned char>(text[start]) & 0xc0) == 0x80) ++start;
    return text.substr(start);
}

std::string safe_part(std::string_view part, FileRules rules) {
    if (part.empty()) return "%";
    const bool utf8 = to_nfc(part).has_value();
    // A leading dot covers `..`, and the temporary files of other outputs.
    const bool reserved = part[0] == '.' || (rules.windows && is_windows_device(part));
    std::string safe;
    for (std::size_t i = 0; i < part.size(); ++i) {
        const auto byte = static_cast<unsigned char>(part[i]);
        const bool bad_on_windows = windows_punctuation.find(part[i]) != std::string_view::npos ||
                                    (i + 1 == part.size() && (byte == '.' || byte == ' '));
        const bool bad = byte < 0x20 || byte == 0x7f || byte == '/' || (byte >= 0x80 && !utf8) ||
                         (reserved && i == 0) || (rules.windows && bad_on_windows);
        safe += bad ? fmt::format("%{:02X}", byte) : std::string(1, part[i]);
    }
    return safe.size() > longest_file_name ? "~" + last_bytes(safe, longest_file_name) : safe;
}

std::string safe_path(std::string_view name, FileRules rules) {
    std::string path;
    for (std::size_t start = 0; start <= name.size();) {
        if (path.size() > longest_path) return path + safe_part(name.substr(start), rules);
        const std::size_t end = std::min(name.find('/', start), name.size());
        path += safe_part(name.substr(start, end - start), rules);
        if (end < name.size()) path += '/';
        start = end + 1;
    }
    return path;
}

std::string with_number(const std::string& path, int number) {
    const std::string_view stem = without_extension(path);
    return fmt::format("{}~{}{}", stem, number, path.substr(stem.size()));
}

}  // namespace

bool is_windows_file_stem(std::string_view name) {
    const auto forbidden = [](char c) {
        return static_cast<unsigned char>(c) < 0x20 || windows_punctuation.find(c) != std::string_view::npos;
    };
    return !is_windows_device(name) && std::ranges::none_of(name, forbidden);
}

std::string with_extension(std::string_view name, std::string_view extension) {
    return std::string(name) + std::string(has_ending(name, extension) ? "" : extension);
}

std::vector<std::string> file_names_for(std::span<const std::string_view> names, std::string_view extension,
                                        FileRules rules) {
    std::unordered_set<std::string> taken;
    const auto claim = [&](std::string_view path) {
        return taken.insert(rules.ignores_case ? fold_case(path) : std::string(path)).second;
    };

    std::vector<std::string> paths;
    for (const std::string_view name : names) {
        paths.push_back(safe_path(with_extension(name, extension), rules));
        std::string_view folder = folder_of(paths.back());
        while (!folder.empty() && claim(folder)) folder = folder_of(folder);
    }

    // Names that are paths as they stand choose first, and numbers are given last.
    std::vector<bool> placed(paths.size());
    for (std::size_t i = 0; i < paths.size(); ++i) placed[i] = paths[i] == names[i] && claim(paths[i]);
    for (std::size_t i = 0; i < paths.size(); ++i) placed[i] = placed[i] || claim(paths[i]);
    std::unordered_map<std::string, int> numbers_tried;
    for (std::size_t i = 0; i < paths.size(); ++i) {
        if (placed[i]) continue;
        int& tried = numbers_tried[fold_case(paths[i])];
        while (!claim(with_number(paths[i], tried + 2))) ++tried;
        paths[i] = with_number(paths[i], tried + 2);
    }
    return paths;
}

}  // namespace assetc
