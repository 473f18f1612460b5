// `assetc init`. The files that it writes are in starter/.
#pragma once

#include <string>

namespace assetc {

/// Writes a small content folder. If any of its files is there already, it throws and writes none.
void init_content(const std::string& folder);

}  // namespace assetc
