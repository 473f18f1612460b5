assetc_tests(tiles
    SOURCES stored_tiles_test.cpp tile_map_test.cpp
    PRIVATE assetrt::tiles assetc_write_tiles)
