if(WIN32)
    set(pack_file pack_file_windows.cpp)
    # The macros of <windows.h> must not reach the other files.
    set_source_files_properties(${pack_file} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    set(pack_file pack_file_posix.cpp)
endif()

set_source_files_properties(try_thread.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fexceptions>)

assetrt_library(pack
    SOURCES bitmap_reader.cpp build_pages.cpp cell.cpp pack.cpp read_masks.cpp unfilter.cpp
    SMALL format.cpp fresh_memory.cpp ${pack_file} pack_watcher.cpp page.cpp preloader.cpp read_assets.cpp
          read_atlas.cpp read_index.cpp read_section.cpp read_values.cpp try_thread.cpp
    PUBLIC assetrt::core
    PRIVATE $<BUILD_INTERFACE:apak_format> PkgConfig::xxhash PkgConfig::zstd Threads::Threads)
