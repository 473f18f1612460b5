#!/usr/bin/env bash
# Builds assetc as WebAssembly for Node.js, as build/node/bin/assetc.cjs and assetc.wasm. tools/npm/pack.sh runs it.
set -euo pipefail
cd "$(dirname "$0")/../.."

libraries=build/node-libraries
jobs=$(getconf _NPROCESSORS_ONLN)

cmake/web/emscripten.sh

cmake/cross/fetch_sources.sh $libraries/src lib{deflate,fmt,jpeg62-turbo,pugixml,squish,utf8proc,xxhash,zstd}-dev \
    lib{flac,freetype,harfbuzz,mpg123,ogg,opus,opusenc,opusfile,samplerate0,vorbis}-dev
cmake/cross/fetch_sources.sh $libraries/src libastcenc-dev libwebp-dev || true
cmake -S cmake/node/libraries -B $libraries/build -G Ninja --toolchain "$PWD/cmake/node/toolchain.cmake" \
    -DCMAKE_BUILD_TYPE=Release -DSOURCES="$PWD/$libraries/src" -DCMAKE_INSTALL_PREFIX="$PWD/$libraries/prefix" \
    --log-level=WARNING -Wno-dev >/dev/null
cmake --build $libraries/build --parallel "$jobs" --target install

cmake --preset node >/dev/null
cmake --build build/node --parallel "$jobs" --target assetc

[[ -f $libraries/prefix/lib/libastcenc.a ]] ||
    echo "warning: without the source of libastcenc, this npm package refuses the ASTC formats" >&2
[[ -f $libraries/prefix/lib/libwebp.a ]] ||
    echo "warning: without the source of libwebp, this npm package refuses WebP images" >&2
