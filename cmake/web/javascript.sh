#!/usr/bin/env bash
# Builds the module for JavaScript, with its WebAssembly, into build/npm/compiled/runtime/bindings/js.
set -euo pipefail
cd "$(dirname "$0")/../.."

cmake/web/libraries.sh >&2
[[ -f build/javascript/build.ninja ]] || cmake --preset javascript >/dev/null
cmake --build --preset javascript

tools/npm/install.sh
node_modules/.bin/tsc --project tools/npm
binaries=build/npm/compiled/runtime/bindings/js/binaries
mkdir -p $binaries
for name in reader whole; do
    encoded=$(gzip -9n <build/javascript/runtime/bindings/js/$name.wasm | base64 -w 0)
    echo "export const binary = '$encoded';" >$binaries/$name.js
done
