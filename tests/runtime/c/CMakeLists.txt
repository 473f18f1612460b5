assetc_tests(c SOURCES api_test.cpp frame_test.cpp play_test.cpp PRIVATE assetrt::c)
add_dependencies(c_tests assetc)
if(WIN32)
    # Windows looks for a DLL beside the program.
    add_custom_command(TARGET c_tests POST_BUILD
        COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:assetrt_c> $<TARGET_FILE_DIR:c_tests>)
    set_target_properties(c_tests PROPERTIES LINK_DEPENDS $<TARGET_FILE:assetrt_c>)
endif()

if(ASSETC_EXAMPLES AND ASSETC_AUDIO)
    assetc_program(c_playthrough SOURCES playthrough.c PRIVATE assetrt::c)
    set_target_properties(c_playthrough PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
    target_compile_definitions(c_tests PRIVATE HAVE_DEMO)
    add_dependencies(c_tests c_playthrough web_probe)
endif()
