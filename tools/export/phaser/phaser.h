// Phaser's atlas of several pages, its animations, its maps, and its asset pack.
#pragma once

#include "export/export_folder.h"
#include "export/formats.h"

namespace assetc {

ExportFiles write_phaser(const Export& all, const ExportAtlas& atlas);
ExportFile write_phaser_pack(const Export& all, const std::vector<ExportFiles>& descriptors);

/// What an atlas is loaded as.
std::string phaser_key(const Export& all, const ExportAtlas& atlas);

/// Whether it is a font or a data file whose key is also that of a texture, as an atlas's is.
bool is_phaser_texture(const SideFile& file);

/// Writes every scene and its tilesets, and lists them among the side files.
void write_phaser_maps(Export& all, ExportFolder& folder, ExportWarnings& warnings);

}  // namespace assetc
