#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "import/xml/xml_values.h"
#include "model/tiles.h"

namespace assetc {

/// Reads a scene's `<tileset>` elements, and then its layers' `<tiles>`.
class XmlTileReader {
public:
    /// Tilesets are added to `tilesets`, and objects that their properties name to `mentions`.
    XmlTileReader(ImportContext& context, std::vector<Ref>& tilesets, std::vector<ObjectMention>& mentions)
        : context_(context), tilesets_(tilesets), mentions_(mentions) {}

    void read_tilesets(XmlElement scene, std::string_view scene_name);
    std::optional<TileLayer> read_layer(XmlElement element);

private:
    struct Defined {
        std::uint32_t position = 0;  // Among the scene's tilesets.
        Size tile_size;
        bool faulty = false;  // Its layers are skipped, as their faults would only follow from its own.
        std::map<std::string_view, std::uint32_t> symbols;
        std::uint32_t sheet_count = 0;
        std::set<std::uint32_t> described;

        bool has(std::uint32_t id) const { return id < sheet_count || described.contains(id); }
    };

    // How a tileset's picture divides into tiles.
    struct Grid {
        XmlElement element;
        TileSheet sheet;
        bool faulty = false;
    };

    Grid measure(XmlElement element);
    void read_tile(XmlElement element, Tile& tile);
    Tileset read_tileset(const Grid& grid, Defined& defined);
    const Defined* find_tileset(XmlElement element) const;
    Parsed<PlacedTile> parse_cell(std::string_view word, const Defined& defined) const;

    ImportContext& context_;
    std::vector<Ref>& tilesets_;
    std::vector<ObjectMention>& mentions_;
    std::map<std::string_view, Defined> defined_;
};

}  // namespace assetc
