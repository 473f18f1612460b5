# A project fetches assetc from git, and builds first the runtime alone, then the tools without graphics.
# Both use one unoptimised build folder, so that nothing is compiled twice.
source "$(dirname "$0")/scratch.sh"
need git

mkdir origin
cp -r "$SOURCE"/{CMakeLists.txt,cmake,runtime,schemas,tools} origin
git -C origin init -q -b main
git -C origin add -A
git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -q -m "Start"

# clang takes half the time.
if command -v clang++-22 >/dev/null; then export CXX=clang++-22; fi

make_consumer
play() { cmake --build out --parallel 2 && (cd out && ./game); }

echo "The runtime needs no library of the tools, and packs with the assetc that it is given."
cmake -S game -B out -G "Unix Makefiles" --no-warn-unused-cli -DASSETC_URL="file://${scratch// /%20}/origin" \
    -DASSETC_TOOLS=OFF -DASSETC_GRAPHICS=OFF -DASSETC_EXECUTABLE="$BUILD/bin/assetc" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{SDL2,GTest,CLI11,fmt,pugixml,nlohmann_json,tomlplusplus}=ON \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 -DASSETC_PRECOMPILE=ON
expect "7 sprites; slime at 60,111; cloud 56 wide" play

echo "The tools need no graphics library, and the pack is made by the assetc that was just built."
cmake out -DASSETC_TOOLS=ON -UASSETC_EXECUTABLE -UCMAKE_DISABLE_FIND_PACKAGE_{CLI11,fmt,pugixml,tomlplusplus}
cp game/content/scenery/grass.png game/content/added.png
sed -i 's/x="60"/x="75"/' game/content/meadow.xml
expect "8 sprites; slime at 75,111" play
built=out/_deps/assetc-build/bin/assetc
# A cache serves only the build of assetc that wrote it.
expect "is up to date" "$built" build game/content -o out/content.apak --werror
if ldd "$built" | grep -E 'SDL2|libE?GL'; then exit 1; fi

rm game/content/added.png
expect "7 sprites" play
