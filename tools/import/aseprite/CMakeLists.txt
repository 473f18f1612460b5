assetc_library(import_aseprite
    SOURCES blend.cpp compose.cpp document.cpp import_aseprite.cpp layer_plan.cpp tag_player.cpp timeline.cpp user_data.cpp
    PUBLIC assetc_import_image
    PRIVATE fmt::fmt)
