assetrt_library(app
    SOURCES application.cpp gamepads.cpp window.cpp
    PUBLIC assetrt::gl
    PRIVATE SDL2::SDL2)
# The game's main() is its own.
target_compile_definitions(assetrt_app PRIVATE SDL_MAIN_HANDLED)
