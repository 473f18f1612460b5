assetc_tests(build
    SOURCES atlas_options_test.cpp cache_test.cpp command_line_test.cpp damaged_pack_test.cpp edit_history_test.cpp
            faults_test.cpp round_trip_test.cpp settings_schema_test.cpp sources_test.cpp workspace.cpp
    PRIVATE assetc_blocks assetc_build assetc_import_image assetrt::pack nlohmann_json::nlohmann_json PkgConfig::deflate)
add_dependencies(build_tests assetc)
