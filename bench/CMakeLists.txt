include_directories(${assetc_SOURCE_DIR})
assetc_subdirectories(compiler collision scene tiles render)
