# The compiler builds with no graphics library. Its sources are compiled the same way in the main build, so it is
# enough to see that every step of this one is known, and that none names such a library.
source "$(dirname "$0")/scratch.sh"

cmake -S "$SOURCE" -B out -G Ninja -DASSETC_GRAPHICS=OFF -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON --no-warn-unused-cli
ninja -C out -t commands all >commands
expect "-o bin/assetc " cat commands
graphics='SDL2|glad|libE?GL|-lE?GL|assetrt_(gl|app)'
[[ -z $(grep -E "$graphics" commands) ]]
[[ -z $(ldd "$BUILD/bin/assetc" | grep -E "$graphics") ]]
