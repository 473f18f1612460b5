#pragma once

#include "assetrt/text.h"

namespace assetrt {

/// As add_text, with all its colours multiplied by a tint.
void add_tinted_text(DrawList& list, const Font& font, std::string_view text, const Transform& transform,
                     const TextStyle& style, Color tint);

}  // namespace assetrt
