assetc_tests(cook
    SOURCES geometry_test.cpp names_test.cpp place_test.cpp stream_test.cpp
    PRIVATE assetc_cook assetc_write assetrt::format)
