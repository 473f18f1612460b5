// A BMFont that is not Unicode numbers its characters by one of the character sets of Windows.
#pragma once

#include "import/font/bmfont.h"

namespace assetc {

/// Makes code points of the numbers in `font.charset`, or reports that it cannot.
bool convert_charset(BmFont& font, Diagnostics& diagnostics);

}  // namespace assetc
