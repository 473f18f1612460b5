# Every library comes from the system.

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected CONFIG REQUIRED)
find_package(FlatBuffers CONFIG REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

if(ASSETC_TOOLS)
    find_package(CLI11 CONFIG REQUIRED)
    find_package(fmt CONFIG REQUIRED)
    find_package(pugixml CONFIG REQUIRED)
    find_package(tomlplusplus CONFIG REQUIRED)
    find_path(RAPIDJSON_INCLUDE_DIR rapidjson/reader.h REQUIRED)
    pkg_check_modules(deflate REQUIRED IMPORTED_TARGET libdeflate)
    pkg_check_modules(jpeg REQUIRED IMPORTED_TARGET libjpeg)
    pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
    pkg_check_modules(fonts REQUIRED IMPORTED_TARGET freetype2 harfbuzz)
    pkg_check_modules(sounds REQUIRED IMPORTED_TARGET
        flac libmpg123 libopusenc opusfile samplerate vorbisenc vorbisfile vorbis ogg)
    include(${CMAKE_CURRENT_LIST_DIR}/Msdfgen.cmake)
    # A cross build makes its libraries from source, which not every archive gives.
    if(CMAKE_CROSSCOMPILING)
        pkg_check_modules(webp IMPORTED_TARGET libwebpdemux libwebp)
    else()
        pkg_check_modules(webp REQUIRED IMPORTED_TARGET libwebpdemux libwebp)
    endif()
    include(${CMAKE_CURRENT_LIST_DIR}/Stb.cmake)
endif()

if(EMSCRIPTEN AND ASSETC_EXAMPLES AND NOT ASSETC_TOOLS)
    include(${CMAKE_CURRENT_LIST_DIR}/Stb.cmake)
endif()

# In a browser, the page takes SDL's place.
if((ASSETC_GRAPHICS OR ASSETC_AUDIO) AND NOT EMSCRIPTEN)
    find_package(SDL2 2.24 CONFIG REQUIRED)
endif()

if(ASSETC_AUDIO AND NOT EMSCRIPTEN)
    pkg_check_modules(mixer REQUIRED IMPORTED_TARGET SDL2_mixer>=2.6)
endif()

if((ASSETC_TESTS OR ASSETC_BENCH) AND NOT EMSCRIPTEN)
    find_package(nlohmann_json CONFIG REQUIRED)
endif()

if(ASSETC_TESTS AND NOT EMSCRIPTEN)
    find_package(GTest CONFIG REQUIRED)
endif()
