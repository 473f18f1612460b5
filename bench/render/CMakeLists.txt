find_package(SFML 2 CONFIG QUIET COMPONENTS graphics)
if(NOT SFML_FOUND OR NOT ASSETC_GRAPHICS)
    return()
endif()
assetc_program(bench_render
    SOURCES main.cpp peers.cpp
    PRIVATE assetrt::app assetc_import_image assetc_system SDL2::SDL2 sfml-graphics)
add_dependencies(bench_render assetc)
