#pragma once

#include <string>

#include "inspect/describe/value.h"

namespace assetc {

/// A map in Tiled's JSON, as the TMX that every version of libGDX's TmxMapLoader reads.
std::string tmx_text(const tree::Record& map);

}  // namespace assetc
