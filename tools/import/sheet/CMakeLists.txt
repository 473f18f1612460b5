assetc_library(import_sheet
    SOURCES art_rule.cpp descriptor.cpp find_shapes.cpp frame_series.cpp grid.cpp import_image.cpp json_atlas.cpp
            libgdx_atlas.cpp nine_patch.cpp picture.cpp plist_atlas.cpp restore_frame.cpp sheet_tags.cpp
            starling_atlas.cpp
    PUBLIC assetc_import_image
    PRIVATE assetc_import_aseprite assetc_import_text fmt::fmt)
