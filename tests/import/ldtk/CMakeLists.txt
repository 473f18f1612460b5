assetc_tests(ldtk
    SOURCES ldtk_test.cpp
    PRIVATE assetc_import_ldtk assetc_import_image)
