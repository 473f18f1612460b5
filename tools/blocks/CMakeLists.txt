assetc_library(blocks
    SOURCES astc.cpp bc.cpp blocks.cpp
    PUBLIC assetc_model
    PRIVATE assetrt::format assetc_stb_exact)

# Each encoder is optional; a build without one says so when its format is asked for.
foreach(codec squish astcenc)
    string(TOUPPER ${codec} name)
    find_library(ASSETC_${name}_LIBRARY ${codec})
    find_path(ASSETC_${name}_INCLUDE ${codec}.h)
    if(ASSETC_${name}_LIBRARY AND ASSETC_${name}_INCLUDE)
        target_link_libraries(assetc_blocks PRIVATE ${ASSETC_${name}_LIBRARY})
        target_include_directories(assetc_blocks SYSTEM PRIVATE ${ASSETC_${name}_INCLUDE})
        target_compile_definitions(assetc_blocks PRIVATE ASSETC_HAVE_${name})
    endif()
endforeach()
