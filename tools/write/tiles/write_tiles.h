// Writes what schemas/tiles.fbs defines, from a linked model.
#pragma once

#include <tiles_generated.h>

#include <vector>

#include "model/tiles.h"

namespace assetc {

/// Null if there are none.
flatbuffers::Offset<apak::Tilesets> write_tilesets(flatbuffers::FlatBufferBuilder& builder,
                                                   const std::vector<Tileset>& tilesets);

flatbuffers::Offset<apak::TileLayer> write_tile_layer(flatbuffers::FlatBufferBuilder& builder,
                                                      const TileLayer& layer);

}  // namespace assetc
