#pragma once

#include <span>
#include <vector>

#include "import/font/face.h"

namespace assetc {

/// The pairs among some characters of a face that HarfBuzz kerns, from GPOS or `kern`. Amounts are in ems.
std::vector<KerningPair> find_kerning(const Face& face, std::span<const char32_t> characters);

}  // namespace assetc
