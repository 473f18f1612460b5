// `assetc extract`.
#pragma once

#include <string>
#include <vector>

#include "assetrt/pack.h"
#include "output/output_folder.h"

namespace assetc {

/// Writes sprites/, masks/, pages/ and data/ in a folder, and mipmaps/ and companions/ if the pack has those.
/// Returns a warning for each asset whose file could not have its name.
std::vector<std::string> extract_pack(const assetrt::Pack& pack, OutputFolder& folder);

}  // namespace assetc
