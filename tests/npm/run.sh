#!/usr/bin/env bash
# run.sh NATIVE_ASSETC [NODE TEST ARGS]
# Installs the tarball that tools/npm/pack.sh wrote outside the checkout, and uses it as a project would.
set -euo pipefail
source=$(cd "$(dirname "$0")/../.." && pwd)
native=$(realpath "$1")
shift

project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cd "$project"
echo '{"private": true, "type": "module"}' >package.json
npm install --offline --no-audit --no-fund "$source"/build/web/assetc-*.tgz
ln -s "$source"/node_modules/{@types,pixi.js,vite} node_modules

PROJECT=$project NATIVE=$native CHROMIUM=$(command -v "${CHROMIUM:-chromium}") node "$@" "$source/tests/npm/all.js"
