#pragma once

#include "import/context/import_context.h"

namespace assetc {

/// Adds an image as one sprite. If rules slice it, or it is animated, adds `#0`, `#1`, ... and an
/// animation of them, and the whole image (the first frame) on demand.
/// An Aseprite file goes to import_aseprite, unless it has one frame and rules slice it.
void import_image(ImportContext& context, SourceFile file);

}  // namespace assetc
