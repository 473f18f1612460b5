#pragma once

#include <cstdint>
#include <span>

#include "model/atlas.h"
#include "model/content.h"

namespace assetc {

/// What placement needs to know of a bitmap.
struct PlaceItem {
    Size size;
    std::uint8_t edges = 0;
    bool upright = false;
};

/// The padding that pages really have: each mipmap level halves it, and the smallest needs a pixel a side.
int effective_padding(const AtlasOptions& options);

/// Reports sprites that, with the padding that they cannot do without, fit no page that a pack may have.
void check_page_limits(const Content& content, std::span<const AtlasOptions> options,
                       Diagnostics& diagnostics);

/// Lays bitmaps out on as few and small pages as it finds. One that is too large for a page gets its own.
/// A `thorough` search takes about a hundred times as long.
PageLayout place_bitmaps(std::span<const PlaceItem> items, const AtlasOptions& options, bool thorough);

}  // namespace assetc
