#pragma once

#include <cstdint>
#include <string>

#include "inspect/describe/value.h"
#include "model/diagnostic.h"

namespace assetc {

enum class DiagnosticStyle : std::uint8_t { text, json, github };

/// The fields that JSON gives it.
tree::Record describe_diagnostic(const Diagnostic& d, const std::string& content);

/// Diagnostics as they are printed. Paths start with `content`, so that editors and CI can open them.
std::string show_diagnostics(const Diagnostics& diagnostics, const std::string& content,
                             DiagnosticStyle style, bool color);

}  // namespace assetc
