// The list of the files that exports and extracts wrote below a folder. It is a hidden text file there.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace assetc {

inline constexpr std::string_view ledger_name = ".assetc-outputs";

/// A file may have two while it is being replaced, and then either holds.
struct LedgerEntry {
    std::string owner;     ///< What wrote it: `extract`, or `export` and the export's name.
    std::string name;      ///< Its path below the folder.
    std::string contents;  ///< Its hash, in hexadecimal.
    std::string recipe;    ///< The hash of what it was made from, if making it is slow; or `suggested`.

    auto operator<=>(const LedgerEntry&) const = default;
};

/// Nothing if the text is not a ledger. Lines that are not entries of files below the folder are passed over.
std::optional<std::vector<LedgerEntry>> parse_ledger(std::string_view text);

std::string ledger_text(std::vector<LedgerEntry> entries);

/// What a file's entry would hold if git had not turned its line ends into CRLF. Empty unless it is such
/// text.
std::string contents_before_checkout(const std::string& path);

}  // namespace assetc
