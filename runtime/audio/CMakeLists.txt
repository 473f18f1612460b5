if(EMSCRIPTEN)
    assetrt_library(audio SOURCES audio.cpp browser/mixer.cpp PUBLIC assetrt::pack)
    assetrt_javascript(assetrt_audio browser/mixer.js)
    return()
endif()

assetrt_library(audio
    SOURCES audio.cpp mixer.cpp
    PUBLIC assetrt::pack
    PRIVATE assetrt::format PkgConfig::mixer SDL2::SDL2)
target_compile_definitions(assetrt_audio PRIVATE SDL_MAIN_HANDLED)
