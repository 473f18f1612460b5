assetc_tests(levels
    SOURCES pictures_test.cpp playing_test.cpp
    PRIVATE test_painter assetrt::tiles)
add_dependencies(levels_tests assetc assetplay)
