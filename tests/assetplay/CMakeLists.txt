assetc_tests(assetplay SOURCES assetplay_test.cpp PRIVATE test_painter)
add_dependencies(assetplay_tests assetc assetplay)
