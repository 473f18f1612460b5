# The libraries that assetc links, for Windows and for Node.js.

compile(zstd HEADERS libzstd/lib/zstd.h libzstd/lib/zstd_errors.h
    SOURCES libzstd/lib/common/*.c libzstd/lib/compress/*.c libzstd/lib/decompress/*.c)
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM)
compile(deflate HEADERS libdeflate/libdeflate.h SOURCES libdeflate/lib/*.c libdeflate/lib/x86/*.c INCLUDE libdeflate)
compile(xxhash HEADERS xxhash/xxhash.h SOURCES xxhash/xxhash.c)
compile(utf8proc HEADERS utf8proc/utf8proc.h SOURCES utf8proc/utf8proc.c FLAG -DUTF8PROC_STATIC)

# Like Debian's build, this one leaves SSE off: its reciprocals are estimates, which differ between processors.
compile(squish HEADERS libsquish/squish.h SOURCES libsquish/*.cpp INCLUDE libsquish)

if(EXISTS ${SOURCES}/libwebp)
    compile(webp SOURCES libwebp/src/dec/*.c libwebp/src/dsp/*.c libwebp/src/enc/*.c libwebp/src/utils/*.c
        libwebp/sharpyuv/*.c INCLUDE libwebp)
    compile(webpdemux SOURCES libwebp/src/demux/*.c INCLUDE libwebp)
    install(DIRECTORY ${SOURCES}/libwebp/src/webp TYPE INCLUDE)
endif()

if(EXISTS ${SOURCES}/astc-encoder)
    compile(astcenc HEADERS astc-encoder/Source/astcenc.h SOURCES astc-encoder/Source/astcenc_*.cpp)
    # The "dynamic" library differs only in having C linkage, as Debian's does.
    target_compile_definitions(astcenc PRIVATE ASTCENC_DYNAMIC_LIBRARY ASTCENC_SSE=$<IF:$<PLATFORM_ID:Windows>,20,0>)
endif()

# The plain C gives the same pixels as the assembly, and needs no assembler.
build(libjpeg-turbo -DENABLE_SHARED=OFF -DWITH_SIMD=OFF -DWITH_TURBOJPEG=OFF)

include(${CMAKE_CURRENT_LIST_DIR}/fonts_and_sounds.cmake)

add_subdirectory(${SOURCES}/pugixml pugixml)
set(FMT_INSTALL ON)
add_subdirectory(${SOURCES}/fmtlib fmt)

# Libraries that are only headers are the same on every system, so the installed ones serve.
install(DIRECTORY /usr/include/CLI /usr/include/flatbuffers /usr/include/nlohmann /usr/include/stb /usr/include/tl
    /usr/include/rapidjson /usr/include/toml++ TYPE INCLUDE)
install(DIRECTORY /usr/share/cmake/CLI11 /usr/share/cmake/nlohmann_json /usr/share/cmake/tl-expected
    DESTINATION share/cmake)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/FlatBuffersConfig.cmake DESTINATION share/cmake/flatbuffers)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/tomlplusplusConfig.cmake DESTINATION share/cmake/tomlplusplus)
