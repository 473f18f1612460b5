#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/xml/frame_sprites.h"
#include "import/xml/xml_values.h"
#include "model/tiles.h"

namespace assetc {

/// Reads a scene's `<tileset>` elements, and then its layers' `<tiles>`.
class XmlTileReader {
public:
    /// Tilesets are added to `tilesets`, and objects that their properties name to `mentions`.
    XmlTileReader(ImportContext& context, std::vector<Tileset>& tilesets,
                  std::vector<ObjectMention>& mentions)
        : context_(context), tilesets_(tilesets), mentions_(mentions) {}

    void read_tilesets(XmlElement scene);
    std::optional<TileLayer> read_layer(XmlElement element);

private:
    struct Defined {
        std::uint32_t position = 0;  // Among the scene's tilesets.
        Size tile_size;
        bool faulty = false;  // Its layers are skipped, as their faults would only follow from its own.
        std::map<std::string_view, std::uint32_t> symbols;
    };

    // How a tileset's picture divides into tiles.
    struct Grid {
        XmlElement element;
        Size tile_size;
        int margin = 0;
        int spacing = 0;
        std::optional<Color> color_key;
        std::string image;
        int columns = 0;
        int count = 0;
        bool faulty = false;
    };

    Grid measure(XmlElement element);
    std::map<std::uint32_t, Tile> cut_tiles(SheetCutter& cutter, const Grid& grid);
    void read_tile(XmlElement element, Tile& tile);
    Tileset read_tileset(SheetCutter& cutter, const Grid& grid, Defined& defined);
    const Defined* find_tileset(XmlElement element) const;
    Parsed<PlacedTile> parse_cell(std::string_view word, const Defined& defined) const;

    ImportContext& context_;
    std::vector<Tileset>& tilesets_;
    std::vector<ObjectMention>& mentions_;
    std::map<std::string_view, Defined> defined_;
};

}  // namespace assetc
