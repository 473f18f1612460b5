// What the report needs to show fonts, and the text of scenes.
#pragma once

#include "inspect/describe/value.h"
#include "inspect/read/assets.h"
#include "model/image.h"

namespace assetc {

/// Some of a font's characters, laid out: `size`, and `quads` as a sprite's number, x and y for each.
tree::Record font_specimen(const assetrt::Pack& pack, assetrt::FontId id);

/// Each glyph's sprite: its `number`, its `font` and its place.
tree::List describe_glyphs(const assetrt::Pack& pack);

/// Turns the distance fields on a page into the shapes that they stand for, since a canvas cannot.
void resolve_distance_fields(const assetrt::Pack& pack, assetrt::PageId id, Image& page);

}  // namespace assetc
