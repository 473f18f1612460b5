#pragma once

#include <functional>
#include <optional>
#include <string>

#include "model/diagnostic.h"
#include "system/file.h"

namespace assetc {

/// Gives each diagnostic that has a line, and no excerpt yet, the text of that line. They must be sorted.
void add_excerpts(Diagnostics& diagnostics,
                  const std::function<std::optional<Bytes>(const std::string& file)>& read);

}  // namespace assetc
