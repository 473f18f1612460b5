# stb as PkgConfig::stb, and the parts whose arithmetic reaches a pack as assetc_stb_exact.

find_path(ASSETC_STB_INCLUDE stb_dxt.h PATH_SUFFIXES stb REQUIRED)

function(assetc_compile_stb target)
    add_library(${target} STATIC EXCLUDE_FROM_ALL)
    foreach(part ${ARGN})
        string(TOUPPER ${part} name)
        set(source ${assetc_BINARY_DIR}/generated/stb_${part}.c)
        file(CONFIGURE OUTPUT ${source} @ONLY
            CONTENT "#include <string.h>\n#define STB_@name@_IMPLEMENTATION\n#include <stb_@part@.h>\n")
        target_sources(${target} PRIVATE ${source})
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)
    target_include_directories(${target} SYSTEM PUBLIC ${ASSETC_STB_INCLUDE})
    target_compile_options(${target} PRIVATE $<$<NOT:$<C_COMPILER_ID:MSVC>>:-O2 -ffp-contract=off>)
endfunction()

# A distribution's build for ARM fuses multiplications and additions, and so gives other pixels.
assetc_compile_stb(assetc_stb_exact dxt image_resize)

# Debian has the rest compiled; elsewhere stb is only headers.
pkg_check_modules(stb QUIET IMPORTED_TARGET stb)
if(NOT stb_FOUND)
    assetc_compile_stb(assetc_stb image image_write)
    add_library(PkgConfig::stb ALIAS assetc_stb)
endif()
