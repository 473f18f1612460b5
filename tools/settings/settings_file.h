#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/context/import_context.h"
#include "model/setting.h"

namespace assetc {

/// The top-level table of assetc.toml, if there is one, with each `KEY=VALUE` of `overrides` put over it.
Setting parse_settings(std::optional<SourceFile> file, const std::vector<std::string>& overrides,
                       Diagnostics& diagnostics);

}  // namespace assetc
