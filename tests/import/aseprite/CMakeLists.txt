assetc_tests(aseprite
    SOURCES damaged_test.cpp drawing_test.cpp metadata_test.cpp
    PRIVATE assetc_import_aseprite PkgConfig::deflate)
