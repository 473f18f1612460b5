// What the readers of one map's layers share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/tiled/tile_catalog.h"

namespace assetc::tiled {

struct MapReading {
    ImportContext& context;
    const LevelOptions& options;
    TileCatalog catalog;
    GidTable gids;
    TileGrid grid;
    Size size;  ///< In cells.
    bool infinite = false;
    std::vector<PlacedTile> used_tiles;
    std::vector<ObjectMention> mentions;
    std::vector<std::string> mention_layers;      ///< For each mention, how messages name its layer.
    std::vector<std::vector<Node>> object_nodes;  ///< Those of each layer's objects, in the same order.
};

/// The cells of a tile layer. `where` starts each message.
TileLayer read_tile_layer(MapReading& map, const Node& node, std::string_view where);

/// Fills an object layer, and adds its objects' nodes to the last of `object_nodes`. Ids stay as they were
/// saved.
void read_object_layer(MapReading& map, const Node& node, std::string_view where, Layer& layer);

/// Gives each object an id of its own, from `next_id` up where it lacks one, and checks those that are
/// mentioned.
void settle_object_ids(MapReading& map, std::vector<Layer>& layers, std::uint32_t next_id);

/// White with an opacity.
Color with_opacity(float opacity);

}  // namespace assetc::tiled
