// `assetc export`: a pack as files for other engines.
#pragma once

#include <string>
#include <vector>

#include "assetrt/pack.h"
#include "model/export_options.h"

namespace assetc {

struct Exported {
    std::vector<std::string> descriptors;  ///< Their paths; the first is the one to load.
    std::vector<std::string> warnings;
};

/// Writes all of the export or nothing. If the format cannot hold the pack, the error says what to change.
Exported export_pack(const assetrt::Pack& pack, const std::string& pack_path, ExportOptions options);

}  // namespace assetc
