# Compiles assetc and its libraries for Node.js. Unlike a game, it has threads, exceptions and vector instructions.

cmake_path(SET node_libraries NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../build/node-libraries/prefix)
set(ASSETC_WEB_LIBRARIES ${node_libraries} CACHE PATH "Libraries built for WebAssembly")
include(${CMAKE_CURRENT_LIST_DIR}/../web/toolchain.cmake)

set(CMAKE_C_FLAGS_INIT "-pthread -fwasm-exceptions -sSUPPORT_LONGJMP=wasm -msimd128 -msse2")
set(CMAKE_CXX_FLAGS_INIT ${CMAKE_C_FLAGS_INIT})
# With no level, CMake's trial programs would have Emscripten build a second, checked set of system libraries.
string(APPEND CMAKE_EXE_LINKER_FLAGS_INIT " -O1")
