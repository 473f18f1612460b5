# stb as PkgConfig::stb. Debian has it compiled; elsewhere it is only headers, and is compiled here.

pkg_check_modules(stb QUIET IMPORTED_TARGET stb)
if(stb_FOUND)
    return()
endif()

find_path(ASSETC_STB_INCLUDE stb_dxt.h PATH_SUFFIXES stb REQUIRED)
set(stb_sources "")
foreach(part dxt image image_resize image_write)
    string(TOUPPER ${part} name)
    set(source ${assetc_BINARY_DIR}/generated/stb_${part}.c)
    file(CONFIGURE OUTPUT ${source} @ONLY
        CONTENT "#include <string.h>\n#define STB_@name@_IMPLEMENTATION\n#include <stb_@part@.h>\n")
    list(APPEND stb_sources ${source})
endforeach()
add_library(assetc_stb STATIC EXCLUDE_FROM_ALL ${stb_sources})
add_library(PkgConfig::stb ALIAS assetc_stb)
set_target_properties(assetc_stb PROPERTIES UNITY_BUILD OFF)
target_include_directories(assetc_stb SYSTEM PUBLIC ${ASSETC_STB_INCLUDE})
target_compile_options(assetc_stb PRIVATE $<$<NOT:$<C_COMPILER_ID:MSVC>>:-ffp-contract=off>)
