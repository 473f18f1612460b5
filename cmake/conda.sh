#!/usr/bin/env bash
# Fills a folder with conda-forge's current compiler and libraries, for the `conda` preset.
set -euo pipefail
prefix=$1

command -v micromamba >/dev/null || {
    echo "This needs micromamba on PATH." >&2
    exit 1
}
[[ -d $prefix/conda-meta ]] || micromamba create -q -y -p "$prefix" -c conda-forge \
    gxx_linux-64 sysroot_linux-64=2.34 cli11 cpp-expected flatbuffers fmt gtest libdeflate libjpeg-turbo libutf8proc libwebp \
    nlohmann_json pugixml rapidjson sdl2 tomlplusplus xxhash zstd \
    freetype harfbuzz libflac libopusenc libsamplerate libvorbis mpg123 opusfile sdl2_mixer

# It lacks these. Links to the system's keep the rest of /usr out of that compiler's search.
ln -sf /usr/include/{stb,squish.h,astcenc.h} "$prefix/include/"
ln -sf /usr/lib/x86_64-linux-gnu/lib{squish,astcenc}.so* "$prefix/lib/"
