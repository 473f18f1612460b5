assetrt_library(tiles
    SOURCES collide_tiles.cpp draw_tiles.cpp lattice.cpp read_tile_map.cpp tile_map.cpp
    SMALL read_tilesets.cpp tileset.cpp
    PUBLIC assetrt::core assetrt::collision
    PRIVATE assetrt::format assetrt::pack)
