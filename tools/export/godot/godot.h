// Godot 4's text resources and scenes. Every path in them is relative, so the folder works anywhere in a
// project.
#pragma once

#include "export/export_folder.h"
#include "export/formats.h"

namespace assetc {

/// A texture for each page, which holds its filter and its normal map.
ExportFiles write_godot_pages(const Export& all, const ExportAtlas& atlas);

/// Sprites, animations, tilesets and scenes.
void write_godot_resources(Export& all, ExportFolder& folder, ExportWarnings& warnings);

}  // namespace assetc
