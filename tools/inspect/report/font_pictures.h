// What the report needs to show fonts, and the text of scenes.
#pragma once

#include "inspect/describe/value.h"
#include "inspect/read/sizes.h"

namespace assetc {

/// Some of a font's characters, laid out: `size`, and `quads` as a sprite's number, x and y for each.
tree::Record font_specimen(const assetrt::Pack& pack, assetrt::FontId id);

/// Each glyph's sprite: its `number`, its `font`, its place and its `bytes` of texture memory.
tree::List describe_glyphs(const assetrt::Pack& pack, const PackSizes& sizes);

}  // namespace assetc
