include(GoogleTest)

assetc_subdirectories(
    support
    runtime/core runtime/pack runtime/collision runtime/tiles runtime/scene
    model import/context import/text import/image import/sheet import/aseprite import/xml import/tiled import/ldtk
    cook build inspect assetc install)
if(ASSETC_GRAPHICS)
    assetc_subdirectories(runtime/gl runtime/app assetplay examples levels)
endif()
