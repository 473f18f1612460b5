# A project builds against an installation that has been moved, and its pack follows the content folder.
source "$(dirname "$0")/scratch.sh"

cmake --install "$BUILD" --prefix "$scratch/first" >/dev/null
mv first prefix
make_consumer
cmake -S game -B out -G Ninja -DCMAKE_PREFIX_PATH="$scratch/prefix"
play() { cmake --build out && (cd out && ./game); }

expect "7 sprites; slime at 60,111; cloud 56 wide" play
expect "4 sprites" prefix/bin/assetc verify out/slime.apak
expect "no work to do" cmake --build out

echo "A changed source is packed, and nothing is compiled."
touch marker
sed -i 's/x="60"/x="75"/' game/content/meadow.xml
expect "slime at 75,111" play
[[ ! out/game -nt marker ]]
expect "no work to do" cmake --build out

echo "Sources come and go."
mkdir game/content/more
cp game/content/scenery/grass.png "game/content/more/a #1 \$.png"
repack() { cmake --build out --target game_content_apak && prefix/bin/assetc verify out/content.apak; }
expect "8 sprites" repack
cp game/content/scenery/hills.png game/content/more/b.png
expect "9 sprites" repack
rm -r game/content/more
expect "7 sprites" repack

echo "A deleted asset is a compile error."
sed -i /cloud/d game/content/meadow.xml
rm game/content/scenery/cloud.png
expect "cloud_png" bash -c '! cmake --build out'

echo "The man page is sound, and the completions complete."
need groff
[[ -z $(groff -man -ww -z prefix/share/man/man1/assetc.1 2>&1) ]]
expect "\\-\\-depfile" cat prefix/share/man/man1/assetc.1
source prefix/share/bash-completion/completions/assetc
offers() {
    COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
    _assetc || true
    echo "<${COMPREPLY[*]}>"
}
expect "<extract export>" offers assetc ex
expect "<--unused>" offers assetc dump a.apak --un
expect "<libgdx>" offers assetc export --format li
