assetc_library(base
    SOURCES base_pack.cpp base_tileset.cpp
    PUBLIC assetc_import_context assetc_system assetrt::pack
    PRIVATE assetc_import_formats assetrt::format assetrt::text assetrt::tiles)
