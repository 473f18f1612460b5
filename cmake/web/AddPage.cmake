# assetc_add_page(<target> [OUTPUT <folder>] [TITLE <text>] [PACKS <file>...] [ARGS <argument>...]
#                 [TOUCH_LEFT <key>...] [TOUCH_RIGHT <key>...])
#
# Under Emscripten, makes the game <target> a folder that can be uploaded as it is: index.html, the code, the packs
# that assetc_add_pack has given it, and those named here. Elsewhere it does nothing, so one CMakeLists.txt serves
# both. The folder is by default `web` in the current build folder. docs/web.md says more.

include_guard(GLOBAL)
cmake_policy(VERSION 3.25)

function(assetc_escape_html result text)
    string(REPLACE & "&amp;" text "${text}")
    string(REPLACE < "&lt;" text "${text}")
    string(REPLACE \" "&quot;" text "${text}")
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

# Gives an element of the page for each value.
function(assetc_html_elements result tag)
    set(elements "")
    foreach(value IN LISTS ARGN)
        assetc_escape_html(value "${value}")
        string(APPEND elements "<${tag} value=\"${value}\"></${tag}>")
    endforeach()
    set(${result} "${elements}" PARENT_SCOPE)
endfunction()

function(assetc_add_page target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "OUTPUT;TITLE" "PACKS;ARGS;TOUCH_LEFT;TOUCH_RIGHT")
    if(arg_UNPARSED_ARGUMENTS OR arg_KEYWORDS_MISSING_VALUES OR NOT TARGET ${target})
        message(FATAL_ERROR "assetc_add_page needs a program's target, and a value after each keyword: ${ARGV}")
    endif()
    if(NOT EMSCRIPTEN)
        return()
    endif()
    if(NOT arg_OUTPUT)
        set(arg_OUTPUT web)
    endif()
    if(NOT arg_TITLE)
        set(arg_TITLE ${target})
    endif()
    get_filename_component(folder "${arg_OUTPUT}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")

    # The stack is as large as on a desktop, which the limits on nesting count on.
    set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${folder}>" OUTPUT_NAME game SUFFIX .js)
    target_link_options(${target} PRIVATE -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sEXIT_RUNTIME)

    assetc_escape_html(title "${arg_TITLE}")
    assetc_html_elements(arguments data ${arg_ARGS})
    assetc_html_elements(left_keys button ${arg_TOUCH_LEFT})
    assetc_html_elements(right_keys button ${arg_TOUCH_RIGHT})
    file(READ ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/page.js script)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/page.js)
    configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/page.html "${folder}/index.html" @ONLY)

    set(packs "$<TARGET_PROPERTY:${target},ASSETC_PACKS>" ${arg_PACKS})
    add_custom_target(${target}_page ALL
        COMMAND ${CMAKE_COMMAND} -E copy_if_different ${packs} "${folder}/index.html" "${folder}"
        DEPENDS ${target}
        WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
        COMMAND_EXPAND_LISTS VERBATIM)
endfunction()
