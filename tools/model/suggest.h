// Hints for misspelt names.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace assetc {

/// The candidate that `typed` is most likely a slip for, if any is near enough.
std::optional<std::string_view> closest(std::string_view typed, std::span<const std::string_view> candidates);

/// `did you mean 'x'?`, or empty if no candidate is near.
std::string did_you_mean(std::string_view typed, std::span<const std::string_view> candidates);

/// As did_you_mean, followed by the first of the candidates: `there are: 'a', 'b' and 12 more`.
std::string list_choices(std::string_view typed, std::span<const std::string_view> candidates);

}  // namespace assetc
