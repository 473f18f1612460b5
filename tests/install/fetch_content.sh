# A project fetches assetc from git. This is also the runtime-only build: no library of the tools may be needed.
source "$(dirname "$0")/scratch.sh"
need git

mkdir origin
cp -r "$SOURCE"/{CMakeLists.txt,cmake,runtime,schemas,tools} origin
git -C origin init -q -b main
git -C origin add -A
git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false commit -q -m "Start"

make_consumer
cmake -S game -B out -G "Unix Makefiles" --no-warn-unused-cli -DASSETC_URL="file://${scratch// /%20}/origin" \
    -DASSETC_TOOLS=OFF -DASSETC_GRAPHICS=OFF -DASSETC_EXECUTABLE="$BUILD/bin/assetc" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{SDL2,CLI11,fmt,pugixml,nlohmann_json,tomlplusplus,GTest}=ON \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0
play() { cmake --build out && (cd out && ./game); }
expect "7 sprites; slime at 60,111; cloud 56 wide" play

cp game/content/scenery/grass.png game/content/added.png
sed -i 's/x="60"/x="75"/' game/content/meadow.xml
expect "8 sprites; slime at 75,111" play
rm game/content/added.png
expect "7 sprites" play
