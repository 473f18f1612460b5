// What is done to the text of the settings before toml++ sees it, and when toml++ refuses it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

namespace assetc {

/// Mends what is not TOML but can mean only one thing: `True` or `yes` for `true`, and no-break spaces.
/// Fails, with the offset, where keys and brackets nest past the limit: toml++ recurses on dotted keys
/// without one.
tl::expected<std::string, std::size_t> mend_toml(std::string_view text);

/// toml++ says what it expected; this says what the slip in that line probably was.
std::string toml_hint(std::string_view line);

}  // namespace assetc
