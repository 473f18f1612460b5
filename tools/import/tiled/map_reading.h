// What the readers of one map's layers share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/tiled/tile_catalog.h"

namespace assetc::tiled {

struct MapReading {
    ImportContext& context;
    Project& project;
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

enum class LayerKind : std::uint8_t { none, tiles, objects, image, group };

/// Of a child of a map or of a group.
LayerKind kind_of_layer(const Node& node);

/// Whether the sizes that the tile layers of a map or group declare are within the limits; reports if not.
/// Compressed cells take little room, so this comes before any are expanded.
bool afford_cells(MapReading& map, const Node& owner);

/// The cells of a tile layer. `where` starts each message.
TileLayer read_tile_layer(MapReading& map, const Node& node, std::string_view where);

/// Fills an object layer, and adds its objects' nodes to the last of `object_nodes`. Ids stay as they were
/// saved.
void read_object_layer(MapReading& map, const Node& node, std::string_view where, Layer& layer);

/// Gives each object an id of its own, from `next_id` up where it lacks one, and checks those that are
/// mentioned.
void settle_object_ids(MapReading& map, std::vector<Layer>& layers, std::uint32_t next_id);

/// The map's cells. An infinite map is as large as the chunks of all its layers, which are told so.
Rect settle_extent(const MapReading& map, std::vector<Layer>& layers);

/// The picture that Tiled exports: the map's cells, and room for the box round the layers' offsets.
Box canvas_of(TileGrid grid, Rect cells, Box offsets);

/// The grid origin with which a layer of an isometric map rounds half pixels as Tiled's picture of it does.
/// `chunks` is the box round the layer's chunks, in cells.
Vec2 isometric_origin(const MapReading& map, const TileLayer& layer, Rect chunks);

/// White with an opacity.
Color with_opacity(float opacity);

}  // namespace assetc::tiled
