#pragma once

#include <vector>

#include "model/export_options.h"
#include "model/setting.h"

namespace assetc {

/// Reads `[export]`, or each `[[export]]`. Their folders are as typed.
std::vector<ExportOptions> read_exports(const Setting& setting, Diagnostics& diagnostics);

}  // namespace assetc
