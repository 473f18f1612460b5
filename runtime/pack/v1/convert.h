// Packs of format 1. Their index is made into today's when they open, and their sections are read as they
// are.
#pragma once

#include <cstddef>
#include <span>

#include "pack/index.h"

namespace assetrt::v1 {

/// Fills in an index that has its header and body. `guarded` is all between those, and holds `buffer`.
Result<Index> convert(Index index, std::span<const std::byte> guarded, std::span<const std::byte> buffer);

}  // namespace assetrt::v1
