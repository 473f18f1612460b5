set(exceptions $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fexceptions>)
if(WIN32)
    set(file_system file_system_windows.cpp)
    # The macros of <windows.h> must not reach the other files.
    set_source_files_properties(${file_system} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
elseif(EMSCRIPTEN AND ASSETC_TOOLS)
    set(file_system file_system_node.cpp)
    list(APPEND exceptions -fwasm-exceptions)  # Or Emscripten would take its other kind.
else()
    set(file_system file_system_posix.cpp)
endif()

set_source_files_properties(try_thread.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "${exceptions}")

assetrt_library(pack
    SOURCES build_pages.cpp pack.cpp read_masks.cpp
    SMALL column.cpp ${file_system} fresh_memory.cpp mount.cpp pack_file.cpp pack_watcher.cpp preloader.cpp read_art.cpp
          read_atlas.cpp read_blobs.cpp read_index.cpp read_section.cpp read_sounds.cpp
          read_values.cpp share_work.cpp tooling.cpp try_thread.cpp
          verify.cpp v1/convert.cpp
    PUBLIC assetrt::core
    PRIVATE assetrt::format PkgConfig::zstd Threads::Threads)
