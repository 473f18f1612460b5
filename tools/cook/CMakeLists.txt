assetc_library(cook
    SOURCES cook_sprite.cpp group.cpp link.cpp mask.cpp max_rects.cpp numbered_animations.cpp outline.cpp
            payloads.cpp place.cpp relink.cpp resize.cpp trim.cpp worlds.cpp
    PUBLIC assetc_model assetc_import_context
    PRIVATE assetrt::format assetc_stb_exact)
