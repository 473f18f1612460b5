# The one private part of the runtime that the tools share.
assetrt_library(format
    SOURCES bitmap_reader.cpp cell.cpp mask_reader.cpp unfilter.cpp
    SMALL asset_table.cpp format.cpp page.cpp
    PUBLIC assetrt::core $<BUILD_INTERFACE:apak_format>
    PRIVATE PkgConfig::xxhash)
