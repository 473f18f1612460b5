# The manual's first C program builds against an installation, with each of the two libraries.
source "$(dirname "$0")/scratch.sh"

cmake --install "$BUILD" --prefix "$scratch/prefix" >/dev/null
prefix/bin/assetc build "$SOURCE/content" --no-cache -o content.apak

mkdir game
awk '/^```c$/ {inside = 1; next} inside && /^```$/ {exit} inside' "$SOURCE/docs/c.md" >game/main.c
cat >game/CMakeLists.txt <<'CMAKE'
cmake_minimum_required(VERSION 3.25)
project(game ${LANGUAGES})
find_package(assetc REQUIRED COMPONENTS ${LIBRARY})
add_executable(game main.c)
target_link_libraries(game PRIVATE assetrt::${LIBRARY})
CMAKE

# play LIBRARY OPTION...
play() {
    cmake -S game -B "$1" -G Ninja --no-warn-unused-cli -DCMAKE_PREFIX_PATH="$scratch/prefix" -DLIBRARY="$1" "${@:2}" &&
        cmake --build "$1" && "$1/game"
}
stands="The fox stands at y = 208." # The top of the ground in content/levels/forest.xml.

echo "The shared library needs no C++ compiler, and no other development files."
expect "$stands" play c -DLANGUAGES=C -DCMAKE_DISABLE_FIND_PACKAGE_{PkgConfig,tl-expected}=ON

echo "The static library leaves a program that needs no file of the installation."
expect "$stands" play c_static -DLANGUAGES="C;CXX"
rm -r prefix
expect "$stands" c_static/game
