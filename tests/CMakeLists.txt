include(GoogleTest)

set(test_asan_options detect_leaks=1)
assetc_subdirectories(
    support runtime/collision runtime/tiles runtime/scene
    import/text import/image import/sheet import/aseprite import/xml import/tiled import/ldtk
    cook build inspect install)

if(ASSETC_GRAPHICS)
    # Mesa leaks as it is unloaded, when its frames have no names that a suppression could match.
    set(test_asan_options detect_leaks=0)
    assetc_subdirectories(runtime/gl runtime/app assetplay examples levels)
endif()
