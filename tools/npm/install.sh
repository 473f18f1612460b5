#!/usr/bin/env bash
# Installs what package-lock.json lists into build/npm. A link at the top lets all of the project's JavaScript find it.
set -euo pipefail
cd "$(dirname "$0")/../.."

if ! cmp -s tools/npm/package-lock.json build/npm/installed.json; then
    mkdir -p build/npm
    cp tools/npm/package{,-lock}.json build/npm
    npm ci --prefix build/npm --ignore-scripts --no-audit --no-fund >&2
    cp tools/npm/package-lock.json build/npm/installed.json
fi
ln -sfn build/npm/node_modules node_modules
