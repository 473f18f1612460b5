assetc_library(cook
    SOURCES cook_sprite.cpp group.cpp link.cpp mask.cpp max_rects.cpp outline.cpp place.cpp resize.cpp trim.cpp worlds.cpp
    PUBLIC assetc_model assetc_import_context
    PRIVATE assetrt::pack apak_format assetc_stb_exact)
