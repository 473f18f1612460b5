assetc_program(assetplay
    SOURCES browser.cpp describe.cpp label.cpp main.cpp options.cpp stage.cpp tell.cpp viewer.cpp
    PRIVATE assetrt::app assetc_import_image assetc_output CLI11::CLI11 fmt::fmt PkgConfig::stb)
target_compile_definitions(assetplay PRIVATE ASSETC_VERSION="${PROJECT_VERSION}")
