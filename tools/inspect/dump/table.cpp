#include "inspect/dump/table.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>

#include "system/terminal.h"

namespace assetc {
namespace {

// One very long name must not push every other row's columns off the screen.
constexpr std::size_t widest_column = 64;

std::size_t display_width(std::string_view text) {
    std::size_t width = 0;
    while (!text.empty()) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                             static_cast<utf8proc_ssize_t>(text.size()), &code);
        width += length > 0 ? static_cast<std::size_t>(utf8proc_charwidth(code)) : 1;
        text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    }
    return width;
}

}  // namespace

TextTable::TextTable(std::vector<std::string> headings) {
    for (std::string& heading : headings) {
        set_right_.push_back(heading.starts_with('>'));
        if (set_right_.back()) heading.erase(0, 1);
    }
    rows_.push_back(std::move(headings));
}

void TextTable::add_row(const std::vector<std::string_view>& cells) {
    std::vector<std::string>& row = rows_.emplace_back(set_right_.size());
    std::ranges::transform(cells, row.begin(), printable);
}

std::string TextTable::text() const {
    if (rows_.size() == 1) return {};
    std::vector<std::size_t> widths(set_right_.size());
    for (const std::vector<std::string>& row : rows_) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            widths[i] = std::max(widths[i], std::min(display_width(row[i]), widest_column));
        }
    }
    std::string text = "\n";
    for (const std::vector<std::string>& row : rows_) {
        std::string line;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const std::string gap(widths[i] - std::min(display_width(row[i]), widths[i]), ' ');
            line += (set_right_[i] ? gap + row[i] : row[i] + gap) + "  ";
        }
        text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    }
    return text;
}

std::string percentage(std::uint64_t part, std::uint64_t whole) {
    return fmt::format("{:.1f}%",
                       whole == 0 ? 0.0 : 100.0 * static_cast<double>(part) / static_cast<double>(whole));
}

}  // namespace assetc
