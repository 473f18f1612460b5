// Reads what schemas/tiles.fbs defines, from a buffer that has passed the FlatBuffers verifier. Text is not
// copied: the results share `keep`, which holds that buffer.
#pragma once

#include <tiles_generated.h>

#include <memory>
#include <span>

#include "assetrt/tile_map.h"
#include "pack/read_values.h"

namespace assetrt {

/// Null is no tilesets. `sprites` are the pack's.
Result<Tilesets> read_tilesets(const apak::Tilesets* table, std::span<const Sprite> sprites,
                               const AssetCounts& counts, std::shared_ptr<const void> keep);

Result<TileMap> read_tile_map(const apak::TileLayer& table, const Tilesets& tilesets,
                              std::shared_ptr<const void> keep);

}  // namespace assetrt
