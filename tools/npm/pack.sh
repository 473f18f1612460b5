#!/usr/bin/env bash
# Builds the npm package, and writes it as build/web/assetc-VERSION.tgz. `./dev web` runs it.
set -euo pipefail
cd "$(dirname "$0")/../.."

compiled=build/npm/compiled
staged=build/npm/package

add_compiler() {
    cmake/node/build.sh >&2
    cp -r $compiled/tools/npm/src/compiler $staged
    rm $staged/compiler/*.d.cts
    cp build/node/bin/assetc.{cjs,wasm} $staged/compiler
}

add_runtime() {
    cp -r $compiled/runtime/bindings/js $staged/runtime
}

add_vite_plugin() {
    cp -r $compiled/tools/npm/src/vite $staged
    cp tools/npm/src/vite/client.d.ts $staged/vite
}

# These are linked into the WebAssembly.
add_licences() {
    local package emscripten=(build/emscripten/lib/emscripten-*/)
    mkdir $staged/licenses
    for package in lib{cli11,deflate,expected,flac,flatbuffers,fmt,freetype,harfbuzz,jpeg62-turbo,mpg123,ogg,opus}-dev \
        lib{opusenc,opusfile,pugixml,samplerate0,squish,stb,tomlplusplus,utf8proc,vorbis,xxhash,zstd}-dev \
        lib{astcenc,webp}-dev rapidjson-dev; do
        cp "/usr/share/doc/$package/copyright" "$staged/licenses/${package%-dev}.txt"
    done
    # Debian's notices refer to these, and do not quote them.
    cp /usr/share/common-licenses/{Apache-2.0,LGPL-2.1} $staged/licenses
    cp "${emscripten[0]}LICENSE" $staged/licenses/emscripten.txt
    cp "${emscripten[0]}system/lib/libc/musl/COPYRIGHT" $staged/licenses/musl.txt
    cp "${emscripten[0]}system/lib/libcxx/LICENSE.TXT" $staged/licenses/llvm.txt
    cp "${emscripten[0]}system/lib/mimalloc/LICENSE" $staged/licenses/mimalloc.txt
}

add_description() {
    cp -r tools/npm/{package.json,README.md} LICENSE docs $staged
    mkdir $staged/schemas
    cp schemas/*.json $staged/schemas
    (cd $staged && npm pkg delete devDependencies &&
        npm pkg set version="$(sed -n 's/^project(assetc VERSION \([0-9.]*\).*/\1/p' "$OLDPWD/CMakeLists.txt")")
}

rm -rf $compiled $staged build/web/assetc-*.tgz
mkdir -p $staged build/web
cmake/web/javascript.sh >&2 # It compiles all of the TypeScript.

add_compiler
add_runtime
add_vite_plugin
add_licences
add_description
echo "build/web/$(npm pack --silent --pack-destination build/web ./$staged)"
