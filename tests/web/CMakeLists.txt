# The games that the browser's tests run. The desktop's build of them gives what those must match.
if(NOT TARGET platformer_game)
    return()
endif()

assetc_program(web_probe SOURCES probe/devices.cpp probe/main.cpp probe/playthrough.cpp PRIVATE platformer_game)
assetc_add_page(web_probe OUTPUT ${assetc_BINARY_DIR}/probe TOUCH_LEFT ArrowLeft)
if(EMSCRIPTEN)
    target_link_options(web_probe PRIVATE -O1)  # The demo is what shows that the optimiser does no harm.
endif()
