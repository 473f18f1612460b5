# Installs the engines under the build folder, and runs a script of tests in headless browsers.
source "$SOURCE/tests/install/scratch.sh"
need "${CHROMIUM:=chromium}"
[[ $1 != report/* ]] || need "${FIREFOX:=firefox-esr}"
need npm

tests=$SOURCE/tests/inspect/browser
packages=$BUILD/browser
mkdir -p "$packages"
exec 9>"$packages/lock" # Two of these may start at once.
flock 9
if ! cmp -s "$tests/package-lock.json" "$packages/installed.json"; then
    cp "$tests"/package{,-lock}.json "$packages"
    npm ci --prefix "$packages" --ignore-scripts --no-audit --no-fund
    cp "$tests/package-lock.json" "$packages/installed.json"
fi
flock --unlock 9

CHROMIUM=$(command -v "$CHROMIUM") FIREFOX=$(command -v "${FIREFOX:-}" || true) PACKAGES=$packages ASSETC=$BUILD/bin/assetc \
    node "$tests/$1"
