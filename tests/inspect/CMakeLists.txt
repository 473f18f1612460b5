assetc_tests(inspect
    SOURCES cases_test.cpp diff_test.cpp dump_test.cpp export_test.cpp drop_in_test.cpp extract_test.cpp fonts_and_sounds_test.cpp
            ids_test.cpp interface_test.cpp level_export_test.cpp outputs_test.cpp project.cpp
    PRIVATE assetc_export assetc_import_image nlohmann_json::nlohmann_json)
add_dependencies(inspect_tests assetc)
if(ASSETC_GRAPHICS)
    add_dependencies(inspect_tests assetplay)
    target_compile_definitions(inspect_tests PRIVATE HAS_ASSETPLAY)
endif()
target_compile_definitions(inspect_tests PRIVATE CXX_COMPILER="${CMAKE_CXX_COMPILER}")

if(CMAKE_BUILD_TYPE STREQUAL Release AND NOT ASSETC_SANITIZE AND NOT CMAKE_CROSSCOMPILING AND UNIX)
    add_test(NAME inspect.browser COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/browser/run.sh all.js)
    add_test(NAME inspect.report COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/browser/run.sh report/all.js)
    set_tests_properties(inspect.browser inspect.report PROPERTIES
        LABELS integration
        SKIP_RETURN_CODE 77
        ENVIRONMENT "SOURCE=${assetc_SOURCE_DIR};BUILD=${assetc_BINARY_DIR}")
endif()
