#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "import/context/level_options.h"
#include "import/tiled/object_spec.h"
#include "import/tiled/picture_source.h"

namespace assetc::tiled {

/// Tiled stops on a frame that takes no time; such a frame is given this long, and ends the list.
inline constexpr float endless_ms = 1e12F;

/// A tile, and what tile objects need of it beyond the model.
struct TileSpec {
    Tile tile;
    Size size;  ///< Of its picture.
    std::vector<Figure> figures;
    Properties properties;  ///< Without the defaults of its class, as an object may have another.
};

struct TilesetSpec {
    Tileset tileset;                          ///< Without its tiles.
    std::map<std::uint32_t, TileSpec> tiles;  ///< All but those that are only a part of its sheet.
    int longest_side = 0;                     ///< Of any tile's picture.
};

/// What reading a tileset needs of the map that uses it.
struct TilesetUse {
    const LevelOptions& options;
    std::string sprite_prefix;  ///< What its tiles' ids are added to, to name the sprites that are cut.
    std::string map_prefix;  ///< Likewise, for what only this map makes. It is the same for an embedded one.
    std::function<ObjectSpec(const Node&)> read_object;
};

/// How a tileset's image divides into tiles.
struct SheetGrid {
    PictureSource picture;
    Size tile;
    int margin = 0;
    int spacing = 0;
    int columns = 0;
    int count = 0;
};

/// Counts the tiles of a tileset's image against the quota, and makes none. Nothing if it has no image or,
/// once reported, if that cannot be used.
std::optional<SheetGrid> measure_sheet(ImportContext& context, const Node& node);

/// `sheet` is what measure_sheet gave. Nothing if the tileset's image cannot be used.
std::optional<TilesetSpec> read_tileset(Project& project, const Node& node, std::optional<SheetGrid> sheet,
                                        const TilesetUse& use);

}  // namespace assetc::tiled
