#pragma once

#include "assetrt/scene.h"
#include "export/godot/tile_sets.h"
#include "export/scenes.h"

namespace assetc {

/// The text of a scene's file, which is at `path`.
std::string godot_scene(const Export& all, const assetrt::Scene& scene, const std::string& path,
                        const GodotPaths& paths, GodotTileSets& tile_sets,
                        std::set<std::string_view>& left_out);

}  // namespace assetc
