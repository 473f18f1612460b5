assetrt_library(pack
    SOURCES bitmap_reader.cpp build_pages.cpp cell.cpp format.cpp pack.cpp pack_file_posix.cpp pack_watcher.cpp
            page.cpp read_assets.cpp read_atlas.cpp read_index.cpp read_masks.cpp read_section.cpp read_values.cpp
    PUBLIC assetrt::core
    PRIVATE $<BUILD_INTERFACE:apak_format> PkgConfig::xxhash PkgConfig::zstd Threads::Threads)
