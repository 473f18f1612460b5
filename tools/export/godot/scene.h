#pragma once

#include "export/godot/tile_sets.h"
#include "export/scenes.h"

namespace assetc {

/// Where a sprite's pixels are.
struct GodotSprite {
    const ExportFrame* frame = nullptr;
    std::string page;  ///< The path of its texture.
};

/// What the scenes of an export share.
struct GodotExport {
    const Export& all;
    GodotPaths paths;
    GodotTileSets tile_sets;
    SheetImages particle_images;
    std::vector<GodotSprite> sprites;
};

/// Gives the value that refers to SpriteFrames within `file`. Each frame is moved right and down by its
/// shift, in texels.
std::string shifted_sprite_frames(const GodotExport& shared, const assetrt::Animation& animation,
                                  std::span<const Vec2> shifts, GodotResource& file);

/// The text of the .tscn file at `path`.
std::string godot_scene(GodotExport& shared, const assetrt::Scene& scene, const std::string& path,
                        LeftOut& left_out);

}  // namespace assetc
