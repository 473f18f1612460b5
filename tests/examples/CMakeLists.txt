if(NOT ASSETC_EXAMPLES)
    return()
endif()

# The tutorial's program is compiled from the page itself.
set(tutorial ${assetc_SOURCE_DIR}/docs/tutorial.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${tutorial})
file(READ ${tutorial} page)
string(REGEX REPLACE "^.*```cpp\n" "" program "${page}")
string(REGEX REPLACE "```.*$" "" program "${program}")
file(CONFIGURE OUTPUT tutorial_game.cpp CONTENT "@program@" @ONLY)
assetc_program(tutorial_game SOURCES ${CMAKE_CURRENT_BINARY_DIR}/tutorial_game.cpp PRIVATE assetrt::app)
set_target_properties(tutorial_game PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${assetc_BINARY_DIR}/test-bin)

assetc_tests(examples SOURCES platformer_test.cpp programs_test.cpp PRIVATE platformer_game test_painter)
add_dependencies(examples_tests assetc own_window platformer tutorial_game)
