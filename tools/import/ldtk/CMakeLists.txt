assetc_library(import_ldtk
    SOURCES background.cpp entities.cpp field_values.cpp import_ldtk.cpp project.cpp tile_layer.cpp tilesets.cpp
    PUBLIC assetc_import_context
    PRIVATE assetc_import_sheet assetc_import_text fmt::fmt)
