// Distance fields in three channels, which keep corners sharp, through msdfgen.
#pragma once

#include "import/font/font_builder.h"

struct FT_Outline_;

namespace assetc {

/// Whether this assetc was built with msdfgen.
bool has_msdf();

/// The field of an outline in 64ths of a pixel, reaching `spread` pixels on each side of its edge.
GlyphPicture draw_msdf(FT_Outline_& outline, int spread);

}  // namespace assetc
