# These configure and build other projects, so they run with the release preset only.
if(NOT CMAKE_BUILD_TYPE STREQUAL Release OR ASSETC_SANITIZE OR CMAKE_CROSSCOMPILING OR NOT UNIX)
    return()
endif()

foreach(name c_library find_package fetch_content packages workflow)
    add_test(NAME install.${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh)
    set_tests_properties(install.${name} PROPERTIES
        LABELS integration
        SKIP_RETURN_CODE 77
        ENVIRONMENT "SOURCE=${assetc_SOURCE_DIR};BUILD=${assetc_BINARY_DIR};CXX=${CMAKE_CXX_COMPILER}")
endforeach()
# It compiles the whole compiler.
set_tests_properties(install.fetch_content PROPERTIES COST 1000 PROCESSORS 2 TIMEOUT 1500)
