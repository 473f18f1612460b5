#!/usr/bin/env bash
# What `./dev windows` does, once the packages are installed. docs/platforms.md describes it.
set -euo pipefail
cd "$(dirname "$0")/../.."

here=cmake/windows
libraries=build/windows-libraries
jobs=$(getconf _NPROCESSORS_ONLN)

font_and_sound_packages=(lib{flac,freetype,harfbuzz,mpg123,ogg,opus,opusenc,opusfile,samplerate0,sdl2-mixer,vorbis}-dev)

# Compiles the files that Linux never sees. They need no library but the one in a public header.
check() {
    local headers=build/windows-check
    mkdir -p $headers
    ln -sfn /usr/include/tl $headers/tl
    ln -sfn /usr/include/gtest $headers/gtest
    local flags=(-std=c++20 -O3 -c -o /dev/null -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -Werror
        -Itools -Iruntime -Iruntime/include -Itests -isystem "$headers")
    printf '#include "%s"\n' "$PWD"/tools/system/windows/*.cpp >$headers/system.cpp
    printf '%s\0' $headers/system.cpp $here/*.cpp runtime/pack/*_windows.cpp tests/support/*_windows.cpp |
        xargs -0 -n 1 -P "$jobs" x86_64-w64-mingw32-g++-posix "${flags[@]}"
}

build_libraries() {
    cmake/cross/fetch_sources.sh $libraries/src libdeflate-dev libfmt-dev libgtest-dev libpugixml-dev libsdl2-dev \
        libjpeg62-turbo-dev libsquish-dev libutf8proc-dev libxxhash-dev libzstd-dev "${font_and_sound_packages[@]}"
    cmake/cross/fetch_sources.sh $libraries/src libastcenc-dev libwebp-dev || true
    cmake -S $here/libraries -B $libraries/build -G Ninja --toolchain "$PWD/$here/toolchain.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DSOURCES="$PWD/$libraries/src" -DCMAKE_INSTALL_PREFIX="$PWD/$libraries/prefix" \
        --log-level=WARNING -Wno-dev >/dev/null
    cmake --build $libraries/build --parallel "$jobs" --target install
}

# compile TARGET...
compile() {
    build_libraries
    cmake --preset windows >/dev/null
    cmake --build --preset windows --parallel "$jobs" --target "$@"
    [[ -f $libraries/prefix/lib/libastcenc.a ]] ||
        echo "warning: without the source of libastcenc, this assetc.exe refuses the ASTC formats" >&2
    [[ -f $libraries/prefix/lib/libwebp.a ]] ||
        echo "warning: without the source of libwebp, this assetc.exe refuses WebP images" >&2
}

# Wine gets a prefix of its own, and one server for the whole run. It reads names as UTF-8 only in such a locale.
start_wine() {
    export WINEPREFIX=$PWD/build/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
    export LC_ALL=C.UTF-8
    mkdir -p "$WINEPREFIX"
    wineserver --kill 2>/dev/null || true
    wineserver --persistent
    trap 'wineserver --kill || true' EXIT
    # The services that this starts would otherwise hold the first test's output open.
    wine wineboot --init &>/dev/null
}

package() {
    local bin=build/windows/bin name=assetc-windows-x64
    local staged=build/windows/package/$name
    wine $bin/assetc.exe build content --no-cache -o $bin/content.apak
    rm -rf $staged build/windows/$name.zip
    mkdir -p $staged/licenses
    cp -r $bin/{assetc,assetplay,platformer}.exe $bin/content.apak docs schemas README.md LICENSE $staged
    cp $bin/assetrt.dll runtime/include/assetrt/assetrt.h runtime/bindings/*/assetrt{.lua,.py,_raylib.h} $staged
    rm $staged/schemas/CMakeLists.txt
    printf '@"%%~dp0platformer.exe" "%%~dp0content.apak"\r\n' >$staged/play-demo.cmd
    # These are linked into the programs.
    local package
    for package in lib{astcenc,cli11,deflate,expected,flatbuffers,fmt,pugixml,sdl2,squish,stb,tomlplusplus}-dev \
        lib{jpeg62-turbo,utf8proc,webp,xxhash,zstd}-dev mingw-w64-common rapidjson-dev "${font_and_sound_packages[@]}"; do
        cp "/usr/share/doc/$package/copyright" "$staged/licenses/${package%-dev}.txt"
    done
    (cd build/windows/package && cmake -E tar cf ../$name.zip --format=zip $name)
    echo "build/windows/$name.zip"
}

command=${1:-build}
(($#)) && shift
case $command in
check) check ;;
build)
    compile assetc assetplay assetrt_c platformer
    start_wine
    package
    ;;
test)
    compile all
    exec xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -noreset' $here/build.sh test-here "$@"
    ;;
test-here)
    start_wine
    # Wine's desktop starts with the first window. If that were a test's, it would hold the test's output open.
    wine start /min notepad &>/dev/null
    ctest --preset windows --parallel "$jobs" "$@"
    ;;
*)
    echo "usage: ./dev windows [test [CTEST ARGS] | check]" >&2
    exit 2
    ;;
esac
