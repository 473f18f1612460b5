assetc_program(bench_scene SOURCES main.cpp PRIVATE assetrt::scene assetc_import_image fmt::fmt pugixml::pugixml)
add_dependencies(bench_scene assetc)
