assetc_program(bench_compiler
    SOURCES corpus.cpp fonts_and_sounds.cpp main.cpp page_loading.cpp peers.cpp process.cpp rebuilds.cpp scale.cpp
    PRIVATE assetc_import_image assetc_system assetrt::text nlohmann_json::nlohmann_json PkgConfig::stb
            PkgConfig::webp)
add_dependencies(bench_compiler assetc)
