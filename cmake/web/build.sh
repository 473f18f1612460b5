#!/usr/bin/env bash
# build.sh setup | demo | check | all | test: what `./dev web` does, once the desktop's programs are in build/release.
set -euo pipefail
cd "$(dirname "$0")/../.."

build_pages() {
    [[ -f build/web/build.ninja ]] || cmake --preset web >/dev/null
    cmake --build --preset web --parallel "$(getconf _NPROCESSORS_ONLN)" --target "$@"
}

run_tests() {
    node --test --test-concurrency=1 --test-reporter=spec "$@"
}

cmake/web/libraries.sh >&2
case $1 in
demo)
    build_pages platformer_page
    echo build/web/demo/index.html
    ;;
check)
    build_pages web_probe_page
    cmake/web/javascript.sh
    run_tests tests/web/check.js
    ;;
all | test)
    build_pages platformer_page
    tools/npm/pack.sh
    echo build/web/demo/index.html
    [[ $1 == test ]] || exit 0
    build_pages web_probe_page
    run_tests tests/web/{check,demo,tutorial}.js
    tests/npm/run.sh build/release/bin/assetc --test-reporter=spec
    ;;
esac
