assetc_tests(import_tiled
    SOURCES cells_test.cpp objects_test.cpp project_test.cpp scenes_test.cpp
    PRIVATE assetc_import_tiled assetc_import_image PkgConfig::deflate PkgConfig::zstd)
