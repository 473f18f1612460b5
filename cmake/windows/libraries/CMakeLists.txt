# Builds the libraries for Windows from the Debian sources unpacked in SOURCES, and installs them.
cmake_minimum_required(VERSION 3.25)
project(windows_libraries C CXX)

set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)  # Variables set here override the libraries' options.
set(CMAKE_INSTALL_MESSAGE NEVER)
set(BUILD_SHARED_LIBS OFF)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
add_compile_options(-w -ffp-contract=off)

# compile(<name> HEADERS <file>... SOURCES <glob>... [FLAG <flag>]) installs lib<name>.a and its pkg-config
# file. The flag is for the library and its users.
function(compile name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" FLAG "HEADERS;SOURCES")
    list(TRANSFORM arg_HEADERS PREPEND ${SOURCES}/)
    list(TRANSFORM arg_SOURCES PREPEND ${SOURCES}/)
    file(GLOB sources ${arg_SOURCES})
    add_library(${name} STATIC ${sources})
    target_compile_options(${name} PRIVATE ${arg_FLAG})
    install(TARGETS ${name})
    install(FILES ${arg_HEADERS} TYPE INCLUDE)
    file(CONFIGURE OUTPUT lib${name}.pc @ONLY CONTENT [[
Name: @name@
Description: @name@ for Windows
Version: 0
Libs: -L${pcfiledir}/.. -l@name@
Cflags: -I${pcfiledir}/../../include @arg_FLAG@
]])
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/lib${name}.pc DESTINATION lib/pkgconfig)
endfunction()

compile(zstd HEADERS libzstd/lib/zstd.h libzstd/lib/zstd_errors.h
    SOURCES libzstd/lib/common/*.c libzstd/lib/compress/*.c libzstd/lib/decompress/*.c)
target_compile_definitions(zstd PRIVATE ZSTD_DISABLE_ASM)
compile(deflate HEADERS libdeflate/libdeflate.h SOURCES libdeflate/lib/*.c libdeflate/lib/x86/*.c)
target_include_directories(deflate PRIVATE ${SOURCES}/libdeflate)
compile(xxhash HEADERS xxhash/xxhash.h SOURCES xxhash/xxhash.c)
compile(utf8proc HEADERS utf8proc/utf8proc.h SOURCES utf8proc/utf8proc.c FLAG -DUTF8PROC_STATIC)

# Like Debian's build, this one leaves SSE off: its reciprocals are estimates, which differ between processors.
compile(squish HEADERS libsquish/squish.h SOURCES libsquish/*.cpp)
target_include_directories(squish PRIVATE ${SOURCES}/libsquish)

if(EXISTS ${SOURCES}/libwebp)
    compile(webp SOURCES libwebp/src/dec/*.c libwebp/src/dsp/*.c libwebp/src/utils/*.c)
    compile(webpdemux SOURCES libwebp/src/demux/*.c)
    foreach(library webp webpdemux)
        target_include_directories(${library} PRIVATE ${SOURCES}/libwebp)
    endforeach()
    install(DIRECTORY ${SOURCES}/libwebp/src/webp TYPE INCLUDE)
endif()

if(EXISTS ${SOURCES}/astc-encoder)
    compile(astcenc HEADERS astc-encoder/Source/astcenc.h SOURCES astc-encoder/Source/astcenc_*.cpp)
    # The "dynamic" library differs only in having C linkage, as Debian's does.
    target_compile_definitions(astcenc PRIVATE ASTCENC_DYNAMIC_LIBRARY ASTCENC_SSE=20)
endif()

# Its build cannot be a subdirectory. The plain C gives the same pixels as the assembly, and needs no assembler.
include(ExternalProject)
ExternalProject_Add(jpeg SOURCE_DIR ${SOURCES}/libjpeg-turbo
    CMAKE_ARGS --toolchain ${CMAKE_TOOLCHAIN_FILE} -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX=${CMAKE_INSTALL_PREFIX}
        -DCMAKE_INSTALL_MESSAGE=NEVER -DENABLE_SHARED=OFF -DWITH_SIMD=OFF -DWITH_TURBOJPEG=OFF)

add_subdirectory(${SOURCES}/pugixml pugixml)
set(FMT_INSTALL ON)
add_subdirectory(${SOURCES}/fmtlib fmt)

# From here on, speed matters less than the time to compile.
set(CMAKE_C_FLAGS_RELEASE "-O1 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O0")
set(BUILD_GMOCK OFF)
add_subdirectory(${SOURCES}/googletest googletest)

# The runtime needs a window, OpenGL, input and gamepads.
foreach(part SHARED TEST AUDIO RENDER POWER SENSOR LOCALE MISC OPENGLES VULKAN DIRECTX WASAPI CCACHE)
    set(SDL_${part} OFF CACHE BOOL "")
endforeach()
set(SDL2_DISABLE_INSTALL OFF CACHE BOOL "")
add_subdirectory(${SOURCES}/libsdl2 sdl2)

# Libraries that are only headers are the same on every system, so the installed ones serve.
install(DIRECTORY /usr/include/CLI /usr/include/flatbuffers /usr/include/nlohmann /usr/include/stb /usr/include/tl
    /usr/include/rapidjson /usr/include/toml++ TYPE INCLUDE)
install(DIRECTORY /usr/share/cmake/CLI11 /usr/share/cmake/nlohmann_json /usr/share/cmake/tl-expected
    DESTINATION share/cmake)
install(FILES FlatBuffersConfig.cmake DESTINATION share/cmake/flatbuffers)
install(FILES tomlplusplusConfig.cmake DESTINATION share/cmake/tomlplusplus)
