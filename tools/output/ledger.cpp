#include "output/ledger.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/hash.h"
#include "system/file.h"
#include "system/paths.h"

namespace assetc {
namespace {

constexpr std::string_view ledger_opening =
    "# assetc wrote these files, and replaces them while they are unchanged.";

bool stays_below(std::string_view name) {
    return !name.empty() && root_length(name) == 0 &&
           fmt::format("/{}/", with_slashes(name)).find("/../") == std::string::npos;
}

}  // namespace

std::optional<std::vector<LedgerEntry>> parse_ledger(std::string_view text) {
    if (!text.empty() && !text.starts_with(ledger_opening)) return std::nullopt;
    std::vector<LedgerEntry> entries;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        const std::size_t first = line.find('\t');
        const std::size_t last = line.rfind('\t');
        if (first == last || !stays_below(line.substr(last + 1))) continue;
        const std::size_t space = std::min(line.find(' '), first);
        entries.push_back({std::string(line.substr(first + 1, last - first - 1)),
                           std::string(line.substr(last + 1)), std::string(line.substr(0, space)),
                           std::string(line.substr(0, first).substr(std::min(space + 1, first)))});
    }
    return entries;
}

std::string ledger_text(std::vector<LedgerEntry> entries) {
    std::ranges::sort(entries);
    entries.erase(std::unique(entries.begin(), entries.end()), entries.end());
    std::string text = std::string(ledger_opening) + "\n";
    for (const auto& [owner, name, contents, recipe] : entries)
        text += fmt::format("{}{}{}\t{}\t{}\n", contents, recipe.empty() ? "" : " ", recipe, owner, name);
    return text;
}

std::string contents_before_checkout(const std::string& path) {
    constexpr std::uint64_t longest_text = 1 << 28;
    const auto info = file_info(path);
    if (!info || info->stamp.size > longest_text) return {};
    Bytes bytes = read_whole_file(path);
    if (std::ranges::count(bytes, 0) > 0 || std::erase(bytes, '\r') == 0) return {};
    return to_hex(hash_bytes(bytes));
}

}  // namespace assetc
