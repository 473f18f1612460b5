#pragma once

#include <functional>

#include "assetrt/font.h"
#include "inspect/describe/describe.h"

namespace assetc {

/// Gives what stands for a glyph's sprite.
using GlyphDescriber = std::function<tree::Record(assetrt::SpriteId)>;

/// A font's metrics. With `describe_glyph`, also its characters and its kerning.
tree::Record describe_font(const assetrt::Pack& pack, assetrt::FontId id,
                           const GlyphDescriber& describe_glyph);

/// Where a glyph's sprite lies, in the terms of any sprite.
tree::Record describe_glyph_place(const assetrt::Sprite& sprite);

/// All the sprites of a font, each once.
std::vector<assetrt::SpriteId> sprites_of(const assetrt::FontInfo& font);

}  // namespace assetc
