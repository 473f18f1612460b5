if(EMSCRIPTEN)
    add_subdirectory(web)
    return()
endif()

include(GoogleTest)

set(test_asan_options detect_leaks=1)
assetc_subdirectories(
    support runtime/collision runtime/tiles runtime/scene runtime/c
    import/text import/image import/sheet import/aseprite import/xml import/tiled
    cook build text sound golden fuzz inspect install)

# These draw. Mesa leaks as it is unloaded, when its frames have no names that a suppression could match.
set(test_asan_options detect_leaks=0)
add_subdirectory(import/ldtk)
if(ASSETC_GRAPHICS)
    assetc_subdirectories(runtime/gl runtime/app assetplay examples levels web)
endif()
