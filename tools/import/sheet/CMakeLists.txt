assetc_library(import_sheet
    SOURCES art_rule.cpp descriptor.cpp find_shapes.cpp grid.cpp import_image.cpp json_atlas.cpp libgdx_atlas.cpp
            picture.cpp restore_frame.cpp starling_atlas.cpp
    PUBLIC assetc_import_image
    PRIVATE assetc_import_aseprite assetc_import_text fmt::fmt)
