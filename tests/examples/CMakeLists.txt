if(NOT ASSETC_EXAMPLES OR NOT ASSETC_AUDIO)
    return()
endif()

# The C++ of the manual is compiled from the pages themselves: block 2 of docs/engine.md is blocks/engine_2.cpp,
# and all its blocks together are blocks/engine.cpp.
foreach(page README.md docs/cache.md docs/collision.md docs/engine.md docs/fonts.md docs/mounting.md
        docs/movement.md docs/rendering.md docs/runtime.md docs/saving.md docs/sounds.md docs/tiled.md docs/tutorial.md
        docs/web.md)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${assetc_SOURCE_DIR}/${page})
    file(READ ${assetc_SOURCE_DIR}/${page} rest)
    cmake_path(GET page STEM name)
    set(number 0)
    set(all "")
    while(rest MATCHES "```cpp\r?\n([^`]*(`[^`]+)*)```(.*)")
        math(EXPR number "${number} + 1")
        set(block "${CMAKE_MATCH_1}")
        set(rest "${CMAKE_MATCH_3}")
        string(APPEND all "${block}")
        file(CONFIGURE OUTPUT blocks/${name}_${number}.cpp CONTENT "@block@" @ONLY)
    endwhile()
    file(CONFIGURE OUTPUT blocks/${name}.cpp CONTENT "@all@" @ONLY)
endforeach()

assetc_program(tutorial_game SOURCES ${CMAKE_CURRENT_BINARY_DIR}/blocks/tutorial.cpp PRIVATE assetrt::app)
set_target_properties(tutorial_game PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${assetc_BINARY_DIR}/test-bin)

# The public headers must compile by themselves, and after <windows.h> has defined min and max.
file(GLOB headers CONFIGURE_DEPENDS RELATIVE ${assetc_SOURCE_DIR}/runtime/include ${assetc_SOURCE_DIR}/runtime/include/*/*.h)
list(TRANSFORM headers REPLACE ".+" "#include <\\0>\n")
string(JOIN "" includes ${headers})
configure_file(public_headers.cpp.in public_headers.cpp @ONLY)
add_library(public_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/public_headers.cpp)
target_link_libraries(public_headers PRIVATE assetrt::core)
assetc_compile_options(public_headers)

assetc_tests(examples
    SOURCES links_test.cpp page_code_test.cpp platformer_test.cpp programs_test.cpp
    PRIVATE platformer_game test_painter SDL2::SDL2)
target_include_directories(examples_tests SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
add_dependencies(examples_tests assetc assetplay own_window platformer public_headers sdl_renderer tutorial_game)

# Like the tests of tests/install, it builds another project.
if(CMAKE_BUILD_TYPE STREQUAL Release AND NOT ASSETC_SANITIZE AND NOT CMAKE_CROSSCOMPILING AND UNIX)
    add_test(NAME examples.tutorial_project COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/tutorial_project.sh)
    set_tests_properties(examples.tutorial_project PROPERTIES
        LABELS integration
        ENVIRONMENT "SOURCE=${assetc_SOURCE_DIR};BUILD=${assetc_BINARY_DIR};CXX=${CMAKE_CXX_COMPILER}")
endif()
