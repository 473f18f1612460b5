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
        int flags = 0;  ///< The cell's own flips.
    };

    /// A legend's values are a tileset that follows the scene's.
    Place place_of(const assetrt::PlacedTile& tile) const;

    std::string path;
    /// By tileset and id, and flips if the tile is drawn flipped in the set's images.
    std::map<std::tuple<std::uint32_t, std::uint32_t, assetrt::TileFlips>, Place> places;
    bool has_pixel_art = false;
    bool overlaps = false;  ///< Its tiles reach into other cells, so the order of drawing counts.
};

/// By the name of their tileset: the ids of the tiles that some scene flips in each way.
using FlippedTiles =
    std::map<std::string, std::map<assetrt::TileFlips, std::set<std::uint32_t>>, std::less<>>;

/// How far the middle of a cell lies from where Godot puts it.
Vec2 godot_cell_error(const assetrt::TileGrid& grid, assetrt::Cell cell);

/// Writes a TileSet for each distinct grid and list of tilesets.
class GodotTileSets {
public:
    GodotTileSets(Export& all, ExportFolder& folder);

    GodotTileSet add(std::string_view layer, const assetrt::TileMap& tiles);
    void write_images(ExportWarnings& warnings) { images_.write(folder_, warnings); }

private:
    Export& all_;
    ExportFolder& folder_;
    SheetImages images_;
    FlippedTiles flipped_;
    std::map<Hash, std::string> paths_;
    std::map<std::string, int> namesakes_;
};

}  // namespace assetc
