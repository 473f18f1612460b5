assetc_tests(app SOURCES application_test.cpp devices_test.cpp window_test.cpp PRIVATE test_painter SDL2::SDL2)
target_compile_definitions(app_tests PRIVATE SDL_MAIN_HANDLED)
add_dependencies(app_tests assetc)
