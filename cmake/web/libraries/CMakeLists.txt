# Builds the runtime's libraries for WebAssembly from the Debian sources unpacked in SOURCES, and installs them.
cmake_minimum_required(VERSION 3.25)
project(web_libraries C)

include(../../cross/Libraries.cmake)

# A browser has to download the code, so zstd keeps only the decoders that packs need.
compile(zstd HEADERS libzstd/lib/zstd.h libzstd/lib/zstd_errors.h
    SOURCES libzstd/lib/common/*.c libzstd/lib/decompress/*.c EXCEPT "/(pool|threading).c$")
target_compile_definitions(zstd PRIVATE
    ZSTD_DISABLE_ASM ZSTD_NO_INLINE HUF_FORCE_DECOMPRESS_X1 ZSTD_FORCE_DECOMPRESS_SEQUENCES_SHORT)
compile(xxhash HEADERS xxhash/xxhash.h SOURCES xxhash/xxhash.c)

# Libraries that are only headers are the same on every system, so the installed ones serve.
install(DIRECTORY /usr/include/flatbuffers /usr/include/stb /usr/include/tl TYPE INCLUDE)
install(DIRECTORY /usr/share/cmake/tl-expected DESTINATION share/cmake)
install(FILES ../../cross/FlatBuffersConfig.cmake DESTINATION share/cmake/flatbuffers)
