assetc_tests(c SOURCES api_test.cpp frame_test.cpp PRIVATE assetrt::c)
add_dependencies(c_tests assetc)
