assetc_library(write_values SOURCES write_values.cpp PUBLIC assetc_model apak_format)
assetc_subdirectories(tiles scene)
