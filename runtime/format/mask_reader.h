#pragma once

#include <cstddef>
#include <span>

#include "assetrt/geometry.h"
#include "format/streams.h"

namespace assetrt {

bool holds_mask_runs(format::Stream chunk);

/// Turns a chunk of mask runs into each mask's StoredOutline and words, with no gaps. `out` must be zeros,
/// aligned for words, and as large as that. False if the chunk does not hold masks of these sizes.
bool read_mask_runs(format::Stream chunk, std::span<const Size> sizes, std::byte* out);

}  // namespace assetrt
