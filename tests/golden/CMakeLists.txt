# The frozen schemas, in the binary form that the tests walk packs with.
set(frozen ${CMAKE_CURRENT_SOURCE_DIR}/1.0/schemas)
add_custom_command(
    OUTPUT pack.bfbs scene.bfbs
    COMMAND flatbuffers::flatc --binary --schema ${frozen}/pack.fbs ${frozen}/scene.fbs
    DEPENDS ${frozen}/pack.fbs ${frozen}/scene.fbs ${frozen}/tiles.fbs ${frozen}/values.fbs
    COMMENT "Compiling the schemas of format 1.0"
    VERBATIM)

file(GLOB schemas CONFIGURE_DEPENDS ${assetc_SOURCE_DIR}/schemas/*.fbs)
add_custom_command(
    OUTPUT today/pack.bfbs today/scene.bfbs
    COMMAND flatbuffers::flatc --binary --schema -o today ${assetc_SOURCE_DIR}/schemas/pack.fbs
            ${assetc_SOURCE_DIR}/schemas/scene.fbs
    DEPENDS ${schemas}
    COMMENT "Compiling today's schemas"
    VERBATIM)

assetc_tests(golden
    SOURCES art_test.cpp format_test.cpp golden.cpp later_minor.cpp reflect.cpp scenes_test.cpp
            second_format_test.cpp snapshot_test.cpp tiles_test.cpp pack.bfbs scene.bfbs today/pack.bfbs today/scene.bfbs
    PRIVATE assetc_blocks assetrt::format assetrt::text PkgConfig::stb PkgConfig::zstd)
add_dependencies(golden_tests assetc)

# These run flatc, which is the host's.
if(NOT CMAKE_CROSSCOMPILING)
    target_sources(golden_tests PRIVATE schema_test.cpp)
    target_compile_definitions(golden_tests PRIVATE FLATC="$<TARGET_FILE:flatbuffers::flatc>")
endif()
