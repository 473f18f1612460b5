// Columns and counts for a terminal.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace assetc {

/// Rows of text that print in aligned columns.
class TextTable {
public:
    /// A heading that starts with `>` is that of a column of figures, which are set to the right.
    explicit TextTable(std::vector<std::string> headings);

    /// Cells may hold users' text.
    void add_row(const std::vector<std::string_view>& cells);

    /// An empty line and then the table; nothing if it has no rows.
    std::string text() const;

private:
    std::vector<std::vector<std::string>> rows_;
    std::vector<bool> set_right_;
};

/// Such as `96.4%`.
std::string percentage(std::uint64_t part, std::uint64_t whole);

}  // namespace assetc
