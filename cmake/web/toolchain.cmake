# Compiles to WebAssembly, with the Emscripten that emscripten.sh installs.

cmake_path(SET assetc_build_folder NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../build)
set(ASSETC_WEB_LIBRARIES ${assetc_build_folder}/web-libraries/prefix CACHE PATH "Libraries built for WebAssembly")
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ASSETC_WEB_LIBRARIES)

file(REAL_PATH ${assetc_build_folder}/emscripten/lib/emscripten-4.0.9 EMSCRIPTEN_ROOT_PATH)
if(NOT EXISTS ${EMSCRIPTEN_ROOT_PATH})
    message(FATAL_ERROR "Emscripten is not installed. Run assetc's `./dev web setup` first.")
endif()
include(${EMSCRIPTEN_ROOT_PATH}/cmake/Modules/Platform/Emscripten.cmake)

# It asks for Binaryen 123, and works with the 121 that conda-forge has.
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wno-version-check)

list(PREPEND CMAKE_FIND_ROOT_PATH ${ASSETC_WEB_LIBRARIES})
set(ENV{PKG_CONFIG_PATH} ${ASSETC_WEB_LIBRARIES}/lib/pkgconfig)
