add_library(test_support STATIC files.cpp memory_import.cpp)
target_include_directories(test_support PUBLIC ${assetc_SOURCE_DIR}/tests)
target_compile_definitions(test_support PRIVATE
    ASSETC_SOURCE_DIR="${assetc_SOURCE_DIR}" ASSETC_BINARY_DIR="${assetc_BINARY_DIR}")
target_link_libraries(test_support PUBLIC assetc_import_context GTest::gtest)
assetc_compile_options(test_support)
target_compile_options(test_support PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
