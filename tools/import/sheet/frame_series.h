// What the names of a sheet's frames say of where they came from.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace assetc {

/// Frames in a row whose names are the same, or differ only in a rising number.
struct FrameSeries {
    std::string stem;               ///< Their name without that number and the extension.
    std::size_t first = 0;          ///< Its position in the sheet.
    std::vector<int> numbers;       ///< For each frame; 0, 1, 2, ... if their names have none.
    bool counts_from_zero = false;  ///< Its names are in Aseprite's default form, which does.

    int size() const { return static_cast<int>(numbers.size()); }
    bool has_gaps() const { return numbers.back() - numbers.front() + 1 != size(); }
};

std::vector<FrameSeries> split_into_series(std::span<const std::string> names);

/// The stretches of a text that start and end between words, longest and then last first.
std::vector<std::string_view> phrases_in(std::string_view text);

}  // namespace assetc
