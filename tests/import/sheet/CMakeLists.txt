assetc_tests(sheet
    SOURCES atlas_test.cpp samples_test.cpp slicing_test.cpp
    PRIVATE assetc_import_sheet PkgConfig::deflate)
