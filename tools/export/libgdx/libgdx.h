// The atlas of libGDX and Spine, and libGDX's maps.
#pragma once

#include "export/formats.h"

namespace assetc {

ExportFiles write_libgdx(const Export& all, const ExportAtlas& atlas);
void write_libgdx_maps(Export& all, ExportFolder& folder, ExportWarnings& warnings);
void warn_of_unlisted_animations(const Export& all, ExportWarnings& warnings);

/// What it cannot hold becomes `%XX`.
std::string libgdx_name(std::string_view name);

}  // namespace assetc
