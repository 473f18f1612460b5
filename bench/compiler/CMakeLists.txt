assetc_program(bench_compiler
    SOURCES corpus.cpp fonts_and_sounds.cpp made_up.cpp main.cpp page_loading.cpp peers.cpp process.cpp rebuilds.cpp
            scale.cpp watching.cpp
    PRIVATE assetc_import_image assetc_system assetrt::text nlohmann_json::nlohmann_json PkgConfig::deflate
            PkgConfig::stb PkgConfig::webp)
target_include_directories(bench_compiler PRIVATE ${assetc_SOURCE_DIR}/tests) # For the writer of Aseprite files.
add_dependencies(bench_compiler assetc)
