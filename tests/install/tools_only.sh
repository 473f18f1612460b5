# The compiler builds with no graphics library. Its sources are compiled the same way in the main build, so it is
# enough to see that every step of this one is known, and that none names such a library.
source "$(dirname "$0")/scratch.sh"

cmake -S "$SOURCE" -B out -G Ninja -DASSETC_GRAPHICS=OFF -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON --no-warn-unused-cli
steps=$(ninja -C out -t commands all)
libraries=$(ldd "$BUILD/bin/assetc")
[[ $steps == *"-o bin/assetc "* ]]
if grep -E 'SDL2|glad|libE?GL|-lE?GL|assetrt_(gl|app)' <<<"$steps $libraries"; then exit 1; fi
