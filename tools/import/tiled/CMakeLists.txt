assetc_library(import_tiled
    SOURCES automapping.cpp canvas.cpp cell_data.cpp import_tiled.cpp node.cpp object_spec.cpp objects.cpp
            picture_source.cpp project.cpp properties.cpp tile_catalog.cpp tile_layer.cpp tileset.cpp world.cpp
    PUBLIC assetc_import_context
    PRIVATE assetc_import_image assetc_import_sheet assetc_import_text assetrt::tiles PkgConfig::zstd)
