assetc_program(bench_tiles SOURCES main.cpp PRIVATE assetrt::scene assetc_import_image)
target_compile_definitions(bench_tiles PRIVATE ASSETC_PROGRAM="$<TARGET_FILE:assetc>")
add_dependencies(bench_tiles assetc)
