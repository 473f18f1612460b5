add_library(fuzz_targets STATIC binary_seeds.cpp play_pack.cpp reseal.cpp targets.cpp)
target_include_directories(fuzz_targets PRIVATE ${assetc_SOURCE_DIR}/runtime)
target_link_libraries(fuzz_targets
    PUBLIC test_support
    PRIVATE assetrt::format assetc_build assetc_import_sheet assetc_sound assetc_write assetrt::text
            PkgConfig::deflate PkgConfig::sounds PkgConfig::zstd)
assetc_compile_options(fuzz_targets)
if(CMAKE_BUILD_TYPE STREQUAL Release)
    assetc_do_not_optimise(fuzz_targets)
endif()

assetc_tests(fuzz SOURCES replay_test.cpp PRIVATE fuzz_targets)

if(CMAKE_CXX_FLAGS_DEBUG MATCHES fuzzer-no-link)
    assetc_program(fuzz SOURCES main.cpp PRIVATE fuzz_targets)
    target_link_options(fuzz PRIVATE -fsanitize=fuzzer)
endif()
