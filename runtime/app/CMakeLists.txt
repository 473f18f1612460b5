if(NOT EMSCRIPTEN)
    assetrt_library(app
        SOURCES application.cpp devices.cpp download.cpp gamepads.cpp window.cpp
        PUBLIC assetrt::gl
        PRIVATE SDL2::SDL2)
    # The game's main() is its own.
    target_compile_definitions(assetrt_app PRIVATE SDL_MAIN_HANDLED)
    return()
endif()

assetrt_library(app
    SOURCES application.cpp devices.cpp browser/download.cpp browser/window.cpp
    PUBLIC assetrt::gl)
assetrt_javascript(assetrt_app browser/download.js browser/exit.js browser/window.js)
# Asyncify lets a game keep its own loop, which waits in Window::present. Nothing but the weak download_file
# refers to downloads, so one of their names is asked for.
target_link_options(assetrt_app INTERFACE
    -sASYNCIFY -sASYNCIFY_STACK_SIZE=262144 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
    -Wl,--undefined=_ZN7assetrt8DownloadD1Ev)
