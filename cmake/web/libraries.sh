#!/usr/bin/env bash
# Installs Emscripten, and builds the runtime's libraries with it into build/web-libraries, for toolchain.cmake.
set -euo pipefail
cd "$(dirname "$0")/../.."

folder=$PWD/build/web-libraries
cmake/web/emscripten.sh
cmake/cross/fetch_sources.sh "$folder/sources" libzstd-dev libxxhash-dev
[[ -f $folder/build/build.ninja ]] ||
    cmake -S cmake/web/libraries -B "$folder/build" -G Ninja --toolchain "$PWD/cmake/web/toolchain.cmake" \
        -DCMAKE_BUILD_TYPE=MinSizeRel -DSOURCES="$folder/sources" -DCMAKE_INSTALL_PREFIX="$folder/prefix"
cmake --build "$folder/build" --target install
