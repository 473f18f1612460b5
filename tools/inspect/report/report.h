// `assetc report`. The page itself is in page/.
#pragma once

#include <string>
#include <string_view>

#include "assetrt/pack.h"

namespace assetc {

/// One HTML page that needs no other file.
std::string report_html(const assetrt::Pack& pack, std::string_view title);

}  // namespace assetc
