add_library(test_workspace STATIC workspace.cpp)
target_link_libraries(test_workspace PUBLIC test_support assetc_build assetrt::pack PRIVATE assetc_blocks assetc_import_image)
assetc_compile_options(test_workspace)
assetc_do_not_optimise(test_workspace)
assetc_precompile(test_workspace tests)

assetc_tests(build
    SOURCES atlas_options_test.cpp cache_test.cpp command_line_test.cpp damaged_pack_test.cpp edit_history_test.cpp
            faults_test.cpp large_data_test.cpp limits_test.cpp mount_test.cpp ordinary_files_test.cpp round_trip_test.cpp
            settings_schema_test.cpp shared_tilesets_test.cpp shipping_test.cpp sources_test.cpp systems_test.cpp
            threads_test.cpp update_test.cpp
    PRIVATE test_workspace assetc_blocks assetc_import_image assetc_inspect assetc_write assetrt::format assetrt::scene
            nlohmann_json::nlohmann_json PkgConfig::deflate)
add_dependencies(build_tests assetc)

set(ASSETC_REFERENCE "" CACHE FILEPATH "Another build of assetc, whose packs this one's must equal")
if(ASSETC_REFERENCE)
    add_test(NAME build.same_bytes COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/same_bytes.sh
        ${ASSETC_REFERENCE} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:assetc>)
endif()
