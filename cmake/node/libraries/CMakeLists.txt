# Builds the compiler's libraries for Node.js from the Debian sources unpacked in SOURCES, and installs them.
cmake_minimum_required(VERSION 3.25)
project(node_libraries C CXX)

include(../../cross/Libraries.cmake)
include(../../cross/compiler_libraries.cmake)

if(TARGET webp)
    # It then takes its SSE2 paths, as on x86-64.
    target_compile_definitions(webp PRIVATE EMSCRIPTEN)
endif()
