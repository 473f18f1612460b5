#pragma once

#include <cstdint>
#include <vector>

#include "model/font.h"

namespace assetc {

/// A linked font as schemas/font.fbs defines it.
std::vector<std::uint8_t> write_font(const Font& font);

}  // namespace assetc
