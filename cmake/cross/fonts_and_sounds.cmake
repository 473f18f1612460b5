# The libraries with which assetc reads fonts and sounds.

set(unwanted BROTLI BZIP2 HARFBUZZ PNG ZLIB)
list(TRANSFORM unwanted REPLACE .+ -DFT_DISABLE_\\0=ON)
build(freetype ${unwanted})
compile(harfbuzz HEADERS harfbuzz/src/hb*.h SOURCES harfbuzz/src/harfbuzz.cc PACKAGE harfbuzz)
target_compile_options(harfbuzz PRIVATE -O1 -fno-exceptions $<$<PLATFORM_ID:Windows>:-Wa,-mbig-obj>)

# On Unix, ogg's configuration writes this header. The installed one serves, as it only names the standard integers.
file(COPY /usr/include/ogg/config_types.h DESTINATION ${SOURCES}/libogg/include/ogg)
compile(ogg SOURCES libogg/src/*.c INCLUDE libogg/include PACKAGE ogg)
install(DIRECTORY ${SOURCES}/libogg/include/ogg ${SOURCES}/libvorbis/include/vorbis TYPE INCLUDE)
compile(vorbis SOURCES libvorbis/lib/*.c EXCEPT "/(barkmel|psytune|tone).c$"
    INCLUDE libvorbis/include libvorbis/lib libogg/include PACKAGE vorbis REQUIRES ogg)
describe(vorbisenc vorbis)
describe(vorbisfile vorbis)

compile(opus HEADERS opus/include/*.h SOURCES opus/src/*.c opus/celt/*.c opus/silk/*.c opus/silk/float/*.c
    EXCEPT "_(compare|demo).c$" INCLUDE opus/include opus/celt opus/silk opus/silk/float PACKAGE opus)
target_compile_definitions(opus PRIVATE OPUS_BUILD VAR_ARRAYS HAVE_LRINT HAVE_LRINTF PACKAGE_VERSION="1.3.1")
set(opus_headers libogg/include opus/include opusfile/include)
compile(opusfile HEADERS opusfile/include/*.h
    SOURCES opusfile/src/info.c opusfile/src/internal.c opusfile/src/opusfile.c opusfile/src/stream.c
    INCLUDE ${opus_headers} PACKAGE opusfile REQUIRES "opus ogg")
compile(opusenc HEADERS libopusenc/include/*.h SOURCES libopusenc/src/*.c INCLUDE libopusenc/include opus/include
    PACKAGE libopusenc REQUIRES opus)
target_compile_definitions(opusenc PRIVATE
    OUTSIDE_SPEEX FLOATING_POINT RANDOM_PREFIX=libopusenc PACKAGE_NAME="libopusenc" PACKAGE_VERSION="0.2.1")

build(flac -DBUILD_CXXLIBS=OFF -DBUILD_PROGRAMS=OFF -DBUILD_EXAMPLES=OFF -DBUILD_TESTING=OFF -DBUILD_DOCS=OFF
    -DINSTALL_MANPAGES=OFF -DWITH_OGG=OFF -DWITH_ASM=OFF -DWITH_STACK_PROTECTOR=OFF -DWITH_FORTIFY_SOURCE=OFF)
describe(flac FLAC FLAG -DFLAC__NO_DLL)
if(EMSCRIPTEN)
    # It uses CheckTypeSize without including it, and its messages name its source files.
    build(mpg123/ports/cmake -DBUILD_LIBOUT123=OFF -DBUILD_PROGRAMS=OFF
        -DCMAKE_PROJECT_INCLUDE=${EMSCRIPTEN_ROOT_PATH}/cmake/Modules/CheckTypeSize.cmake
        "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG -w -ffile-prefix-map=${SOURCES}/=")
    describe(libmpg123 mpg123)
else()
    build(mpg123/ports/cmake -DBUILD_LIBOUT123=OFF -DBUILD_PROGRAMS=OFF)
    describe(libmpg123 mpg123 LINK -lshlwapi)
endif()
build(libsamplerate -DBUILD_TESTING=OFF -DLIBSAMPLERATE_EXAMPLES=OFF)
