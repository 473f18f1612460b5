// Each scene as a Tiled map, in the form that one engine's loader draws rightly.
#pragma once

#include "export/formats.h"
#include "inspect/describe/value.h"

namespace assetc {

/// How an engine's maps differ from what Tiled would save as JSON.
struct MapDialect {
    std::string_view engine;
    /// The paths of the maps, by scene.
    std::vector<std::string> paths;
    std::string (*spell)(const tree::Record& map) = nullptr;  ///< Null for JSON.
    /// What a game calls the atlas of a picture. Null if the frame's name is enough.
    std::string (*atlas_key)(const Export&, const ExportAtlas&) = nullptr;
    /// Phaser places cells in its own way, and hangs a tile from the top of its cell.
    bool is_phaser = false;
    /// Each tile's `image` is a frame of an atlas, and tilesets have no image of their own.
    bool tiles_are_frames = false;
    /// Pictures that are cropped, repeated or nine-sliced list their `pieces`. One that is whole always does.
    bool lists_pieces = true;
    /// A layer that is one plain picture is an image layer, with a file of its own.
    bool has_image_layers = false;
};

/// `maps/NAME.json`, for each scene.
std::vector<std::string> json_map_paths(const assetrt::Pack& pack);

/// Writes every scene and its tilesets, and lists them among the side files.
void write_tiled_maps(Export& all, const MapDialect& dialect, ExportFolder& folder, ExportWarnings& warnings);

}  // namespace assetc
