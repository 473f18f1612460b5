assetc_tests(c SOURCES api_test.cpp frame_test.cpp play_test.cpp PRIVATE assetrt::c)
add_dependencies(c_tests assetc)

if(ASSETC_EXAMPLES AND ASSETC_AUDIO)
    assetc_program(c_playthrough SOURCES playthrough.c PRIVATE assetrt::c)
    set_target_properties(c_playthrough PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
    target_compile_definitions(c_tests PRIVATE HAVE_DEMO)
    add_dependencies(c_tests c_playthrough web_probe)
endif()
