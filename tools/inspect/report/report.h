// `assetc report`. The page itself is in page/.
#pragma once

#include <optional>
#include <string>

#include "assetrt/pack.h"

namespace assetc {

/// Writes an HTML page, under the rule for outputs. If one file would be too large for a browser, the bulk
/// goes in a folder beside it, whose path is returned.
std::optional<std::string> write_report(const assetrt::Pack& pack, const std::string& pack_path,
                                        const std::string& path, bool force);

}  // namespace assetc
