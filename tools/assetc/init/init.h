// `assetc init`. The files that it writes are in starter/.
#pragma once

#include <string>

namespace assetc {

/// Writes a small content folder. Its files are the user's to edit, so no ledger lists them.
void init_content(const std::string& path, bool force);

}  // namespace assetc
