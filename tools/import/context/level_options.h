#pragma once

namespace assetc {

/// What rules say of Tiled maps and LDtk projects.
struct LevelOptions {
    bool drop_unused_tiles = false;
};

}  // namespace assetc
