assetc_tests(image
    SOURCES damaged_test.cpp formats_test.cpp png_test.cpp samples_test.cpp
    PRIVATE assetc_import_image PkgConfig::deflate PkgConfig::stb)
