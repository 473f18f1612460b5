if(NOT TARGET assetc_write_tiles)
    return()
endif()
assetc_library(write_scene SOURCES write_scene.cpp PUBLIC assetc_model PRIVATE assetc_write_values assetc_write_tiles)
