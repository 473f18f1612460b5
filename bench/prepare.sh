#!/usr/bin/env bash
# Fills a work folder with the four corpora and the peers from npm. The art is GPL: it stays out of the repository.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1"
cd "$1"

# corpus NAME PACKAGE FOLDER: every PNG below the package's folder with sides of at most 1024.
corpus() {
    [[ -d corpora/$1 ]] && return
    if [[ ! -d packages/$2 ]]; then
        mkdir -p packages
        (cd packages && apt-get download "$2" && dpkg-deb -x "$2"_*.deb "$2" && rm "$2"_*.deb)
    fi
    local target=$PWD/corpora/$1.part/art file width height
    mkdir -p "$target"
    (
        cd "packages/$2/usr/share/games/$3"
        find -L . -name '*.png' -type f -print0 | while IFS= read -r -d '' file; do
            read -r width height < <(od --endian=big -An -tu4 -j16 -N8 "$file")
            if ((width <= 1024 && height <= 1024)); then printf '%s\0' "$file"; fi
        done | xargs -0 cp -L --parents -t "$target"
    )
    mv "corpora/$1.part" "corpora/$1"
}

corpus pingus pingus-data pingus/data/images
corpus creatures supertux-data supertux2/images/creatures
corpus objects supertux-data supertux2/images/objects
corpus wesnoth wesnoth-1.16-data wesnoth/1.16/data/core/images/units
rm -rf packages

# Later versions of the last two need a newer C library than Debian 12 has, or do not load.
[[ -d npm/node_modules/@assetpack/core ]] ||
    npm install --prefix npm --no-audit --no-fund @assetpack/core@1.7.0 \
        free-tex-packer-core@0.3.9 msdf-bmfont-xml@2.7.0 maxrects-packer@2.7.3
cp "$here"/compiler/*.js npm/
