assetc_tests(levels
    SOURCES movement_test.cpp pictures_test.cpp playing_test.cpp
    PRIVATE test_painter assetrt::tiles)
add_dependencies(levels_tests assetc assetplay)
