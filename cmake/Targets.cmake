# How each kind of target is declared. One folder is one target, which links only what it may use.

include(${CMAKE_CURRENT_LIST_DIR}/windows/Programs.cmake)

macro(assetc_subdirectories)
    foreach(folder ${ARGN})
        add_subdirectory(${folder})
    endforeach()
endmacro()

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    include(CheckCXXSourceCompiles)
    check_cxx_source_compiles("#include <cstddef>\nint main() { static_assert(_GLIBCXX_RELEASE == 12); }"
        ASSETC_LIBSTDCXX_12)
endif()

function(assetc_compile_options target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF COMPILE_WARNING_AS_ERROR ${ASSETC_WERROR})
    if(MSVC)
        target_compile_options(${target} PRIVATE /W4 /utf-8)
        return()
    endif()
    # Fused multiply-adds would make packs and simulations differ between processors.
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off
        -ffunction-sections -fdata-sections)
    if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
        # It counts on the registers that its own copy of an inline function spares, but the linker may keep another's.
        target_compile_options(${target} PRIVATE -fno-ipa-ra)
    endif()
    if(ASSETC_LIBSTDCXX_12)
        # clang reports that library's own use of a deprecated function, in each stable sort.
        target_compile_options(${target} PRIVATE -Wno-deprecated-declarations)
    endif()
    if(ASSETC_SANITIZE)
        target_compile_options(${target} PRIVATE -fsanitize=${ASSETC_SANITIZE} -fno-sanitize-recover=all)
        target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
        target_link_options(${target} PUBLIC -fsanitize=${ASSETC_SANITIZE})
    endif()
endfunction()

# For code that is large, and not where a run's time goes: full optimisation would double its compile time.
function(assetc_optimise_lightly)
    foreach(target ${ARGN})
        target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O1>)
    endforeach()
endfunction()

# For tests: optimising them takes longer than running them.
function(assetc_do_not_optimise target)
    target_compile_options(${target} PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
endfunction()

function(assetrt_compile_options target)
    target_include_directories(${target}
        PUBLIC $<BUILD_INTERFACE:${assetc_SOURCE_DIR}/runtime/include>
        PRIVATE ${assetc_SOURCE_DIR}/runtime)
    assetc_compile_options(${target})
    if(NOT MSVC)
        target_compile_options(${target} PRIVATE -fno-exceptions)
    endif()
    if(NOT MSVC AND NOT EMSCRIPTEN)
        set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
        target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    endif()
endfunction()

# assetrt_library(pack SOURCES ... SMALL ... PUBLIC ... PRIVATE ...) declares assetrt_pack, alias assetrt::pack.
# The SMALL sources are not where a game's time goes, and are optimised for size.
function(assetrt_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;SMALL;PUBLIC;PRIVATE")
    add_library(assetrt_${name} STATIC ${arg_SOURCES})
    add_library(assetrt::${name} ALIAS assetrt_${name})
    set_target_properties(assetrt_${name} PROPERTIES EXPORT_NAME ${name})
    target_link_libraries(assetrt_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    assetrt_compile_options(assetrt_${name})
    # -O3 makes the code larger and no quicker.
    target_compile_options(assetrt_${name} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<CXX_COMPILER_ID:MSVC>>>:-O2>)
    if(arg_SMALL)
        set(small assetrt_${name}_small)
        add_library(${small} OBJECT ${arg_SMALL})
        target_link_libraries(${small} PRIVATE ${arg_PUBLIC} ${arg_PRIVATE})
        assetrt_compile_options(${small})
        target_compile_options(${small} PRIVATE $<$<CONFIG:Release>:$<IF:$<CXX_COMPILER_ID:MSVC>,/Os,-Os>>)
        target_sources(assetrt_${name} PRIVATE $<TARGET_OBJECTS:${small}>)
    endif()
endfunction()

# assetc_library(cook SOURCES ... PUBLIC ... PRIVATE ...) declares assetc_cook.
function(assetc_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
    add_library(assetc_${name} STATIC ${arg_SOURCES})
    target_include_directories(assetc_${name} PUBLIC ${assetc_SOURCE_DIR}/tools)
    target_link_libraries(assetc_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    assetc_compile_options(assetc_${name})
    assetc_precompile(assetc_${name} tools)
endfunction()

# assetc_program(name SOURCES ... PRIVATE ...) declares a program in bin/.
function(assetc_program name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PRIVATE")
    add_executable(${name} ${arg_SOURCES})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${assetc_BINARY_DIR}/bin)
    target_link_libraries(${name} PRIVATE ${arg_PRIVATE})
    assetc_compile_options(${name})
    assetc_windows_program(${name})
    if(CMAKE_SYSTEM_NAME STREQUAL Linux)
        target_link_options(${name} PRIVATE LINKER:--gc-sections LINKER:--as-needed)
    endif()
endfunction()

# assetc_tests(cook SOURCES ... PRIVATE ...) declares cook_tests and registers its cases with ctest.
function(assetc_tests name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PRIVATE")
    add_executable(${name}_tests ${arg_SOURCES})
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${assetc_BINARY_DIR}/test-bin)
    target_include_directories(${name}_tests PRIVATE ${assetc_SOURCE_DIR}/runtime)
    target_link_libraries(${name}_tests PRIVATE ${arg_PRIVATE} test_support GTest::gtest_main)
    assetc_compile_options(${name}_tests)
    assetc_windows_program(${name}_tests)
    assetc_do_not_optimise(${name}_tests)
    assetc_precompile(${name}_tests tests)
    gtest_discover_tests(${name}_tests TEST_PREFIX "${name}." DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
        PROPERTIES ENVIRONMENT ASAN_OPTIONS=${test_asan_options})
endfunction()

# Compiles files of a folder into the program, behind a function of tools/system/embedded.h.
function(assetc_embed function folder)
    list(JOIN ARGN "," files)
    list(TRANSFORM ARGN PREPEND ${folder}/ OUTPUT_VARIABLE sources)
    add_custom_command(
        OUTPUT ${function}.cpp
        COMMAND ${CMAKE_COMMAND} -DFUNCTION=${function} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/${folder} -DFILES=${files}
                -DOUTPUT=${function}.cpp -P ${assetc_SOURCE_DIR}/cmake/embed_files.cmake
        DEPENDS ${assetc_SOURCE_DIR}/cmake/embed_files.cmake ${sources}
        COMMENT "Embedding ${folder}"
        VERBATIM)
    # Kept out of the unity file, so that the lint does not need them built.
    set_source_files_properties(${function}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# Links libraries of JavaScript into each program that links a target for the browser.
function(assetrt_javascript target)
    foreach(file ${ARGN})
        target_link_options(${target} INTERFACE --js-library=${CMAKE_CURRENT_SOURCE_DIR}/${file})
        set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/${file})
    endforeach()
endfunction()
