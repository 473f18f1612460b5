# Builds the libraries for Windows from the Debian sources unpacked in SOURCES, and installs them.
cmake_minimum_required(VERSION 3.25)
project(windows_libraries C CXX)

include(../../cross/Libraries.cmake)
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-ipa-ra>)  # cmake/Targets.cmake says why.
include(../../cross/compiler_libraries.cmake)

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
