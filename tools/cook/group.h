#pragma once

#include <span>

#include "model/atlas.h"
#include "model/content.h"

namespace assetc {

/// Finds the sprites that share pixels, and divides the bitmaps into groups and chunks: all of an Atlas but
/// its layouts. Chunks are larger for a `release`, which favours the file's size over that of a patch.
Atlas group_sprites(const Content& content, std::span<const AtlasOptions> options, bool release);

}  // namespace assetc
