#pragma once

#include <string_view>

#include "assetrt/draw_list.h"

namespace assetplay {

/// Adds a line of small text, centred under `top`. Text wider than `width` loses its start, and letters
/// outside ASCII show as question marks.
void draw_label(assetrt::DrawList& list, std::string_view text, assetrt::Vec2 top, float width,
                assetrt::Color color);

}  // namespace assetplay
