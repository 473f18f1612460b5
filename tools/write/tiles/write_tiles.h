// Writes what schemas/tiles.fbs defines, from a linked model.
#pragma once

#include <tiles_generated.h>

#include <vector>

#include "model/tiles.h"

namespace assetc {

/// The bytes of a tileset's section. Its sheet, if it had one, must have been expanded.
std::vector<std::uint8_t> write_tileset(const Tileset& tileset);

flatbuffers::Offset<apak::TileLayer> write_tile_layer(flatbuffers::FlatBufferBuilder& builder,
                                                      const TileLayer& layer);

}  // namespace assetc
