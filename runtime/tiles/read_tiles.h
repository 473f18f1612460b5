// Reads what schemas/tiles.fbs defines, from a buffer that has passed the FlatBuffers verifier. Text is not
// copied: the results share `keep`, which holds that buffer.
#pragma once

#include <tiles_generated.h>

#include <memory>
#include <span>

#include "assetrt/pack.h"
#include "assetrt/tile_map.h"
#include "pack/read_values.h"
#include "tiles/tile_state.h"

namespace assetrt {

/// The most that a scene, or a tileset, may take once loaded. The weights that count towards it are fixed, so
/// that every build accepts the same ones.
inline constexpr std::uint64_t most_loaded_bytes = std::uint64_t{5} << 28;

std::uint64_t loaded_bytes(const apak::Tilesets& table);

inline TileCollision from_pack(const apak::TileCollision& c) {
    return {c.one_way(), c.sensor(), c.category(), c.collides_with()};
}

/// One of a list that may be left out.
inline TileCollision collision_at(std::span<const apak::TileCollision> all, std::size_t position) {
    return position < all.size() ? from_pack(all[position]) : TileCollision{};
}

SpriteSizes sprite_sizes(const Pack& pack);

/// Null is no tilesets.
Result<Tilesets> read_tilesets(const apak::Tilesets* table, const SpriteSizes& sizes, const AssetLinks& links,
                               std::shared_ptr<const void> keep);

Result<TileMap> read_tile_map(const apak::TileLayer& table, const Tilesets& tilesets,
                              std::shared_ptr<const void> keep);

}  // namespace assetrt
