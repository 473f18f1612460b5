# The start of each test here. It runs in a new folder outside the checkout, with a space in its path.
# SOURCE and BUILD are the project's folders.
set -euo pipefail
trap 'echo "$0:$LINENO: failed: $BASH_COMMAND" >&2' ERR

scratch=$(mktemp -d "${TMPDIR:-/tmp}/assetc test.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Skips the test if a program is missing, unless ASSETC_REQUIRE_TOOLS is set, as it is in CI.
need() {
    command -v "$1" >/dev/null && return
    echo "this test needs $1"
    [[ -n ${ASSETC_REQUIRE_TOOLS:-} ]] && exit 1
    exit 77
}

# expect TEXT COMMAND...: the command succeeds, and prints TEXT among other things.
expect() {
    local wanted=$1 output
    shift
    output=$("$@" 2>&1) && [[ $output == *"$wanted"* ]] && return
    printf 'expected "%s" from: %s\n%s\n' "$wanted" "$*" "$output" >&2
    return 1
}

# Copies the consumer project to ./game, with content from `assetc init`.
make_consumer() {
    cp -r "$SOURCE/tests/install/consumer" game
    "$BUILD/bin/assetc" init game/content
}
