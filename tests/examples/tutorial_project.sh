# The tutorial's CMakeLists.txt and main.cpp build against an installation, by the page's own command.
source "$(dirname "$0")/../install/scratch.sh"

page=$SOURCE/docs/tutorial.md
block() { awk -v language="$1" '/^```/ { inside = substr($0, 4) == language; next } inside' "$page"; }

cmake --install "$BUILD" --prefix "$scratch/prefix" >/dev/null
block cmake >CMakeLists.txt
block cpp >main.cpp
CMAKE_PREFIX_PATH="$scratch/prefix" bash -ec "$(block console | sed -n 's/^\$ cmake /cmake /p')"

# Another test plays it. Here it has no pack, and says so.
expect "content.apak" bash -c '! build/fox'
