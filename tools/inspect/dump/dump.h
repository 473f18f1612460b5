// `assetc dump`. Each function returns what to print.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "assetrt/pack.h"

namespace assetc {

/// Whom a command's result is for: people, or programs.
enum class Style : std::uint8_t { text, json };

/// Where the bytes and page area go, and tables of all the assets.
std::string dump_pack(const assetrt::Pack& pack, Style style);

/// Everything of that name in full, with what uses it.
std::string dump_asset(const assetrt::Pack& pack, std::string_view name, Style style);

/// What no scene reaches.
std::string dump_unused(const assetrt::Pack& pack, Style style);

/// Such as `12 sprites, 1 animation, 2 scenes, 0 data files`.
std::string asset_counts(const assetrt::Pack& pack);

}  // namespace assetc
