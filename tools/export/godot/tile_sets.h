#pragma once

#include <set>

#include "export/godot/resource.h"
#include "export/tiles/planes.h"
#include "export/tiles/tile_sheets.h"

namespace assetc {

/// What a TileSet is to the layers that use it.
struct GodotTileSet {
    struct Place {
        int source = 0;
        int column = 0;
        int row = 0;
        Vec2 wanted;  ///< From the middle of the cell to that of the picture.
        Vec2 given;   ///< The same, in the whole pixels that Godot takes.
    };

    std::string path;
    /// By tileset and id. A legend's values follow the scene's tilesets.
    std::map<std::pair<std::uint32_t, std::uint32_t>, Place> places;
    bool overlaps = false;  ///< Its tiles reach into other cells, so the order of drawing counts.
};

/// How far the middle of a cell lies from where Godot puts it.
Vec2 godot_cell_error(const assetrt::TileGrid& grid, assetrt::Cell cell);

/// Writes a TileSet for each distinct grid and list of tilesets.
class GodotTileSets {
public:
    GodotTileSets(Export& all, ExportFolder& folder) : all_(all), folder_(folder), images_(all) {}

    GodotTileSet add(std::string_view layer, const assetrt::TileMap& tiles,
                     std::set<std::string_view>& left_out);
    void write_images() { images_.write(folder_); }

private:
    Export& all_;
    ExportFolder& folder_;
    TileSheetImages images_;
    std::map<Hash, std::string> paths_;
    std::map<std::string, int> namesakes_;
};

}  // namespace assetc
