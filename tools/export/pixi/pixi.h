// A sheet for each page and scale, a map for each scene, and the manifest that bundles them.
#pragma once

#include "export/formats.h"

namespace assetc {

ExportFiles write_pixi(const Export& all, const ExportAtlas& atlas);
ExportFile write_pixi_manifest(const Export& all, const std::vector<ExportFiles>& descriptors);
void write_pixi_maps(Export& all, ExportFolder& folder, ExportWarnings& warnings);
void warn_of_pixi_limits(const Export& all, ExportWarnings& warnings);

}  // namespace assetc
