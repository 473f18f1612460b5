assetc_program(assetplay
    SOURCES browser.cpp describe.cpp label.cpp main.cpp options.cpp stage.cpp tell.cpp viewer.cpp
    PRIVATE assetrt::app assetrt::text assetc_import_image assetc_model assetc_output
            CLI11::CLI11 fmt::fmt PkgConfig::stb)
target_compile_definitions(assetplay PRIVATE ASSETC_VERSION="${PROJECT_VERSION}")
if(ASSETC_AUDIO)
    target_sources(assetplay PRIVATE speaker.cpp)
    target_link_libraries(assetplay PRIVATE assetrt::audio)
else()
    target_sources(assetplay PRIVATE speaker_absent.cpp)
endif()
