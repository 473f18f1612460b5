#pragma once

#include <cstdint>
#include <string>

#include "model/diagnostic.h"

namespace assetc {

enum class DiagnosticStyle : std::uint8_t { text, json, github };

/// Diagnostics as they are printed. Paths start with `content`, so that editors and CI can open them.
std::string show_diagnostics(const Diagnostics& diagnostics, const std::string& content,
                             DiagnosticStyle style, bool color);

}  // namespace assetc
