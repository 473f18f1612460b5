# Builds, tests and packages assetc for each system. docs/platforms.md says which of these jobs have been run.
name: Release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  debian:
    name: ${{ matrix.package }}
    runs-on: ubuntu-24.04
    container: debian:12
    strategy:
      fail-fast: false
      matrix:
        include:
          - package: linux
            commands: |
              ./dev test
              ./dev loaders
              cpack --config build/release/CPackConfig.cmake
              build/release/bin/assetc build content -o linux.apak
            files: |
              build/release/package/*.deb
              build/release/package/*.tar.gz
              linux.apak
          - package: windows
            commands: |
              ./dev windows
              ./dev windows test
            files: build/windows/assetc-windows-x64.zip
          - package: npm
            commands: ./dev web test
            files: build/web/assetc-*.tgz
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates git
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: ${{ matrix.commands }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.package }}
          path: ${{ matrix.files }}
          if-no-files-found: error

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/checkout@v4
        with:
          repository: microsoft/vcpkg
          path: build/vcpkg
          fetch-depth: 0 # vcpkg.json pins older versions.
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install glad2
      - run: cmake --preset release -DASSETC_WERROR=OFF -DVCPKG_MANIFEST_FEATURES=tests --toolchain "$PWD/build/vcpkg/scripts/buildsystems/vcpkg.cmake"
      - run: cmake --build --preset release
      - run: ctest --preset release --parallel 3 --label-exclude integration
      - run: cpack --config build/release/CPackConfig.cmake
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/release/package/*.tar.gz
          if-no-files-found: error

  # The Windows programs and the npm package were made on Linux. On their own systems they must write its bytes.
  same-pack:
    needs: debian
    runs-on: ${{ matrix.system }}
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2022, macos-15]
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: made
      - run: |
          npm install --prefix made ./made/npm/assetc-*.tgz
          made/node_modules/.bin/assetc build content -o npm.apak
          cmp npm.apak made/linux/linux.apak
      - if: runner.os == 'Windows'
        run: |
          7z e -omade/windows made/windows/assetc-windows-x64.zip
          made/windows/assetc.exe build content -o windows.apak
          cmp windows.apak made/linux/linux.apak
