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

exports=$work/project/deep/in
rm -rf "$work/project" "$work/pictures" "$work/cases" "$work/filters"
mkdir -p "$work/project" "$work/pictures"
cp "$here/check.gd" "$work/project"
printf '[rendering]\nenvironment/defaults/default_clear_color=Color(0, 0, 0, 1)\n' >"$work/project/project.godot"

count=0
# picture NAME SCENE HOW [ASSETPLAY OPTION...]: HOW tells check.gd of those options.
picture() {
    local file=$work/pictures/$((++count)).png
    "$programs/assetplay" "$work/$1.apak" "$2" --background 000000 --screenshot "$file" "${@:4}"
    printf '%s/scenes/%s.tscn\t%s\t%s\n' "$1" "$2" "$file" "$3" >>"$work/project/list.txt"
}

# add CONTENT NAME [BUILD OPTION...]
add() {
    local scene
    "$programs/assetc" build "$1" -o "$work/$2.apak" --no-cache "${@:3}" >/dev/null 2>"$work/$2.log"
    "$programs/assetc" export "$work/$2.apak" --format godot -o "$exports/$2" >/dev/null
    while IFS= read -r scene; do
        [[ $scene == cases/particles.xml ]] || picture "$2" "$scene" '{}' --whole
    done < <(cd "$exports/$2/scenes" && find . -name '*.tscn' | sed 's|^\./||; s|\.tscn$||' | sort)
}

add "$here/../../content" demo
picture demo levels/cave.tmx '{"camera": [400, 0], "zoom": 1}' --camera 400,0 --size 480x272
picture demo levels/cave.tmx '{"camera": [720, 80], "zoom": 3}' --camera 720,80 --size 960x480 --zoom 3

# Each engine has random numbers of its own, so here the demo starts with no particles.
cp -r "$here/../../content" "$work/cases"
sed -i 's/ burst="[0-9]*"//' "$work"/cases/{.,levels}/*.xml
cp -r "$here/cases" "$work/cases"
add "$work/cases" cases
picture cases cases/particles.xml '{"seconds": 0.5625}' --whole --time 0.5625

# Smooth tiles among sharp ones. Filters differ only in an enlarged picture.
cp -r "$work/cases" "$work/filters"
printf '[[rule]]\nmatch = "scenery/crystal.png"\nfilter = "linear"\n' >>"$work/filters/assetc.toml"
add "$work/filters" filters --only=levels/cave.tmx
picture filters levels/cave.tmx '{"camera": [720, 80], "zoom": 3}' --camera 720,80 --size 960x480 --zoom 3

if [[ -d $samples ]]; then
    mapfile -t maps < <(tail -n +2 "$samples/tiled/index.tsv" | cut -f 1 | xargs -d '\n' -I {} realpath -ms --relative-to=/ /tiled/{})
    add "$samples" tiled "${maps[@]/#/--only=}"
    add "$samples/ldtk/samples" ldtk
    add "$samples/ldtk/exported" backgrounds
fi
"$godot" --headless --path "$work/project" --import >"$work/import.log" 2>&1
xvfb-run --auto-servernum "$godot" --path "$work/project" --rendering-driver opengl3 --audio-driver Dummy --script check.gd

# Godot has accepted these, so CI may hold later exports to them.
cd "$here/frozen"
find . -type f ! -exec cmp -s "$exports/{}" {} \; -exec cp "$exports/{}" {} \; -printf 'Renewed frozen/%P\n'
