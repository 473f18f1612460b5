assetc_library(write_scene
    SOURCES checked_scene.cpp write_scene.cpp
    PUBLIC assetc_model
    PRIVATE assetc_write_values assetc_write_tiles assetrt::scene)
