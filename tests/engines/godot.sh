#!/usr/bin/env bash
# godot.sh PROGRAMS WORK SAMPLES: exports the demo and the sample maps, if they are there, and has Godot 4 check them.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
programs=$(realpath "$1")
work=$(realpath -m "$2")
samples=$3
godot=${GODOT:-godot}
command -v "$godot" >/dev/null || {
    echo "This needs Godot 4.3 or later: put it on PATH, or name it in GODOT." >&2
    exit 1
}

rm -rf "$work/project" "$work/pictures"
mkdir -p "$work/project" "$work/pictures"
cp "$here/check.gd" "$here/shortfalls.tsv" "$work/project"
printf '[rendering]\nenvironment/defaults/default_clear_color=Color(0, 0, 0, 1)\n' >"$work/project/project.godot"

count=0
# add CONTENT NAME [BUILD OPTION...]
add() {
    local pack=$work/$2.apak scene
    "$programs/assetc" build "$1" -o "$pack" --no-cache "${@:3}" >/dev/null 2>"$work/$2.log"
    "$programs/assetc" export "$pack" --format godot -o "$work/project/deep/in/$2" >/dev/null
    while IFS= read -r scene; do
        count=$((count + 1))
        "$programs/assetplay" "$pack" "$scene" --whole --background 000000 --screenshot "$work/pictures/$count.png" || continue
        printf 'res://deep/in/%s/scenes/%s.tscn\t%s\n' "$2" "$scene" "$work/pictures/$count.png" >>"$work/project/list.txt"
    done < <(cd "$work/project/deep/in/$2/scenes" && find . -name '*.tscn' | sed 's|^\./||; s|\.tscn$||' | sort)
}

add "$here/../../content" demo
if [[ -d $samples ]]; then
    mapfile -t maps < <(tail -n +2 "$samples/tiled/index.tsv" | cut -f 1 | xargs -d '\n' -I {} realpath -ms --relative-to=/ /tiled/{})
    add "$samples" tiled "${maps[@]/#/--only=}"
    add "$samples/ldtk/samples" ldtk
fi
"$godot" --headless --path "$work/project" --import >"$work/import.log" 2>&1
xvfb-run --auto-servernum "$godot" --path "$work/project" --rendering-driver opengl3 --audio-driver Dummy --script check.gd
