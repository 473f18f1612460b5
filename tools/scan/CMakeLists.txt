assetc_library(scan
    SOURCES scan.cpp source_tree.cpp
    PUBLIC assetc_settings assetc_system
    PRIVATE assetc_import_formats assetc_output)
