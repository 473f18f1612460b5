#!/usr/bin/env bash
# Installs Emscripten from conda-forge into build/, unless it is there. toolchain.cmake then needs no environment.
set -euo pipefail
cd "$(dirname "$0")/../.."

# create FOLDER PACKAGE
create() {
    compgen -G "build/$1/conda-meta/${2/=/-}-*.json" >/dev/null && return
    command -v micromamba >/dev/null || {
        echo "Building for the web needs micromamba on PATH, to install $2: Debian's Emscripten is too old for C++20." >&2
        exit 1
    }
    echo "Installing $2 into build/$1" >&2
    micromamba create -q -y -p "$PWD/build/$1" -c conda-forge "$2" >&2
}

create emscripten emscripten=4.0.9

# The package brings Binaryen 117, with which this Emscripten cannot link optimised programs.
create binaryen binaryen=121
settings=build/emscripten/lib/emscripten-4.0.9/.emscripten
setting="BINARYEN_ROOT = '$(realpath build/binaryen)'"
grep -qxF "$setting" $settings || printf '\n%s\n' "$setting" >>$settings
