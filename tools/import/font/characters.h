// The errors for the characters that a font cannot show.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "model/font.h"

namespace assetc {

/// Whether a character shows rightly only with shaping or right-to-left layout.
bool needs_shaping(char32_t code);

/// Reports each letter that needs shaping, or that `has` denies. `font` is the name of the font's file.
void check_letters(const Letters& letters, std::string_view font, const std::function<bool(char32_t)>& has,
                   Diagnostics& diagnostics, const char* hint);

/// The glyph of a character, or null.
Glyph* find_glyph(Font& font, char32_t code);

/// Such as `U+0041`.
std::string code_point_name(char32_t code);

}  // namespace assetc
