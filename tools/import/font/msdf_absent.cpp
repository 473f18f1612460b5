#include <stdexcept>

#include "import/font/msdf.h"

namespace assetc {

bool has_msdf() { return false; }

GlyphPicture draw_msdf(FT_Outline_& /*outline*/, int /*spread*/) {
    throw std::logic_error("this assetc was built without msdfgen");
}

}  // namespace assetc
