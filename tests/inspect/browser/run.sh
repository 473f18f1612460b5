# Installs the engines under the build folder, and runs the tests of this folder in headless Chromium.
source "$SOURCE/tests/install/scratch.sh"
need "${CHROMIUM:=chromium}"
need npm

tests=$SOURCE/tests/inspect/browser
packages=$BUILD/browser
if ! cmp -s "$tests/package-lock.json" "$packages/installed.json"; then
    mkdir -p "$packages"
    cp "$tests"/package{,-lock}.json "$packages"
    npm ci --prefix "$packages" --ignore-scripts --no-audit --no-fund
    cp "$tests/package-lock.json" "$packages/installed.json"
fi

CHROMIUM=$(command -v "$CHROMIUM") PACKAGES=$packages ASSETC=$BUILD/bin/assetc node "$tests/all.js"
