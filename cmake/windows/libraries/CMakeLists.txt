# Builds the libraries for Windows from the Debian sources unpacked in SOURCES, and installs them.
cmake_minimum_required(VERSION 3.25)
project(windows_libraries C CXX)

include(../../cross/Libraries.cmake)
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-ipa-ra>)  # cmake/Targets.cmake says why.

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
    target_compile_definitions(astcenc PRIVATE ASTCENC_DYNAMIC_LIBRARY ASTCENC_SSE=20)
endif()

# The plain C gives the same pixels as the assembly, and needs no assembler.
build(libjpeg-turbo -DENABLE_SHARED=OFF -DWITH_SIMD=OFF -DWITH_TURBOJPEG=OFF)

include(fonts_and_sounds.cmake)

add_subdirectory(${SOURCES}/pugixml pugixml)
set(FMT_INSTALL ON)
add_subdirectory(${SOURCES}/fmtlib fmt)

# From here on, speed matters less than the time to compile.
set(CMAKE_C_FLAGS_RELEASE "-O1 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O0")
set(BUILD_GMOCK OFF)
add_subdirectory(${SOURCES}/googletest googletest)

# The runtime needs a window, OpenGL, input, gamepads and sound.
foreach(part SHARED TEST RENDER POWER SENSOR LOCALE MISC OPENGLES VULKAN DIRECTX CCACHE)
    set(SDL_${part} OFF CACHE BOOL "")
endforeach()
set(SDL2_DISABLE_INSTALL OFF CACHE BOOL "")
add_subdirectory(${SOURCES}/libsdl2 sdl2)

# Its own decoders are in the public domain, so a game links nothing under the LGPL. But that for FLAC reads past its
# buffer at a loop's end, so libFLAC takes its place.
compile(SDL2_mixer HEADERS libsdl2-mixer/include/SDL_mixer.h
    SOURCES libsdl2-mixer/src/*.c libsdl2-mixer/src/codecs/*.c
    INCLUDE libsdl2-mixer/include libsdl2-mixer/src libsdl2-mixer/src/codecs flac/include ${opus_headers}
    PACKAGE SDL2_mixer REQUIRES "flac opusfile" VERSION 2.6)
target_compile_definitions(SDL2_mixer PRIVATE
    MUSIC_WAV MUSIC_OGG OGG_USE_STB MUSIC_FLAC_LIBFLAC FLAC__NO_DLL MUSIC_MP3_DRMP3 MUSIC_OPUS OPUSFILE_HEADER=<opusfile.h>)
target_link_libraries(SDL2_mixer PRIVATE SDL2-static)

# Libraries that are only headers are the same on every system, so the installed ones serve.
install(DIRECTORY /usr/include/CLI /usr/include/flatbuffers /usr/include/nlohmann /usr/include/stb /usr/include/tl
    /usr/include/rapidjson /usr/include/toml++ TYPE INCLUDE)
install(DIRECTORY /usr/share/cmake/CLI11 /usr/share/cmake/nlohmann_json /usr/share/cmake/tl-expected
    DESTINATION share/cmake)
install(FILES ../../cross/FlatBuffersConfig.cmake DESTINATION share/cmake/flatbuffers)
install(FILES ../../cross/tomlplusplusConfig.cmake DESTINATION share/cmake/tomlplusplus)
