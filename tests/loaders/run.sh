#!/usr/bin/env bash
# run.sh BUILD NAME...: tests the C API from pygame, love, raylib, c, rust or csharp.
# RAYLIB_FLAGS replaces what pkg-config says of raylib, and RAYLIB_RUNNER is a command to start its programs through.
set -euo pipefail
cd "$(dirname "$0")/../.."
BUILD=$(realpath "$1")
export BUILD LD_LIBRARY_PATH=$BUILD/lib PYTHONPATH=$PWD/runtime/bindings/pygame PYTHONDONTWRITEBYTECODE=1
export ALSOFT_DRIVERS=null SDL_AUDIODRIVER=dummy PYGAME_HIDE_SUPPORT_PROMPT=1

# Debian's Python is the one that has Debian's pygame. PYTHON names another.
python_test() {
    xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -noreset' "${PYTHON:-/usr/bin/python3}" "$@" -v
}

for name in "${@:2}"; do
    case $name in
    pygame | love | raylib) python_test tests/loaders/examples_test.py "${name^}" ;;
    *) python_test tests/loaders/languages_test.py "${name^}" ;;
    esac
    [[ $name != pygame ]] || python_test tests/loaders/python_test.py
done
