# The C API: assetrt::c is libassetrt.so, and assetrt::c_static is libassetrt.a. Each holds all the runtime that it
# needs. Where there are no shared libraries, both names give the static one.

add_library(assetrt_c_objects OBJECT
    arena.cpp assets.cpp call.cpp collision.cpp drawing.cpp emitters.cpp fonts.cpp frame_backend.cpp handles.cpp
    layers.cpp object_defs.cpp objects.cpp packs.cpp pages.cpp properties.cpp scenes.cpp shapes.cpp sprites.cpp
    texts.cpp textures.cpp tiles.cpp values.cpp)
target_link_libraries(assetrt_c_objects PRIVATE assetrt::render assetrt::text)
assetrt_compile_options(assetrt_c_objects)
target_compile_options(assetrt_c_objects PRIVATE $<$<CONFIG:Release>:$<IF:$<CXX_COMPILER_ID:MSVC>,/Os,-Os>>)
target_compile_definitions(assetrt_c_objects PRIVATE ASSETRT_EXPORTS)
set_target_properties(assetrt_c_objects PROPERTIES CXX_VISIBILITY_PRESET hidden)

set(parts assetrt_c_objects)
foreach(part core format pack collision tiles scene text render)
    foreach(target assetrt_${part} assetrt_${part}_small)
        if(TARGET ${target})
            list(APPEND parts ${target})
        endif()
    endforeach()
endforeach()

# The rest of the arguments are the targets whose objects it holds.
function(assetrt_c_library name type)
    list(TRANSFORM ARGN REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
    add_library(assetrt_${name} ${type} ${objects})
    add_library(assetrt::${name} ALIAS assetrt_${name})
    set_target_properties(assetrt_${name} PROPERTIES
        EXPORT_NAME ${name} OUTPUT_NAME assetrt LINKER_LANGUAGE CXX
        ARCHIVE_OUTPUT_DIRECTORY ${assetc_BINARY_DIR}/lib LIBRARY_OUTPUT_DIRECTORY ${assetc_BINARY_DIR}/lib
        RUNTIME_OUTPUT_DIRECTORY ${assetc_BINARY_DIR}/bin)
    target_include_directories(assetrt_${name} PUBLIC $<BUILD_INTERFACE:${assetc_SOURCE_DIR}/runtime/include>)
    target_link_libraries(assetrt_${name} PRIVATE PkgConfig::zstd PkgConfig::xxhash Threads::Threads)
    if(ASSETC_SANITIZE)
        target_link_options(assetrt_${name} PUBLIC -fsanitize=${ASSETC_SANITIZE})
    endif()
endfunction()

assetrt_c_library(c_static STATIC ${parts})
if(MSVC)
    # assetrt.lib goes with the DLL.
    set_target_properties(assetrt_c_static PROPERTIES OUTPUT_NAME assetrt_static)
endif()

if(EMSCRIPTEN)
    add_library(assetrt::c ALIAS assetrt_c_static)
    return()
endif()

# A game ships the whole shared library, and not just the functions that it calls, so that is built for size.
if(CMAKE_BUILD_TYPE STREQUAL Release AND CMAKE_SYSTEM_NAME STREQUAL Linux AND CMAKE_CXX_COMPILER_ID STREQUAL GNU
        AND PROJECT_IS_TOP_LEVEL)
    include(ForSize.cmake)
    list(REMOVE_ITEM parts assetrt_format) # It decodes pixels, and is small already.
    assetrt_copy_for_size(parts ${parts})
    assetrt_c_library(c SHARED assetrt_format ${parts})
    target_link_options(assetrt_c PRIVATE ${assetrt_size_options})
else()
    assetrt_c_library(c SHARED ${parts})
endif()
file(STRINGS ../include/assetrt/assetrt.h abi_version REGEX "^#define ASSETRT_ABI_VERSION")
string(REGEX MATCH "[0-9]+" abi_version "${abi_version}")
set_target_properties(assetrt_c PROPERTIES SOVERSION ${abi_version})
if(WIN32)
    set_target_properties(assetrt_c PROPERTIES PREFIX "")
    if(MINGW)
        # Or a game would hang when a thread that has called the library ends.
        target_sources(assetrt_c PRIVATE ${assetc_SOURCE_DIR}/cmake/windows/mingw_thread_exit.cpp)
    endif()
elseif(APPLE)
    target_link_options(assetrt_c PRIVATE LINKER:-dead_strip "LINKER:-exported_symbol,_assetrt_*")
else()
    target_link_options(assetrt_c PRIVATE
        LINKER:--gc-sections LINKER:--as-needed LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()
