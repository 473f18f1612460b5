// Aseprite's own files, `.ase` and `.aseprite`.
#pragma once

#include <optional>

#include "import/context/import_context.h"

namespace assetc {

/// Adds the frames as `#0`, `#1`, ..., an animation of them all, and one for each tag. A layer that rules
/// split off has the same under `#layer`.
void import_aseprite(ImportContext& context, SourceFile file);

/// The first frame, with the layers that rules draw, split or not. Nothing once a fault is reported.
std::optional<Image> aseprite_picture(ImportContext& context, SourceFile file);

}  // namespace assetc
