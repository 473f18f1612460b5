if(NOT EMSCRIPTEN)
    assetc_program(own_window SOURCES own_window.cpp PRIVATE assetrt::gl assetrt::scene assetrt::text SDL2::SDL2)
    assetc_program(sdl_renderer SOURCES sdl_renderer.cpp PRIVATE assetrt::render assetrt::text SDL2::SDL2)
endif()

if(NOT ASSETC_AUDIO)
    return()
endif()

# The game without its main(), so that tests can play it.
add_library(platformer_game STATIC platformer/game.cpp platformer/level.cpp)
target_include_directories(platformer_game PUBLIC .)
target_link_libraries(platformer_game PUBLIC assetrt::app assetrt::audio assetrt::text)
assetc_compile_options(platformer_game)

assetc_program(platformer SOURCES platformer/main.cpp PRIVATE platformer_game PkgConfig::stb)
if(EMSCRIPTEN)
    assetc_add_pack(platformer ../content RELEASE)
    assetc_add_page(platformer OUTPUT ../demo TITLE Foxfire ARGS content.apak
        TOUCH_LEFT ArrowLeft ArrowRight TOUCH_RIGHT KeyX Space)
endif()
