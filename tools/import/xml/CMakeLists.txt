assetc_library(import_xml
    SOURCES animation_xml.cpp frame_sprites.cpp scene_includes.cpp scene_objects.cpp
            scene_text.cpp scene_tiles.cpp scene_xml.cpp vocabulary.cpp xml_values.cpp
    PUBLIC assetc_import_context
    PRIVATE assetc_import_ldtk assetc_import_sheet assetc_import_text assetc_import_tiled)
