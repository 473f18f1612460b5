assetc_library(import_formats
    SOURCES formats.cpp malformed.cpp
    PUBLIC assetc_import_context
    PRIVATE assetc_import_font assetc_sound
            assetc_import_ldtk assetc_import_sheet assetc_import_text assetc_import_tiled assetc_import_xml)
