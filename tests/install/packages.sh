# The tarball and the .deb, unpacked, do the main job.
source "$(dirname "$0")/scratch.sh"
need dpkg-shlibdeps

cpack --config "$BUILD/CPackConfig.cmake" -B "$scratch/made"
mkdir tarball
tar -xf made/assetc-*.tar.gz -C tarball --strip-components=1
dpkg-deb -x made/assetc_*.deb deb
expect libzstd1 dpkg-deb -f made/assetc_*.deb Depends

for root in tarball deb/usr; do
    rm -rf content content.apak .assetc-cache shot.png
    "$root/bin/assetc" init content
    "$root/bin/assetc" build content/ --werror
    expect "7 sprites, 2 animations, 1 scene" "$root/bin/assetc" verify content.apak
    ls "$root"/{share/man/man1/assetc.1,include/assetrt/pack.h,lib*/cmake/assetc/assetcConfig.cmake}
done

if [[ -e $BUILD/bin/assetplay ]]; then
    deb/usr/bin/assetplay content.apak --screenshot shot.png
    [[ -s shot.png ]]
fi
