assetc_library(write_values SOURCES write_values.cpp PUBLIC assetc_model apak_format)
assetc_subdirectories(tiles scene)

assetc_library(write_payload
    SOURCES write_font.cpp write_payload.cpp
    PUBLIC assetc_model
    PRIVATE assetc_write_scene assetc_write_tiles assetrt::scene)
assetc_library(write
    SOURCES compress.cpp encode_bitmap.cpp encode_mask.cpp section_stream.cpp write_index.cpp
    PUBLIC assetc_model
    PRIVATE assetc_write_values assetc_cook assetrt::format PkgConfig::xxhash PkgConfig::zstd)
