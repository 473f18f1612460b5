// Tilesets as other engines need them: one image of equal cells, each with its edges extruded.
#pragma once

#include <map>

#include "assetrt/tileset.h"
#include "export/export_folder.h"

namespace assetc {

inline constexpr int tile_extrusion = 1;

/// The tiles of one size from a tileset.
struct UniformTiles {
    Size tile_size;
    std::map<std::uint32_t, const assetrt::Tile*>
        tiles;  ///< By their cells, which are their ids if those are dense.
    int columns = 1;
    int rows = 1;
};

/// A tile that draws nothing has the size of a `cell`, unless the others agree on one.
std::vector<UniformTiles> sheets_of(const assetrt::Pack& pack, const assetrt::Tileset& tileset, Size cell);

/// Gives each distinct sheet of all the maps a name of its own, and writes their images.
class TileSheetImages {
public:
    explicit TileSheetImages(Export& all) : all_(all) {}

    struct Named {
        std::string key;
        std::string path;
    };

    Named add(const UniformTiles& sheet, std::string_view name);
    void write(ExportFolder& folder);

private:
    struct Look {
        std::string name;
        std::array<int, 4> grid{};  ///< A tile's width and height, columns and rows.
        std::vector<std::pair<std::uint32_t, std::uint32_t>> sprites;  ///< By cell.

        auto operator<=>(const Look&) const = default;
    };

    Export& all_;
    std::map<Look, std::string> keys_;
    std::map<std::string, int> namesakes_;
};

}  // namespace assetc
