#pragma once

#include "export/godot/tile_sets.h"
#include "export/scenes.h"

namespace assetc {

/// What the scenes of an export share.
struct GodotExport {
    const Export& all;
    GodotPaths paths;
    GodotTileSets tile_sets;
    SheetImages particle_images;
};

/// The text of the .tscn file at `path`.
std::string godot_scene(GodotExport& shared, const assetrt::Scene& scene, const std::string& path,
                        LeftOut& left_out);

}  // namespace assetc
