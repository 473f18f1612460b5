assetc_tests(cook
    SOURCES geometry_test.cpp lanes_test.cpp names_test.cpp place_test.cpp stream_test.cpp
    PRIVATE assetc_cook assetc_import_image assetc_write assetrt::format)
