assetrt_library(pack
    SOURCES read_values.cpp
    PUBLIC assetrt::core
    PRIVATE $<BUILD_INTERFACE:apak_format> PkgConfig::zstd)
