# What every Windows program of this project gets, tests included.

if(MINGW)
    enable_language(RC)
endif()

function(assetc_windows_program target)
    set(here ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    # Linux gives each thread 8 MB of stack, which the limits on nesting count on; Windows gives 1 or 2.
    set(stack_bytes 8388608)
    if(MSVC)
        target_sources(${target} PRIVATE ${here}/program.manifest)
        target_link_options(${target} PRIVATE /STACK:${stack_bytes})
    elseif(MINGW)
        if(NOT TARGET assetc_mingw_program)
            add_library(assetc_mingw_program OBJECT
                ${here}/program.rc ${here}/mingw_thread_exit.cpp)
            set_source_files_properties(${here}/program.rc PROPERTIES OBJECT_DEPENDS ${here}/program.manifest)
            assetc_compile_options(assetc_mingw_program)
        endif()
        target_sources(${target} PRIVATE $<TARGET_OBJECTS:assetc_mingw_program>)
        target_link_options(${target} PRIVATE LINKER:--stack,${stack_bytes} LINKER:--gc-sections)
    endif()
endfunction()
