assetc_library(output
    SOURCES ledger.cpp output_folder.cpp ownership.cpp sealed_file.cpp transaction.cpp
    PUBLIC assetc_model assetc_system
    PRIVATE PkgConfig::deflate)
