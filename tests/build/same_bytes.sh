#!/usr/bin/env bash
# same_bytes.sh REFERENCE COMMAND...
# Checks that two builds of assetc give the same packs and diagnostics, for the demo and the public samples.
set -euo pipefail
source=$(cd "$(dirname "$0")/../.." && pwd)
samples=${ASSETC_SAMPLES:-$source/../shared/samples}
reference=$1
shift
other=("$@")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
compared=0 differing=0

# build NAME COMMAND...: the status is kept with the diagnostics, as some samples are faulty on purpose.
build() {
    local name=$1
    shift
    rm -f "$scratch/$name.apak"
    "$@" --no-cache -o "$scratch/$name.apak" >/dev/null 2>"$scratch/$name.txt" || echo "status $?" >>"$scratch/$name.txt"
}

# compare FOLDER OPTION...
compare() {
    build a "$reference" build "$@"
    build b "${other[@]}" build "$@"
    if [[ $* == *astc* ]] && grep -q libastcenc "$scratch"/{a,b}.txt; then
        echo "not compared, as one has no ASTC encoder: $*"
    elif ! diff "$scratch"/{a,b}.txt || { [[ -f $scratch/a.apak ]] && ! cmp "$scratch"/{a,b}.apak; }; then
        echo "DIFFERENT: $*"
        differing=$((differing + 1))
    elif [[ -f $scratch/a.apak ]]; then
        compared=$((compared + 1))
    else
        echo "refused alike: $*"
    fi
}

# Each of these takes the pixels another way.
compare_with_options() {
    compare "$1"
    compare "$1" --release --set rotate=true
    compare "$1" --set scale=0.7 --set filter=linear --set mipmaps=2
    for format in bc1 bc3 astc4x4 astc6x6; do compare "$1" --set format=$format; done
}

compare_with_options "$source/content"
compare "$source/tests/levels/maps"
if [[ -d $samples ]]; then
    compare_with_options "$samples/game"
    for folder in "$samples"/{aseprite,images,ldtk,sheets,tiled}/*/; do compare "$folder"; done
elif [[ ${ASSETC_REQUIRE_SAMPLES:-} ]]; then
    echo "no $samples"
    exit 1
else
    echo "not compared, as ASSETC_SAMPLES is not set: the samples"
fi
echo "$compared packs are the same; $differing builds differ"
((compared > 0 && differing == 0))
