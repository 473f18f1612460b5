assetc_tests(sheet
    SOURCES aseprite_sheet_test.cpp atlas_test.cpp built_test.cpp pictures_test.cpp samples_test.cpp slicing_test.cpp
    PRIVATE assetc_import_sheet assetrt_pack assetrt_scene PkgConfig::deflate)
add_dependencies(sheet_tests assetc)
