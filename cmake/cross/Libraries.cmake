# How a cross build makes its libraries, from the Debian sources that fetch_sources.sh has unpacked in SOURCES.

set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)  # Variables set here override the libraries' options.
set(CMAKE_INSTALL_MESSAGE NEVER)
set(BUILD_SHARED_LIBS OFF)
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
add_compile_options(-w -ffp-contract=off)

# describe(<package> <library> [FLAG <flag>] [LINK <flag>] [REQUIRES <packages>] [VERSION <version>]) installs a pkg-config file.
function(describe package library)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "FLAG;LINK;REQUIRES;VERSION" "")
    if(NOT arg_VERSION)
        set(arg_VERSION 0)
    endif()
    file(CONFIGURE OUTPUT ${package}.pc @ONLY CONTENT [[
Name: @package@
Description: @package@
Version: @arg_VERSION@
Requires: @arg_REQUIRES@
Libs: -L${pcfiledir}/.. -l@library@ @arg_LINK@
Cflags: -I${pcfiledir}/../../include @arg_FLAG@
]])
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${package}.pc DESTINATION lib/pkgconfig)
endfunction()

# compile(<name> HEADERS <file>... SOURCES <glob>... [EXCEPT <regex>] [INCLUDE <folder>...] [FLAG <flag>] [PACKAGE <name> ...])
# installs lib<name>.a, and describes it as the package, by default lib<name>. The flag is for the library and its users.
function(compile name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCEPT;FLAG" "HEADERS;SOURCES;INCLUDE;PACKAGE")
    foreach(list arg_HEADERS arg_SOURCES arg_INCLUDE)
        list(TRANSFORM ${list} PREPEND ${SOURCES}/)
    endforeach()
    file(GLOB sources ${arg_SOURCES})
    if(arg_EXCEPT)
        list(FILTER sources EXCLUDE REGEX ${arg_EXCEPT})
    endif()
    file(GLOB headers ${arg_HEADERS})
    add_library(${name} STATIC ${sources})
    target_compile_options(${name} PRIVATE ${arg_FLAG})
    target_include_directories(${name} PRIVATE ${arg_INCLUDE})
    install(TARGETS ${name})
    install(FILES ${headers} TYPE INCLUDE)
    if(NOT arg_PACKAGE)
        set(arg_PACKAGE lib${name})
    endif()
    list(INSERT arg_PACKAGE 1 ${name})
    describe(${arg_PACKAGE} FLAG "${arg_FLAG}")
endfunction()

# build(<folder> <option>...) runs a library's own CMake build, for those that cannot be a subdirectory.
include(ExternalProject)
function(build folder)
    string(MAKE_C_IDENTIFIER ${folder} name)
    ExternalProject_Add(${name}_build SOURCE_DIR ${SOURCES}/${folder}
        CMAKE_ARGS --toolchain ${CMAKE_TOOLCHAIN_FILE} -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX=${CMAKE_INSTALL_PREFIX}
            -DCMAKE_INSTALL_MESSAGE=NEVER -DBUILD_SHARED_LIBS=OFF "-DCMAKE_C_FLAGS_RELEASE=-O2 -DNDEBUG -w" ${ARGN})
endfunction()
