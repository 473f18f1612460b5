#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/atlas.h"
#include "model/content.h"
#include "write/compress.h"

namespace assetc {

/// The start of a pack: its header and index. `sections` describes what follows, which must be the pixel
/// chunks group by group, the mask chunks, the scenes and then the data files.
std::vector<std::uint8_t> write_index(const Content& content, const Atlas& atlas,
                                      std::span<const SectionFacts> sections);

}  // namespace assetc
