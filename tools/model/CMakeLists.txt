assetc_library(model
    SOURCES content.cpp diagnostic.cpp hash.cpp names.cpp numbered_runs.cpp real_number.cpp setting.cpp suggest.cpp
            tile_builder.cpp tiles.cpp
    PUBLIC assetrt::core fmt::fmt
    PRIVATE PkgConfig::utf8proc PkgConfig::xxhash)
