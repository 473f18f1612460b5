#pragma once

#include <cstdio>
#include <string>
#include <string_view>

namespace assetc {

/// Whether a person is watching this stream on a terminal that can redraw a line.
bool is_terminal(std::FILE* stream);

/// Whether to write colour codes to it: on a terminal, unless NO_COLOR is set.
bool wants_color(std::FILE* stream);

/// Users' text with control characters, direction overrides and invalid UTF-8 spelt out as `\xNN`, so that it
/// cannot act on a terminal or a CI log.
std::string printable(std::string_view text);

/// `1 page`, `2 pages`.
std::string counted(std::size_t count, std::string_view noun);

/// Such as `812 B`, `14.2 KB` or `5.31 MB`, in powers of 1000.
std::string human_bytes(unsigned long long bytes);

}  // namespace assetc
